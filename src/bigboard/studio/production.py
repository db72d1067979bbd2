"""Runs a room's script, and keeps its failures to that room."""

import logging
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from bigboard.engine import registry, replay
from bigboard.engine.camera import Camera
from bigboard.engine.chance import Chance, CheckableChance
from bigboard.engine.episode import Episode, opening
from bigboard.engine.errors import Refusal
from bigboard.engine.events import Event, as_stored
from bigboard.engine.prompts import Prompt
from bigboard.engine.seats import Cast
from bigboard.engine.show import Programme
from bigboard.engine.supplies import Supplies
from bigboard.engine.table import Rig
from bigboard.engine.understudy import Understudy
from bigboard.questions.library import Library, open_library
from bigboard.questions.stockroom import Stockroom, ids_of
from bigboard.studio.record import Joined, Lapsed, Moved, Record

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Sources:
    """Where a room's luck and content come from."""

    library: Callable[[], Library] = open_library
    chance: Callable[[bytes, Sequence[str]], Chance] = CheckableChance


class Footage(NamedTuple):
    """What an input caused."""

    events: Sequence[Event] = ()
    supplied: dict[str, Any] | None = None


class Production:
    def __init__(self, record: Record, sources: Sources) -> None:
        self._record, self._sources = record, sources
        self._episode: Episode | None = None
        self._supplies = Supplies()
        self.random = Random()
        self.stalled = False
        """The game in progress cannot go on, and must be played afresh."""

    @cached_property
    def programme(self) -> Programme:
        setup = self._record.setup
        return registry.programme(setup.programme, setup.edition, setup.rules)

    @cached_property
    def bots(self) -> Understudy:
        return Understudy(self.programme.bot(self._record.setup.bots), self.random, self._record.setup.skill)

    @property
    def prompt(self) -> Prompt | None:
        return self._episode.prompt if self._episode else None

    def start(self, cast: Cast) -> Footage:
        inputs = (entry.input for entry in self._record.entries)
        return self._roll_from(cast, [], opening([join.mix for join in inputs if isinstance(join, Joined)]))

    def retake(self, cast: Cast) -> Footage:
        events = self._record.events
        return self._roll_from(cast, events, replay.retake(events))

    def resume(self, cast: Cast) -> None:
        try:
            self._episode = replay.resume(
                self.programme, self._rig(cast, self._record.events), self._replies()
            )
        except Exception:
            self._stall()

    def advance(self, move: Moved | Lapsed) -> Footage:
        assert self._episode
        events = self._episode.events
        before = len(events)
        try:
            if isinstance(move, Moved):
                self._episode.reply(move.seat, move.prompt, move.reply, move.heard)
            else:
                self._episode.lapse(move.prompt)
        except Refusal:
            raise
        except Exception:
            self._stall()
            return Footage()
        return self._footage(events[before:])

    def _roll_from(self, cast: Cast, past: list[Event], first: Event) -> Footage:
        self.stalled = False
        try:
            self._episode = Episode(self.programme, self._rig(cast, [*past, first]))
        except Exception:
            self._stall()
            return Footage([first])
        return self._footage(self._episode.events[len(past) :])

    def _footage(self, events: Sequence[Event]) -> Footage:
        supplied, self._supplies.fresh = as_stored(self._supplies.fresh), {}
        return Footage(events, supplied)

    def _rig(self, cast: Cast, events: list[Event]) -> Rig:
        record, season = self._record, self._record.setup.season
        self._supplies = Supplies(lambda label, request: self._stockroom(label, request), record.supplied)
        chance, camera = (
            self._sources.chance(record.seed, events[0].mix or ()),
            Camera(events, record.setup.variety),
        )
        return Rig(cast, chance, camera, self._supplies, season and season.carry)

    @cached_property
    def _stockroom(self) -> Stockroom:
        """Opened on first use, since some shows need no packs."""
        record, setup = self._record, self._record.setup
        packs = self._sources.library().remaining(setup.packs)
        used = Counter(setup.season.used if setup.season else {}) + Counter(ids_of(record.supplied))
        return Stockroom(packs, record.seed, used)

    def _replies(self) -> Iterator[replay.Replied]:
        events = 0
        for entry in self._record.entries:
            match entry.input:
                case Moved(seat, prompt, reply, _, heard):
                    yield replay.Replied(events, prompt, seat, reply, heard)
                case Lapsed(prompt):
                    yield replay.Replied(events, prompt)
            events += len(entry.events)

    def _stall(self) -> None:
        _log.exception("Room %s cannot go on with its game", self._record.code)
        self._episode, self.stalled = None, True
