"""A room as it is stored: how it was set up, who came, and everything that happened.

A field may be added here (with a default) but never removed or renamed.
"""

from collections import Counter
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Literal

import msgspec
from msgspec import Struct

from bigboard.engine.bot_player import Skill
from bigboard.engine.episode import is_over
from bigboard.engine.events import Event
from bigboard.engine.pace import Pace
from bigboard.engine.plans import Step
from bigboard.engine.prompts import Limit
from bigboard.engine.reply_forms import Reply
from bigboard.engine.seats import Seat, with_names
from bigboard.questions.picking.content_picker import ids_of
from bigboard.questions.picking.levels import Level
from bigboard.studio.model import notes

Status = Literal["lobby", "playing", "finished"]
Role = Literal["contestant", "bot", "audience", "teammate", "expected", "waiting", "removed"]
Hands = Literal["phone", "host", "bot"]
"""Who makes a person's moves."""

GONE = "gone"
"""The marks of someone who was removed, whose seat a bot still plays."""
LIMITS = {
    Limit.BUZZ: 8.0,
    Limit.ANSWER: 5.0,
    Limit.TYPING: 20.0,
    Limit.ROOM_CHOICE: 15.0,
    Limit.ROOM_TYPING: 20.0,
    Limit.ROOM_VOTE: 7.0,
}
LIVE_DEADLINE, POST_DEADLINE, LONGEST_DEADLINE = 30.0, 24 * 3600.0, 31 * 24 * 3600
LONGEST_DELAY = 300
AVATARS = 24
POST_FORMAT = 2


class SeasonStart(Struct, frozen=True):
    """A season as this episode found it. If there is a champion, they are person 1."""

    name: str
    played: int
    carry: Any
    used: dict[str, int]
    champions_pass: str
    next_pass: str
    """For a new champion, if tonight makes one."""
    champions_hands: Hands = "phone"
    heard: dict[str, int] = {}
    """How often each of the host's moments has come up."""
    last_places: dict[Seat, int] = {}
    """By tonight's numbers."""


class Hosting(StrEnum):
    AUTOMATIC = "automatic"
    JUDGE = "judge"
    """The automatic host runs the show, and a person has the last word on answers."""
    PERSON = "person"
    """A person also reads the lines, opens the buzzers and keeps the time."""


class Options(Struct, frozen=True):
    """What the host can change at any time."""

    hosting: Hosting = Hosting.AUTOMATIC
    sees_answers: bool = False
    hide_code: bool = False
    delay_seconds: float = 0.0
    """How far a stream runs behind. Every time limit is that much longer."""
    coach: bool = False
    locked: bool = False
    approves_names: bool = False
    teams: bool = False
    """Whoever has no seat is dealt to a team, and teams vote."""
    reactions: bool = True
    holds_answers: bool = False
    """An answer and its explanation stay up until the host goes on."""
    makes_up_names: bool = False

    @property
    def timing(self) -> tuple[object, ...]:
        """Those that bear on an open prompt."""
        return self.hosting, self.sees_answers, self.delay_seconds


class Setup(Struct, frozen=True, kw_only=True):
    show: str
    show_title: str
    programme: str
    """The id of the show again, or of one of its games."""
    title: str
    edition: str | None
    rules: dict[str, Any]
    """Every setting, so that a later change of default cannot change this episode."""
    most_seats: int
    pace: Pace
    deadline_seconds: float | None
    bots: str
    one_screen: bool
    variety: int
    limits: dict[Limit, float] = msgspec.field(default_factory=LIMITS.copy)
    skill: Skill = Skill.REGULAR
    packs: tuple[str, ...] = ()
    """With none, every pack is used."""
    season: SeasonStart | None = None
    warnings: tuple[str, ...] = ()
    options: Options = Options()
    by_post: bool = False
    """Fixed when the room opens, whatever its pace becomes, since it changes the rules."""
    barred: tuple[str, ...] = ()
    """The marks of those who were removed for good from the episodes before."""
    everyone_plays: bool = False
    """A latecomer gets a seat, and plays from the next game."""
    has_coach: bool = True
    level: Level = Level.FAMILY
    asks_ahead: bool = False
    """By post, questions go out several at a time. Like `by_post`, it is fixed when the room opens."""
    post_format: int = 1
    """How its opening post is written. See `Awaited.format`."""
    challenge: str | None = None
    """The code of the challenge at which this is one person's try."""
    dealt: dict[str, Any] = {}
    """By label: a challenge's questions, groceries and faces, which are the same for every try."""

    @property
    def currency(self) -> str:
        return str(self.rules.get("currency", "$"))


