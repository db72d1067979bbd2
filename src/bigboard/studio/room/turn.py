"""A prompt that is open, and the actions that can fall due while it is."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, NamedTuple

import msgspec

from bigboard.engine.bot_player import BotPlayer, Skill
from bigboard.engine.prompts import Prompt
from bigboard.engine.seats import HOST, Seat
from bigboard.studio.model.log import Buzzed, Moved

_BUZZ_DELAY = {Skill.NOVICE: (1.5, 4.0), Skill.REGULAR: (0.4, 2.5), Skill.EXPERT: (0.0, 1.0)}


class Action(IntEnum):
    """Of two that fall due at once, the lower is done first."""

    FOLLOW_PLAN = 0
    """Or a standing order."""
    CLOSE_TEAM_VOTE = 1
    BOT_REPLY = 2
    """For itself, or for a person who is late or away."""
    CLOSE_BUZZERS = 3
    CLOSE_RULING_VOTE = 4
    LAPSE = 5


class Due(NamedTuple):
    at: float
    action: Action
    seat: Seat = HOST


@dataclass
class Turn:
    """Its times are counted from `opened_at`, so none can fire for an earlier prompt."""

    prompt: Prompt
    opened_at: float
    reading: float
    hesitation: float
    """From 0 to 1: how long bots pause before they reply."""
    id: str = ""
    """The id that screens are sent. It changes after an undo, so that a reply from before is refused."""
    extra: float = 0.0
    """The seconds that the host has added."""
    bot_buzz: tuple[float, Seat] | None = None
    buzzes: list[Buzzed] = field(default_factory=list)
    votes: dict[Seat, str] = field(default_factory=dict)
    ordered: dict[Seat, Moved] = field(default_factory=dict)
    coaching: dict[Seat, Any] | None = None
    wording: dict[Seat | None, msgspec.Raw] = field(default_factory=dict)
    """The prompt as JSON, for everyone and for each seat that is asked something of its own."""

    @property
    def waiting_for(self) -> list[Seat]:
        done = [buzz.seat for buzz in self.buzzes] if self.buzzes else self.prompt.replies
        return [seat for seat in self.prompt.seats if seat != HOST and seat not in done]


def quickest_bot(prompt: Prompt, seats: Iterable[Seat], bots: BotPlayer) -> tuple[float, Seat] | None:
    """Which of these bots will buzz first, if any will, and how long after the reading."""
    keen = (seat for seat in seats if bots.buzzes(prompt, seat))
    return min(((bots.random.uniform(*_BUZZ_DELAY[bots.skill]), seat) for seat in keen), default=None)


def majority(votes: Mapping[Seat, str], otherwise: str) -> str:
    count = Counter(votes.values())
    return max([otherwise, *count], key=count.__getitem__)
