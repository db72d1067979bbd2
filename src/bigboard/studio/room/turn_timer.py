"""The floor manager: when a prompt opens, when a bot speaks, and when time is up."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, NamedTuple

import msgspec

from bigboard.engine.bot_player import BotPlayer, Skill
from bigboard.engine.forms import Reply
from bigboard.engine.pace import Pace
from bigboard.engine.prompts import Prompt
from bigboard.engine.seats import HOST, Seat
from bigboard.studio.model.record import Buzzed, Hosting, Options, Setup
from bigboard.studio.room import buzzer_lag
from bigboard.studio.room.playback import Playback
from bigboard.studio.room.roster import Roster

LIVE_DEADLINE = 30.0
POST_DEADLINE = 24 * 3600.0
# A stand-in waits a moment, so that whoever is back can take the turn themselves.
STAND_IN_GRACE = 4.0
VOTE_SECONDS = 8.0
_BUZZ_DELAY = {Skill.NOVICE: (1.5, 4.0), Skill.REGULAR: (0.4, 2.5), Skill.EXPERT: (0.0, 1.0)}


class Step(IntEnum):
    OBEY = 0
    """A standing order is carried out."""
    SPEAK = 1
    """A bot replies, for itself or for a person."""
    SETTLE = 2
    """A buzz window closes."""
    RULE = 3
    """A vote closes."""
    LAPSE = 4


class Due(NamedTuple):
    at: float
    step: Step
    seat: Seat = HOST


@dataclass
class Turn:
    """A prompt that is open. Its times are counted from `opened_at`, so none can fire for an earlier one."""

    prompt: Prompt
    opened_at: float
    reading: float
    hesitation: float
    """From 0 to 1: how long bots dither over this one."""
    bot_buzz: tuple[float, Seat] | None = None
    buzzes: list[Buzzed] = field(default_factory=list)
    votes: dict[Seat, str] = field(default_factory=dict)
    ordered: dict[Seat, Reply] = field(default_factory=dict)
    coaching: dict[Seat, Any] | None = None
    undos: int = 0
    wording: dict[Seat | None, msgspec.Raw] = field(default_factory=dict)
    """The prompt as JSON, for everyone and for each seat with an aside."""

    @property
    def id(self) -> str:
        """As screens know it. After an undo, a reply that was meant for the first asking is too late."""
        return f"{self.prompt.id}u{self.undos}" if self.undos else self.prompt.id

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


class Floor:
    def __init__(self, setup: Setup, roster: Roster, broadcast: Playback, *, on_air: bool) -> None:
        self._on_air = on_air
        self._setup, self._roster, self._broadcast = setup, roster, broadcast
        self.adjust(setup.options)

    def adjust(self, options: Options) -> None:
        self.options, self._broadcast.by_hand = options, options.hosting is Hosting.PERSON

    @property
    def host_sees_answers(self) -> bool:
        return self.options.sees_answers and not (self._roster.host_is_playing or self._setup.one_screen)

    @property
    def host_judges(self) -> bool:
        return self.options.hosting is not Hosting.AUTOMATIC and self.host_sees_answers

    def open(self, prompt: Prompt, bots: BotPlayer, now: float) -> Turn:
        reading = 0.0 if self._broadcast.by_hand else self._pace.reading(prompt.letters)
        turn = Turn(prompt, now, reading, bots.random.random())
        if prompt.is_race and (
            quickest := quickest_bot(prompt, filter(self._is_played_by_a_bot, prompt.seats), bots)
        ):
            delay, seat = quickest
            # Against a person, a bot takes real time at any pace: otherwise it would always be first.
            in_real_time = min(delay + self.options.delay_seconds, 0.9 * self._limit(turn))
            wait = in_real_time if self._has_people(turn) else self._pace.scale(delay)
            turn.bot_buzz = turn.reading * bots.random.uniform(0.8, 1.0) + wait, seat
        return turn

    def agenda(self, turn: Turn) -> list[Due]:
        if turn.prompt.advice is not None:
            agenda = self._ruling(turn)
        else:
            agenda = self._race(turn) if turn.prompt.is_race else self._replies(turn)
        if (
            self._pace is Pace.POST
            and self._has_people(turn)
            and (self.host_calls_time(turn) or not self._on_air)
        ):
            agenda = [due for due in agenda if not self._ends_a_wait(due)]
        if turn.ordered:
            agenda += [Due(0.0, Step.OBEY, seat) for seat in turn.waiting_for if seat in turn.ordered]
        return [due for due in agenda if due.at < math.inf]

    def host_calls_time(self, turn: Turn) -> bool:
        """Someone may have replied in the thread in good time, and the host has yet to enter it."""
        return not all(
            self._roster.is_bot(seat) or self._roster.has_a_link(seat) for seat in turn.prompt.seats
        )

    def _ends_a_wait(self, due: Due) -> bool:
        return due.step is Step.LAPSE or (due.step is Step.SPEAK and not self._roster.is_bot(due.seat))

    def _ruling(self, turn: Turn) -> list[Due]:
        vote = VOTE_SECONDS + self.options.delay_seconds if self.jurors() - turn.votes.keys() else 0.0
        return [] if self.host_judges else [Due(turn.opened_at + vote, Step.RULE)]

    def _replies(self, turn: Turn) -> list[Due]:
        moves = [(self._reply_due(turn, seat), seat) for seat in turn.waiting_for]
        agenda = [Due(at, Step.SPEAK, seat) for at, seat in moves if at is not None]
        if turn.prompt.limit and self._has_people(turn):
            agenda.append(Due(turn.opened_at + self._limit(turn), Step.LAPSE))
        return agenda

    def deadline(self, turn: Turn, seat: Seat) -> float | None:
        """When a person's chance to reply ends."""
        if turn.prompt.is_race or (turn.prompt.limit and seat not in self._roster.away):
            return turn.opened_at + turn.reading + limit if (limit := self._limit(turn)) < math.inf else None
        return self._reply_due(turn, seat)

    def people(self, turn: Turn) -> list[Seat]:
        """Those of the awaited seats that no bot plays."""
        return [seat for seat in turn.waiting_for if not self._roster.is_bot(seat)]

    def jurors(self) -> frozenset[Seat]:
        """The people who are not in the game on stage. By post, a vote would go to those who are awake."""
        if self._pace is Pace.POST:
            return frozenset()
        return self._roster.off_stage(self._broadcast.scene.players)

    def may_call(self, person: Seat) -> bool:
        scene, seat = self._broadcast.scene, self._roster.seat_of(person)
        is_open = scene.call and not self._broadcast.audience.locked
        return bool(is_open) and seat not in scene.players and self._roster[person].role != "waiting"

    @property
    def _pace(self) -> Pace:
        return Pace.INSTANT if self._broadcast.skipping else self._broadcast.pace

    def _race(self, turn: Turn) -> list[Due]:
        agenda, has_people = [], self._has_people(turn)
        if turn.bot_buzz and turn.bot_buzz[1] in turn.waiting_for:
            agenda.append(Due(turn.opened_at + turn.bot_buzz[0], Step.SPEAK, turn.bot_buzz[1]))
        if turn.buzzes:
            window = buzzer_lag.WINDOW if has_people else 0.0
            agenda.append(Due(turn.opened_at + turn.buzzes[0].arrived + window, Step.SETTLE))
        elif has_people or not agenda:
            wait = self._limit(turn) if has_people else self._pace.scale(2.0)
            agenda.append(Due(turn.opened_at + turn.reading + wait, Step.LAPSE))
        return agenda

    def _reply_due(self, turn: Turn, seat: Seat) -> float | None:
        if self._roster.is_bot(seat):
            return self._bot_due(turn)
        deadline = self._setup.deadline_seconds
        if seat in self._roster.away and self._pace is not Pace.POST:
            limit = self._limit(turn) / 2 if turn.prompt.limit else deadline or STAND_IN_GRACE
            return turn.opened_at + min(limit, STAND_IN_GRACE + self.options.delay_seconds)
        if deadline is None or turn.prompt.limit or self._host_keeps_time(seat):
            return None
        return turn.opened_at + deadline + self.options.delay_seconds

    def _bot_due(self, turn: Turn) -> float:
        broadcast, prompt = self._broadcast, turn.prompt
        due = turn.opened_at + self._pace.scale(0.3 if prompt.trivial else 0.8 + 1.2 * turn.hesitation)
        if broadcast.scene.call and not broadcast.audience.calls.keys() >= self.jurors():
            calling = self._pace.scale(broadcast.scene.call.seconds) + self.options.delay_seconds
            due = max(due, broadcast.call_opened_at + (0.0 if broadcast.skipping else calling))
        return min(due, turn.opened_at + 0.9 * self._limit(turn)) if prompt.limit else due

    def _limit(self, turn: Turn) -> float:
        setup = self._setup
        if self._pace is Pace.POST:
            return setup.deadline_seconds or (math.inf if setup.by_post else POST_DEADLINE)
        assert turn.prompt.limit
        if self._broadcast.by_hand or (
            not turn.prompt.is_race and any(map(self._host_keeps_time, turn.waiting_for))
        ):
            return math.inf
        deadline = setup.deadline_seconds or math.inf
        return min(setup.limits.get(turn.prompt.limit, deadline), deadline) + self.options.delay_seconds

    def _host_keeps_time(self, seat: Seat) -> bool:
        return self._pace is not Pace.POST and (
            self._broadcast.by_hand or self._roster.played_by(seat) == "host"
        )

    def _is_played_by_a_bot(self, seat: Seat) -> bool:
        return self._roster.is_bot(seat) or seat in self._roster.away

    def _has_people(self, turn: Turn) -> bool:
        return not all(map(self._roster.is_bot, turn.waiting_for))
