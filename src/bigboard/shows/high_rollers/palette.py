"""The colours of theme/set.css, for the pictures that go with posts."""

from bigboard.kit import Palette

PALETTE = Palette(
    ground="#01150c", deep="#032616", panel="#07492b", raised="#0c7040", muted="#cfe9d4", backdrop="felt.svg"
)

SEVENTIES = Palette(
    ground="#1a0a02",
    deep="#301404",
    panel="#5c2809",
    raised="#9c4008",
    muted="#f8dcba",
    gold="#ffbb45",
    trim={0: "#ffd9a0", 45: "#f08a1d", 55: "#a8400c", 100: "#ffbb45"},
    lettering={30: "#fff1d6", 100: "#ff9a2b"},
    lit={0: "#fff0cf", 62: "#ffa532", 100: "#e2640e"},
    backdrop="seventies.svg",
)
