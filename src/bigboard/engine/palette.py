"""The colours in which a show's boards are drawn for posts, where there is no style sheet."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

_COLOUR = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})", re.IGNORECASE)

Paint = str | Mapping[int, str]
"""A colour such as "#ffd24a", or a gradient: colours by how far along it they are, from 0 to 100."""


@dataclass(frozen=True, kw_only=True)
class Palette:
    """The names are those of a theme's custom properties, and the defaults are the studio's colours."""

    ground: Paint = "#070a1c"
    deep: Paint = "#0c1233"
    panel: Paint = "#18225c"
    raised: Paint = "#2a3a96"
    ink: Paint = "#ffffff"
    muted: Paint = "#bcc8f2"
    gold: Paint = "#ffd24a"
    on_gold: Paint = "#1d1400"
    good: Paint = "#45e08c"
    bad: Paint = "#e01e37"
    line: Paint = "#ffffff30"
    trim: Paint = field(default_factory=lambda: {0: "#fff3c4", 45: "#c8962a", 55: "#7a5410", 100: "#ffe08a"})
    lettering: Paint = field(default_factory=lambda: {30: "#ffffff", 100: "#ffd24a"})
    lit: Paint = field(default_factory=lambda: {0: "#fffbe2", 62: "#ffd24a", 100: "#dc9612"})
    balls: Mapping[str, Paint] = field(default_factory=dict)
    """For tokens whose sign is a ball, by name."""
    backdrop: str | None = None
    """The name of an SVG file in the show's `theme` folder."""

    def __post_init__(self) -> None:
        for name, paint in (self.paints | dict(self.balls)).items():
            for colour in stops(paint).values():
                if not _COLOUR.fullmatch(colour):
                    raise ValueError(f"The palette's {name} has {colour!r}. Give a colour such as '#ffd24a'.")

    @property
    def paints(self) -> dict[str, Paint]:
        return {name: paint for name, paint in vars(self).items() if name not in ("balls", "backdrop")}


def stops(paint: Paint) -> Mapping[int, str]:
    return {0: paint} if isinstance(paint, str) else paint
