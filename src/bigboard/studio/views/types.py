"""The shape of a view. The browser's types are generated from these.

`Annotated[Raw, T]` is a T that is already JSON, with people's names in place of mentions.
"""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

from msgspec import UNSET, Raw, Struct, UnsetType

from bigboard.engine.elements import Element
from bigboard.engine.pace import Pace
from bigboard.engine.prompt_schemas import Coaching, OrderView, PromptView
from bigboard.engine.scene import Scene
from bigboard.engine.seats import Seat
from bigboard.studio.model.people import Hands
from bigboard.studio.model.record import Status
from bigboard.studio.model.setup import Options
from bigboard.studio.room.reactions import Feeling

Onward = Literal["line", "buzzers", "answers", "held"]
AnyPrompt = Annotated[Raw, PromptView] | None


class SeatView(Struct):
    seat: Seat
    name: str
    title: str
    """What the stage calls it: the name, or the team's."""
    bot: bool
    played_by: Hands
    away: bool
    champion: bool
    team: list[str]
    avatar: int


class ByPost(Struct):
    due: float | None
    orders: list[OrderView]
    short_forms: dict[Seat, str]
    """For each seat that is asked: an example of a reply with a plan, if there is one."""


class OpenAppeal(Struct):
    seat: Seat
    given: str


class TeamTurn(Struct):
    """A team that is voting, or one of whose members has buzzed."""

    seat: Seat
    answerer: str | None = None
    captain: str | None = None
    voted: int = 0
    voters: int = 0
    tally: Mapping[str, int] = {}
    """By label. It is empty if the choice is a secret, or an answer."""


class Leader(Struct):
    name: str
    points: int


class AudienceView(Struct):
    size: int
    waiting: int
    next_up: list[str]
    split: Mapping[str, int]
    leaders: list[Leader]


class ReactionView(Struct):
    at: float
    name: str
    avatar: int
    feeling: Feeling


class SharedView(Struct, kw_only=True):
    """What every screen is sent."""

    code: str
    show: str
    show_title: str
    edition: str | None
    title: str
    status: Status
    pace: Pace
    by_post: ByPost | None
    paused: bool
    appeal: OpenAppeal | None
    currency: str
    options: Options
    stalled: bool
    sequel: str | None
    commitment: str
    fingerprint: str | None
    seq: int
    scene: Annotated[Raw, Scene]
    cue_seconds: float
    most_seats: int
    everyone_plays: bool
    places_shown: int
    """How many of the richest a shared screen may rank."""
    challenge: str | None
    has_questions: bool
    """Whether any has been answered, so that there is a report."""
    has_coach: bool
    seats: Annotated[Raw, list[SeatView]]
    winnings: dict[str, int]
    waiting_for: Sequence[Seat]
    asking: AnyPrompt
    team_turns: list[TeamTurn]
    onward: Onward | None
    may_skip: bool
    audience: AudienceView
    reactions: list[ReactionView]


class Waiting(Struct):
    number: Seat
    name: str


class UndoableMove(Struct):
    entry: int
    what: str
    warning: str


class VerdictView(Struct):
    id: str
    seat: Seat
    given: str
    right: bool
    answer: str | None
    warning: str


class Console(Struct, kw_only=True):
    answer: str | None
    may_see_answers: bool
    takes_spoken: bool
    question: str | None
    orders: Mapping[Seat, Mapping[str, int]]
    plans: Mapping[Seat, list[str]]
    copied: list[int]
    expected: list[str]
    waiting: list[Waiting]
    moves: list[UndoableMove]
    corrections: list[UndoableMove]
    verdicts: list[VerdictView]


class Offer(Struct, gc=False):
    id: str
    label: str
    points: int = 0


class You(Struct, gc=False):
    name: str
    avatar: int
    seat: Seat | None
    away: bool
    waiting: bool
    invitation: str | None
    may_appeal: bool
    appeal_for: str
    """The answer that an appeal would be for, unless it was spoken."""
    orders: Mapping[str, int]
    plan: list[str]
    points: int
    scored: int | None
    called: str | None
    asked: str | None = None
    chose: str = ""
    """The label of their reply or vote, while others have still to give theirs."""
    guesses: Sequence[Offer] = ()


class Countdown(Struct, gc=False):
    seconds: float
    left: float


class SeasonView(Struct, gc=False, rename={"champions_pass": "pass"}):
    name: str
    episode: int
    champions_pass: str | None = None


class OwnView(Struct, gc=False):
    """What differs from one screen to the next."""

    season: SeasonView | None
    host: bool
    warnings: Sequence[str]
    you: You | None
    console: Annotated[Raw, Console] | UnsetType = UNSET
    prompt: AnyPrompt = None
    own_prompts: Mapping[Seat, Annotated[Raw, PromptView]] = {}
    """For a screen that enters other people's moves: those that differ from `asking`."""
    own_elements: Mapping[Seat, Annotated[Raw, dict[str, Element]]] = {}
    """Those of this screen's seat, and of any others whose moves it may enter now."""
    deadline: Countdown | None = None
    reading: Countdown | None = None
    coach: Annotated[Raw, Coaching] | None = None
    revision: int = 0
    trouble: str | None = None
    """Why nothing can be stored just now."""
