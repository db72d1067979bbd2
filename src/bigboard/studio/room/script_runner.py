"""Runs a room's script, and keeps its failures to that room."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from random import Random
from typing import Any, NamedTuple

from bigboard.engine import amendments, registry, replay
from bigboard.engine.bot_player import BotPlayer
from bigboard.engine.chance import Chance, CheckableChance
from bigboard.engine.episode import Episode, opening
from bigboard.engine.errors import Refusal, WrongTime
from bigboard.engine.events import Event, as_stored
from bigboard.engine.ledger import Payment, in_currency
from bigboard.engine.prompts import Prompt
from bigboard.engine.recorder import Recorder
from bigboard.engine.scene import scene_after
from bigboard.engine.seats import Cast
from bigboard.engine.show import Programme
from bigboard.engine.supplies import Supplies
from bigboard.engine.table import ScriptContext
from bigboard.questions.packs.catalog import PackCatalog, open_catalog
from bigboard.questions.picking.content_picker import ContentPicker
from bigboard.studio.model.record import Joined, Lapsed, Moved, Record, Undone
from bigboard.studio.room.effective_log import EffectiveLog, as_a_reply

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Sources:
    """Where a room's luck, content and moves come from."""

    catalog: Callable[[], PackCatalog] = open_catalog
    chance: Callable[[bytes, Sequence[str]], Chance] = CheckableChance
    on_air: bool = True
    """Whether people can reach the room. If not, no deadline by post can pass."""
    is_shared: bool = False
    """Whether other servers may be running the same room."""


class StepResult(NamedTuple):
    """What an input caused."""

    events: Sequence[Event] = ()
    supplied: dict[str, Any] | None = None


class ScriptRunner:
    def __init__(self, record: Record, hindsight: EffectiveLog, sources: Sources) -> None:
        self._record, self._hindsight, self._sources = record, hindsight, sources
        self._episode: Episode | None = None
        self._supplies = Supplies()
        self._picker = _when_wanted(record, sources)
        self.random = Random()
        self.stalled = False
        """The game in progress cannot go on, and must be played afresh."""

    @cached_property
    def programme(self) -> Programme:
        setup = self._record.setup
        return registry.programme(setup.programme, setup.edition, setup.rules)

    @cached_property
    def bots(self) -> BotPlayer:
        return BotPlayer(self.programme.bot(self._record.setup.bots), self.random, self._record.setup.skill)

    @property
    def prompt(self) -> Prompt | None:
        return self._episode.prompt if self._episode else None

    def start(self, cast: Cast, words: str) -> StepResult:
        inputs = (entry.input for entry in self._record.entries)
        mix = [join.mix for join in inputs if isinstance(join, Joined)]
        return self._roll_from(cast, [], opening([*mix, words] if words else mix))

    def retake(self, cast: Cast) -> StepResult:
        events = self._record.events
        return self._roll_from(cast, events, replay.retake(events))

    def brief_the_bots(self, prompt: Prompt, cast: Cast) -> None:
        """Servers must agree on what a bot knows and dares, or it would get one try on each."""
        if answer_key := prompt.answer_key:
            self.random.seed(self._record.seed + f"{answer_key.question} {answer_key.answer}".encode())
            for seat in cast.seats:
                self.bots.knows(answer_key, seat)
        self.random.seed(self._record.seed + prompt.id.encode())

    def resume(self, cast: Cast) -> None:
        self._picker = _when_wanted(self._record, self._sources)  # another server may have drawn from it
        self._episode, self.stalled, self._supplies = None, False, self._restocked()
        if self._record.status != "playing":
            return
        try:
            context = self._context(cast, self._record.events, self._supplies)
            self._episode = replay.resume(self.programme, context, self._hindsight.replies())
        except Exception:
            self.stall()
        self._supplies.fresh = {}  # a log from before verdicts were kept has none to overrule

    def advance(self, move: Moved | Lapsed) -> StepResult:
        assert self._episode
        events = self._episode.events
        before = len(events)
        try:
            as_a_reply(move).apply_to(self._episode)
        except Refusal:
            raise
        except Exception:
            self.stall()
            return StepResult()
        return self._footage(events[before:])

    def amend(self, cast: Cast, undone: Undone, cut: replay.Cut, overruled: dict[str, Any]) -> StepResult:
        """Run the game again without what is undone. If that cannot be done, nothing changes."""
        events, supplies = self._record.events, self._restocked(undone.forgotten, overruled)
        try:
            replies = self._hindsight.replies(before=undone.first)
            episode = replay.amend(self.programme, self._context(cast, events, supplies), replies, cut)
        except Exception:
            _log.exception("Room %s cannot replay its game", self._record.code)
            raise WrongTime("This game cannot be played back that far. Correct the money instead.") from None
        self._episode, self._supplies, self.stalled = episode, supplies, False
        supplies.fresh = overruled | supplies.fresh
        return self._footage(episode.events[len(events) :])

    def context_for_study(self, cast: Cast) -> ScriptContext:
        return self._context(cast, self._record.events, self._restocked())

    def remark(self, line: str, *money: Payment) -> StepResult:
        event = amendments.remark(self._record.events, line, *money)
        if self._episode and (recorder := self._episode.table.recorder):
            recorder.record(event)
            recorder.on_stage = scene_after(recorder.events).elements
            for payment in money:
                self._episode.table.corrections.enter(payment)
        return StepResult([event])

    def _roll_from(self, cast: Cast, past: list[Event], first: Event) -> StepResult:
        self.stalled, self._supplies = False, self._restocked()
        try:
            self._episode = Episode(self.programme, self._context(cast, [*past, first], self._supplies))
        except Exception:
            self.stall()
            return StepResult([first])
        return self._footage(self._episode.events[len(past) :])

    def _footage(self, events: Sequence[Event]) -> StepResult:
        fresh, self._supplies.fresh = self._supplies.fresh, {}
        return StepResult(events, as_stored(fresh) if fresh else None)

    def _restocked(self, forgotten: Sequence[str] = (), overruled: dict[str, Any] | None = None) -> Supplies:
        logged = {
            label: one.value for label, one in self._hindsight.supplies.items() if label not in forgotten
        }
        return Supplies(self._picker, logged | (overruled or {}))

    def _context(self, cast: Cast, events: list[Event], supplies: Supplies) -> ScriptContext:
        record, season = self._record, self._record.setup.season
        chance = self._sources.chance(record.seed, events[0].mix or ())
        recorder = Recorder(events, record.setup.variety)
        carry, corrections = season and season.carry, amendments.corrections(events)
        programme, by_post = self.programme, record.setup.by_post
        with in_currency(record.setup.currency):
            small_print = programme.show.small_print(programme.rules, programme.edition) if by_post else {}
        return ScriptContext(cast, chance, recorder, supplies, carry, corrections, by_post, small_print)

    def stall(self) -> None:
        _log.exception("Room %s cannot go on with its game", self._record.code)
        self._episode, self.stalled = None, True


def _when_wanted(record: Record, sources: Sources) -> Callable[[str, object], Any]:
    """A picker that is opened on first use, since some shows need no packs."""

    @cache
    def picker() -> ContentPicker:
        return ContentPicker(sources.catalog().remaining(record.setup.packs), record.seed, record.used)

    return lambda label, request: picker()(label, request)
