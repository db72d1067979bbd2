"""The entries of a room's log, and every kind of input that one can hold.

They are stored, with an input's class name as its tag. So a class is never renamed, and fields may only be
added, with defaults.
"""

from typing import Any, Literal

from msgspec import Struct

from bigboard.engine.events import Event
from bigboard.engine.pace import Pace
from bigboard.engine.plans import Step
from bigboard.engine.reply_forms import Reply
from bigboard.engine.seats import Seat
from bigboard.studio.model.people import Hands
from bigboard.studio.model.setup import Options


class Input(Struct, frozen=True, gc=False, tag_field="kind", tag=str.lower):
    """Something that a person, a bot or the clock did to a room."""


class Joined(Input, frozen=True):
    person: Seat
    mix: str
    is_host: bool = False


class Started(Input, frozen=True):
    mix: str = ""
    """The SHA-256 of words that nobody could have known when the seed was sealed."""
    words: str = ""
    """A mention of the note that holds them."""


class Closed(Input, frozen=True):
    """The stage has shown the last move, so the closing event is logged."""


class Moved(Input, frozen=True):
    seat: Seat
    prompt: str
    reply: Reply
    by: Literal["person", "bot", "deadline", "host", "orders", "plan"]
    heard: float = 1.0
    spoken: bool | None = None
    """In place of a reply: whether an answer given aloud was right."""
    label: str = ""
    """What the console calls it."""
    buzzed_by: Seat | None = None
    """The member of a team who pressed its buzzer."""
    step: int | None = None
    """The step of the seat's plan that it used."""


class Buzzed(Input, frozen=True):
    """A move that waits for its window to close. Times are from when the buzzers opened."""

    move: Moved
    arrived: float
    pressed: float

    @property
    def seat(self) -> Seat:
        return self.move.seat

    @property
    def prompt(self) -> str:
        return self.move.prompt


class Lapsed(Input, frozen=True):
    """A prompt's time ran out."""

    prompt: str
    missed: tuple[Seat, ...] = ()
    """Those who did not reply, if the whole room was asked."""


class Returned(Input, frozen=True):
    """Someone who was away has taken their seat back."""

    seat: Seat


class Paused(Input, frozen=True):
    paused: bool


class Paced(Input, frozen=True):
    pace: Pace


class Retaken(Input, frozen=True):
    """A game that stalled is started afresh."""


class Sequel(Input, frozen=True):
    code: str


class Adjusted(Input, frozen=True):
    options: Options


class Handed(Input, frozen=True):
    """A seat's moves are now made by its phone, the host or a bot."""

    seat: Seat
    to: Hands


class Undone(Input, frozen=True):
    """Cancels the moves from entry `first` on, and forgets some of what was supplied."""

    first: int
    forgotten: tuple[str, ...]


class Corrected(Input, frozen=True):
    undoes: int | None = None
    """The entry of an earlier correction."""


class Appealed(Input, frozen=True):
    verdict: str


class Heard(Input, frozen=True):
    """The appeal is over."""


class Ordered(Input, frozen=True):
    """These are now a seat's standing orders."""

    seat: Seat
    orders: dict[str, int]


class Planned(Input, frozen=True):
    """This is now the whole of a seat's plan."""

    seat: Seat
    steps: tuple[Step, ...]


class Wrote(Input, frozen=True):
    """The host's own paragraph for the next post, as a mention of its note."""

    paragraph: str


class Copied(Input, frozen=True):
    """The host has copied these posts."""

    posts: tuple[int, ...]


class WentOn(Input, frozen=True):
    """The host has said their line, with `seq` events aired, and perhaps read out a prompt's question."""

    seq: int
    read_out: str | None = None


class Recast(Input, frozen=True):
    """These people's rows changed. It is logged so that a replaced owner cannot write the change."""

    people: tuple[Seat, ...]


class Barred(Input, frozen=True):
    """This device and address were removed for good. See `Person.marks`."""

    marks: tuple[str, ...]


class Interrupted(Input, frozen=True):
    """Nobody could reach the room from then until now, so that time is given back."""

    since: float


class Called(Input, frozen=True):
    """Someone off stage has called the next outcome."""

    person: Seat
    guess: str


class Voted(Input, frozen=True):
    """On the close answer of a prompt or, with none, on the open appeal."""

    person: Seat
    ruling: str
    prompt: str | None = None


class TeamVoted(Input, frozen=True):
    """For the reply of a team's seat, so many seconds `after` the prompt opened."""

    person: Seat
    prompt: str
    reply: Reply
    after: float


class Extended(Input, frozen=True):
    """The host has given the open prompt more time."""

    seconds: float


class Regraded(Input, frozen=True):
    """In the report, and nowhere else, these people's answers to a question now count as right or wrong."""

    question: str
    people: tuple[Seat, ...]
    right: bool


class Skipped(Input, frozen=True):
    """The rest of a game between bots takes no time."""


class Ask(Struct, frozen=True):
    seats: tuple[Seat, ...]
    prompt: dict[str, Any]
    short_form: str = ""
    on_links: bool = False
    """All of these seats have a private link, which shows them what each option risks."""


class Awaited(Input, frozen=True):
    """By post, the show has stopped for people. This ends a post, and keeps their deadline."""

    prompt: str
    opened_at: float
    due: float | None
    asks: tuple[Ask, ...]
    in_private: bool
    format: int = 1
    """The format in which its post is written. Posts never change, so old waits keep the old format."""
    best_callers: tuple[tuple[Seat, int], ...] = ()
    """Those of the audience who have the most points."""


AnyInput = (
    Joined
    | Started
    | Closed
    | Moved
    | Buzzed
    | Lapsed
    | Returned
    | Paused
    | Paced
    | Retaken
    | Sequel
    | Adjusted
    | Handed
    | Undone
    | Corrected
    | Appealed
    | Heard
    | Ordered
    | Awaited
    | WentOn
    | Recast
    | Barred
    | Interrupted
    | Called
    | Voted
    | TeamVoted
    | Skipped
    | Extended
    | Planned
    | Wrote
    | Copied
    | Regraded
)


class Entry(Struct, frozen=True, gc=False, omit_defaults=True):
    """One input and the events that it caused, with the audience's calls if one of them is a reveal."""

    at: float
    input: AnyInput
    events: list[Event] = []
    calls: dict[Seat, str] = {}
    supplied: dict[str, Any] = {}
    """Questions, prizes and findings, by label. No route serves these."""