class Person(Struct, frozen=True, gc=False):
    """Names live only here. The log knows people by number, which for a contestant is the seat."""

    number: Seat
    name: str
    role: Role
    token_hash: str | None = None
    team: Seat | None = None
    """The seat that they share. Whoever holds that seat has their own number here."""
    marks: str = ""
    """Keyed hashes of their device and their address, with a space between."""
    last_token_hash: str | None = None
    """Of their token in the episode before, by which they are known until they come."""
    avatar: int = 1

    @property
    def title(self) -> str:
        """What the stage calls their seat."""
        return f"Team {self.name}" if self.team == self.number else self.name

    @property
    def device(self) -> str:
        return self.marks.rpartition(" ")[0]

    @property
    def is_a_bot(self) -> bool:
        """From the start, or in place of someone who was removed."""
        return self.role == "bot" or self.marks == GONE

    @property
    def has_left(self) -> bool:
        return self.role == "removed" or self.marks == GONE


class Input(Struct, frozen=True, gc=False, tag_field="kind", tag=str.lower):
    pass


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
    prompt: str
    missed: tuple[Seat, ...] = ()
    """Those who let a prompt for the whole room go by."""


class Returned(Input, frozen=True):
    seat: Seat


class Paused(Input, frozen=True):
    paused: bool


class Paced(Input, frozen=True):
    pace: Pace


class Retaken(Input, frozen=True):
    pass


class Sequel(Input, frozen=True):
    code: str


class Adjusted(Input, frozen=True):
    options: Options


class Handed(Input, frozen=True):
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
    """These people's rows changed. As an entry, the change is fenced like any other."""

    people: tuple[Seat, ...]


class Barred(Input, frozen=True):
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
    """Posts never change, so each is written in the way of the release that logged its wait."""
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


@dataclass
class Record:
    code: str
    setup: Setup
    seed: bytes
    host_token_hash: str
    people: list[Person] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def add_note(self, text: str) -> str:
        """Return what the log says in its place."""
        self.notes.append(text)
        return notes.mention(len(self.notes))

    def in_words(self, logged: str) -> str:
        return with_names(notes.spelled_out(logged, self.notes), lambda seat: self.people[seat - 1].title)

    @property
    def events(self) -> list[Event]:
        return [event for entry in self.entries for event in entry.events]

    @property
    def supplied(self) -> dict[str, Any]:
        return {label: value for entry in self.entries for label, value in entry.supplied.items()}

    @property
    def used(self) -> Counter[str]:
        """How often the season has had each question, tonight's included, even those that were skipped."""
        tonight = Counter(id_ for entry in self.entries for id_ in ids_of(entry.supplied))
        return Counter(self.setup.season.used if self.setup.season else {}) + tonight

    @property
    def closing_event(self) -> Event:
        return next(entry.events[-1] for entry in reversed(self.entries) if entry.events)

    @property
    def status(self) -> Status:
        latest = next((entry.events for entry in reversed(self.entries) if entry.events), None)
        return "lobby" if latest is None else "finished" if is_over(latest) else "playing"

    def copy(self) -> "Record":
        return replace(self, people=[*self.people], entries=[*self.entries], notes=[*self.notes])
