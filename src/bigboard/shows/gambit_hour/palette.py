"""The colours of theme/set.css, for the pictures that go with posts."""

from bigboard.kit import Palette

PALETTE = Palette(
    ground="#0b0305",
    deep="#16080b",
    panel="#3a0b15",
    raised="#8c1228",
    muted="#ead3c2",
    gold="#efc866",
    trim={0: "#f7e3a8", 40: "#b68c35", 55: "#6c4d16", 100: "#dcb85e"},
    lettering={25: "#fff6dc", 100: "#d3a53f"},
    backdrop="room.svg",
)
