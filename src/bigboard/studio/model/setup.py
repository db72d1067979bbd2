"""How a room was set up. It is stored, so fields may only be added, with defaults."""

from enum import StrEnum
from typing import Any

import msgspec
from msgspec import Struct

from bigboard.engine.bot_player import Skill
from bigboard.engine.pace import Pace
from bigboard.engine.prompts import Limit
from bigboard.engine.seats import Seat
from bigboard.questions.picking.levels import Level
from bigboard.studio.model.people import Hands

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
POST_FORMAT = 2


class SeasonSnapshot(Struct, frozen=True):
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
        """The options that change how an open prompt is timed."""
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
    season: SeasonSnapshot | None = None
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
