"""What everyone is told. Events are public, and are all that is needed to draw or check an episode.

Events are stored in logs, so a field is never removed or renamed. A new one must be left out of the JSON
while it has its default, as with `msgspec.UNSET`, or stored logs would no longer match their fingerprints.
"""

from enum import StrEnum
from typing import Any

from msgspec import UNSET, Struct, UnsetType, json

from bigboard.engine.elements import Element
from bigboard.engine.ledger import Payment
from bigboard.engine.seats import Seat


class Cue(StrEnum):
    """What the stage turns into motion and sound."""

    TITLE = "title"
    TALK = "talk"
    TICK = "tick"
    SPIN = "spin"
    SUSPENSE = "suspense"
    QUESTION = "question"
    BUZZ = "buzz"
    ROLL = "roll"
    DEAL = "deal"
    REVEAL = "reveal"
    SUCCESS = "success"
    STRIKE = "strike"
    WIN = "win"
    LOSE = "lose"
    JACKPOT = "jackpot"
    CURTAIN = "curtain"

    @property
    def is_result(self) -> bool:
        return self in _RESULTS


_RESULTS = frozenset((Cue.WIN, Cue.LOSE, Cue.JACKPOT, Cue.CURTAIN))


class Source(Struct, frozen=True, gc=False):
    """`count` items of an earlier draw, from position `start`."""

    draw: str
    count: int
    start: int = 0


class Draw(Struct, frozen=True, gc=False):
    """A shuffle of `among`, followed by each of `sources`. The result is not here."""

    label: str
    among: tuple[str, ...]
    sources: tuple[Source, ...]


class Reveal(Struct, frozen=True, gc=False):
    draw: str
    position: int
    shown: str


class Backdrop(Struct, frozen=True, gc=False):
    """Where we are. A new backdrop clears the stage."""

    layout: str
    title: str
    theme: str | UnsetType = UNSET
    """The id of another show, whose set is borrowed."""


class Banner(Struct, frozen=True, gc=False):
    """A headline across the stage, for as long as one cue."""

    headline: str
    seat: Seat | None = None
    amount: int | None = None


class Guess(Struct, frozen=True, gc=False):
    id: str
    label: str
    chance: float


class Call(Struct, frozen=True, gc=False):
    """An invitation to those off stage to call the next outcome."""

    text: str
    guesses: tuple[Guess, ...]
    """With none, the answer is typed."""
    seconds: float = 5.0
    """How long a bot holds off for it, at the relaxed pace."""


class Event(Struct, frozen=True, gc=False, omit_defaults=True):
    moment: str

    # For the eye and ear
    cue: Cue | None = None
    line: str = ""
    who: Seat | UnsetType = UNSET
    """Whom the line is about."""
    banner: Banner | None = None
    backdrop: Backdrop | None = None
    elements: dict[str, Element | None] = {}
    own: dict[Seat, dict[str, Element]] = {}
    """All the elements that are a seat's own, where they have changed. They are no secret."""
    players: tuple[Seat, ...] | None = None
    call: Call | None = None
    outcome: str | None = None

    # For the record
    game: str | None = None
    money: tuple[Payment, ...] = ()
    draw: Draw | None = None
    reveal: Reveal | None = None
    clue: str | None = None
    """The label of a draw of which a rule publishes something, short of what it holds."""
    result: Any = None
    mix: tuple[str, ...] | None = None
    fingerprint: str | None = None
    format: int = 1
    """On the closing event: that of the log, which says what the fingerprint covers."""
    rewind: int | None = None
    """Cancels the events from this position on, counted from 0, except the host's corrections."""

    @property
    def substance(self) -> tuple[object, ...] | None:
        """What a replay must reproduce: a draw, a reveal, a clue or a result.

        An event that is only spoken or shown has none, so a later release may reword, add or remove it.
        Payments go out with whichever line comes next, so a replay compares them separately.
        """
        if self.moment in (CHECKPOINT, CURTAIN):
            return self.moment, _without_text(self.result)
        return (self.draw, self.reveal, self.clue) if self.draw or self.reveal or self.clue else None


# The engine finds these events by name. Any other moment's name may change.
OPENING = "opening"
CHECKPOINT = "checkpoint"
RETAKE = "retake"
CURTAIN = "curtain"
AMENDMENT = "amendment"


def as_stored(value: object) -> Any:
    """A value as it will come back from the log: plain lists, dicts, numbers and text."""
    return json.decode(json.encode(value))


def _without_text(stored: Any) -> Any:
    if isinstance(stored, dict):
        return {key: _without_text(value) for key, value in stored.items()}
    if isinstance(stored, list):
        return [_without_text(value) for value in stored]
    return "" if isinstance(stored, str) else stored
