"""Runs a room's script, and keeps its failures to that room."""

import logging
from collections.abc import Callable, Iterator, Sequence
from random import Random

from bigboard.engine import registry, replay
from bigboard.engine.camera import Camera
from bigboard.engine.chance import Chance, CheckableChance
from bigboard.engine.episode import Episode, opening
from bigboard.engine.errors import Refusal
from bigboard.engine.events import Event
from bigboard.engine.prompts import Prompt, Reply
from bigboard.engine.seats import Cast, Seat
from bigboard.engine.show import Programme
from bigboard.studio.record import Joined, Moved, Record

_log = logging.getLogger(__name__)

ChanceMaker = Callable[[bytes, Sequence[str]], Chance]


class Production:
    def __init__(self, record: Record, make_chance: ChanceMaker = CheckableChance) -> None:
        self._record, self._make_chance = record, make_chance
        self._episode: Episode | None = None
        self.random = Random()
        self.stalled = False
        """The game in progress cannot go on, and must be played afresh."""

    @property
    def programme(self) -> Programme:
        setup = self._record.setup
        return registry.programme(setup.programme, setup.edition, setup.rules)

    @property
    def prompt(self) -> Prompt | None:
        return self._episode.prompt if self._episode else None

    def start(self, cast: Cast) -> list[Event]:
        inputs = (entry.input for entry in self._record.entries)
        return self._roll_from(cast, [], opening([join.mix for join in inputs if isinstance(join, Joined)]))

    def retake(self, cast: Cast) -> list[Event]:
        events = self._record.events
        return self._roll_from(cast, events, replay.retake(events))

    def resume(self, cast: Cast) -> None:
        events, variety = self._record.events, self._record.setup.variety
        try:
            self._episode = replay.resume(
                self.programme, cast, self._chance(events), events, self._replies(), variety
            )
        except Exception:
            self._stall()

    def reply(self, seat: Seat, prompt: str, reply: object) -> list[Event]:
        assert self._episode
        events = self._episode.events
        before = len(events)
        try:
            self._episode.reply(seat, prompt, reply)
        except Refusal:
            raise
        except Exception:
            self._stall()
            return []
        return events[before:]

    def bot_reply(self, seat: Seat, prompt: Prompt) -> Reply:
        return self.programme.bot(self._record.setup.bots)(prompt, seat, self.random)

    def _roll_from(self, cast: Cast, past: list[Event], first: Event) -> list[Event]:
        camera = Camera([*past, first], self._record.setup.variety)
        self.stalled = False
        try:
            self._episode = Episode(self.programme, cast, self._chance(camera.events), camera)
        except Exception:
            self._stall()
            return [first]
        return camera.events[len(past) :]

    def _chance(self, events: list[Event]) -> Chance:
        return self._make_chance(self._record.seed, events[0].mix or ())

    def _replies(self) -> Iterator[replay.Replied]:
        events = 0
        for entry in self._record.entries:
            if isinstance(move := entry.input, Moved):
                yield replay.Replied(events, move.seat, move.prompt, move.reply)
            events += len(entry.events)

    def _stall(self) -> None:
        _log.exception("Room %s cannot go on with its game", self._record.code)
        self._episode, self.stalled = None, True
