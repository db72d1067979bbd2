"""The vocabulary of a scene. Each outlet knows how to draw each of these, and nothing else.

Elements are stored in logs, so a field may be added (with a default) but never removed or renamed.
"""

from typing import Literal

from msgspec import Struct

from bigboard.engine.seats import Seat


class Shape(Struct, frozen=True, tag_field="kind", tag=str.lower):
    """Anything drawable. Its `kind` is its class name in lower case."""


class CardFace(Shape, frozen=True, tag="card"):
    rank: str
    suit: str


class DiceFace(Shape, frozen=True, tag="dice"):
    pips: tuple[int, ...]


class Token(Shape, frozen=True):
    """A small thing that a theme draws by its name, with a sign for outlets that have no art."""

    name: str
    sign: str


Face = CardFace | DiceFace | Token
Verdict = Literal["good", "bad"]


class Box(Struct, frozen=True, omit_defaults=True):
    number: int
    label: str
    face: Face | None = None
    verdict: Verdict | None = None
    holder: Seat | None = None


class Boxes(Shape, frozen=True):
    boxes: tuple[Box, ...]
    look: str
    focus: int | None


class Row(Shape, frozen=True):
    """Faces side by side, such as a hand of cards. None is a place still to be filled."""

    label: str
    faces: tuple[Face | None, ...]
    amount: int | None = None
    note: str = ""


class MoneyLine(Shape, frozen=True):
    label: str
    amount: int
    note: str = ""
    progress: tuple[int, int] | None = None


class Podium(Struct, frozen=True):
    seat: Seat
    amount: int
    caption: str = ""
    status: Literal["in", "turn", "out", "winner"] = "in"
    strikes: int = 0
    strike_limit: int = 0


class Podiums(Shape, frozen=True):
    podiums: tuple[Podium, ...]


class Rung(Struct, frozen=True):
    amount: int
    status: Literal["ahead", "here", "passed"]


class Ladder(Shape, frozen=True):
    rungs: tuple[Rung, ...]


class Placard(Struct, frozen=True):
    seat: Seat
    initials: str
    place: str
    status: Literal["seated", "lit", "gone"]


class Gallery(Shape, frozen=True):
    placards: tuple[Placard, ...]


class TitleCard(Shape, frozen=True, tag="title"):
    title: str
    lines: tuple[str, ...]


class Standings(Shape, frozen=True):
    podiums: tuple[Podium, ...]
    best_moment: str


Element = Boxes | Row | MoneyLine | Podiums | Ladder | Gallery | TitleCard | Standings
