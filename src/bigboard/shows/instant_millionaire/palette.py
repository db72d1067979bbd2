"""The colours of theme/set.css, for the pictures that go with posts."""

from bigboard.kit import Hidden, Palette

PALETTE = Palette(
    ground="#030622",
    deep="#071045",
    panel="#10238a",
    raised="#2149d6",
    muted="#c9dcff",
    trim={0: "#ffffff", 30: "#8392c4", 48: "#f2f6ff", 70: "#46548c", 100: "#dbe5ff"},
    lettering={18: "#ffffff", 49: "#c3d3fb", 52: "#7f93d1", 88: "#ffffff"},
    balls={
        Hidden.RED_BALL: {0: "#ffd9d2", 20: "#ff4a4a", 58: "#d3001f", 100: "#55000f"},
        Hidden.WHITE_BALL: {0: "#ffffff", 50: "#d3dcf7", 100: "#56639c"},
    },
    backdrop="set.svg",
)
