"""The colours of theme/theme.css, for the pictures that go with posts."""

from bigboard.kit import Palette

PALETTE = Palette(
    ground="#170638",
    deep="#260b5c",
    panel="#3d1590",
    raised="#5f27cf",
    muted="#e2d2ff",
    backdrop="studio.svg",
)
