"""The vocabulary of a scene. The browser draws each of these, and `descriptions.py` puts each into words.

Elements are stored in logs, and change only as `events.py` says that events may.
"""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from bigboard.engine.seats import Seat


class Shape(Struct, frozen=True, gc=False, tag_field="kind", tag=str.lower):
    """Anything drawable. Its `kind` is its class name in lower case."""


class CardFace(Shape, frozen=True, tag="card"):
    rank: str
    suit: str


class DiceFace(Shape, frozen=True, tag="dice"):
    pips: tuple[int, ...]


class Token(Shape, frozen=True):
    """A small thing that a theme draws by its name, with a sign for screens that have no art."""

    name: str
    sign: str


class PrizeFace(Shape, frozen=True, tag="prize"):
    name: str
    value: int
    icon: str
    drawing: str | UnsetType = UNSET


class Piece(Shape, frozen=True):
    """One ninth of a picture that was supplied to the episode, counted from 0 in reading order."""

    picture: str
    number: int


Face = CardFace | DiceFace | Token | PrizeFace | Piece
Verdict = Literal["good", "bad"]


class Box(Struct, frozen=True, gc=False, omit_defaults=True):
    number: int
    label: str
    face: Face | None = None
    verdict: Verdict | None = None
    holder: Seat | None = None
    dark: bool = False
    """Out of play, whether or not it shows a face."""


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


class Tally(Struct, frozen=True, gc=False):
    """Something counted on a podium, such as games won. With `of`, it is a row of that many lamps."""

    label: str
    count: int
    of: int = 0


class Podium(Struct, frozen=True, gc=False):
    seat: Seat
    amount: int
    caption: str = ""
    status: Literal["in", "turn", "out", "winner"] = "in"
    strikes: int = 0
    strike_limit: int = 0
    tallies: tuple[Tally, ...] = ()
    note: str = ""
    flag: str = ""
    """A word in place of the status's own, such as "Frozen"."""
    hand: tuple[Face, ...] = ()
    score: int | None = None


class Podiums(Shape, frozen=True):
    podiums: tuple[Podium, ...]


class Rung(Struct, frozen=True, gc=False):
    amount: int
    status: Literal["ahead", "here", "passed"]


class Ladder(Shape, frozen=True):
    rungs: tuple[Rung, ...]


class Placard(Struct, frozen=True, gc=False):
    seat: Seat
    initials: str
    place: str
    status: Literal["seated", "lit", "gone"]


class Gallery(Shape, frozen=True):
    placards: tuple[Placard, ...]


class TitleCard(Shape, frozen=True, tag="title"):
    title: str
    lines: tuple[str, ...]
    example: tuple[Row, ...] | UnsetType = UNSET
    """A turn of the game, shown a step at a time."""


class Standings(Shape, frozen=True):
    podiums: tuple[Podium, ...]
    best_moment: str
    statements: tuple[tuple[tuple[str, int], ...], ...] = ()
    """For each podium, what its winnings were for."""
    shown: int | UnsetType = UNSET
    """Screens show only so many from the top, and their holder's own."""


class QuestionCard(Shape, frozen=True, tag="question"):
    category: str
    text: str
    choices: tuple[str, ...] = ()
    reading: bool = False
    """It is being read out, and appears a word at a time."""
    given: str = ""
    """The last answer that a contestant gave."""
    verdict: Verdict | None = None
    answer: str = ""
    explanation: str | UnsetType = UNSET
    picture: str | UnsetType = UNSET
    sound: str | UnsetType = UNSET
    """This and `picture` are attachments' ids."""
    alt: str | UnsetType = UNSET

    @property
    def attached(self) -> str:
        """Its picture and sound, in words."""
        kinds = " and ".join(name for name, id_ in (("picture", self.picture), ("sound", self.sound)) if id_)
        return kinds and f"(With a {kinds}{f': {self.alt}' if self.alt else ''})"


class Throw(Shape, frozen=True):
    """Dice on the table. They tumble whenever `number` changes."""

    pips: tuple[int, ...]
    number: int
    verdict: Verdict | None = None


class Lamps(Shape, frozen=True):
    label: str
    lamps: tuple[tuple[str, bool], ...]
    note: str = ""


class Column(Struct, frozen=True, gc=False):
    boxes: tuple[Box, ...]
    prizes: tuple[PrizeFace, ...]
    hot: bool = False
    holder: Seat | None = None


class Columns(Shape, frozen=True):
    columns: tuple[Column, ...]


class Lot(Struct, frozen=True, gc=False, omit_defaults=True):
    """A named thing on offer: a prize, a category, a horse."""

    id: str
    title: str
    amount: int | None = None
    note: str = ""
    face: Face | None = None
    prize: PrizeFace | None = None
    status: Literal["open", "lit", "gone", "won"] = "open"
    progress: tuple[int, int] | None = None


class Lots(Shape, frozen=True):
    lots: tuple[Lot, ...]
    look: str


class Member(Struct, frozen=True, gc=False, omit_defaults=True):
    seat: Seat
    note: str = ""
    """A word or two on how they stand, such as their pot."""
    gain: int = 0
    """What they have just won or lost."""


class Side(Struct, frozen=True, gc=False, omit_defaults=True):
    label: str
    members: tuple[Member, ...]
    verdict: Verdict | None = None


class Crowd(Shape, frozen=True):
    """Everyone who is playing, each on the side that they chose."""

    sides: tuple[Side, ...]


class Place(Struct, frozen=True, gc=False, omit_defaults=True):
    seat: Seat
    place: int
    amount: int
    rise: int = 0
    """How many places they have gone up, or down."""


class Leaderboard(Shape, frozen=True):
    places: tuple[Place, ...]


Element = (
    Boxes
    | Row
    | MoneyLine
    | Podiums
    | Ladder
    | Gallery
    | TitleCard
    | Standings
    | QuestionCard
    | Throw
    | Lamps
    | Columns
    | Lots
    | Crowd
    | Leaderboard
)
