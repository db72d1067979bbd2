"""Runs a room's script, and keeps its failures to that room."""

import logging
import zlib
from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from bigboard.engine import amendments, registry, replay
from bigboard.engine.bot_player import BotPlayer
from bigboard.engine.episode import Episode, opening
from bigboard.engine.errors import Refusal, WrongTime
from bigboard.engine.events import Event, as_stored
from bigboard.engine.host_memory import SeasonSoFar
from bigboard.engine.ledger import Payment, in_currency
from bigboard.engine.prompts import Prompt
from bigboard.engine.recorder import Recorder
from bigboard.engine.scene import scene_after
from bigboard.engine.show import Programme
from bigboard.engine.supplied_inputs import Supplies
from bigboard.engine.table import ScriptContext
from bigboard.studio.model.log import Joined, Lapsed, Moved, Undone
from bigboard.studio.model.record import Record
from bigboard.studio.model.sources import Sources
from bigboard.studio.room.content import Content
from bigboard.studio.room.effective_log import EffectiveLog, as_a_reply
from bigboard.studio.room.roster import Roster

_logger = logging.getLogger(__name__)


class StepResult(NamedTuple):
    """What an input caused."""

    events: Sequence[Event] = ()
    supplied: dict[str, Any] | None = None


class ScriptRunner:
    def __init__(self, record: Record, roster: Roster, log: EffectiveLog, sources: Sources) -> None:
        self._record, self._roster, self._log, self._sources = record, roster, log, sources
        self._episode: Episode | None = None
        self._supplies = Supplies()
        self._content = Content(record, sources.catalog)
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

    @property
    def has_ended(self) -> bool:
        """The script has returned, but the closing event is not logged yet."""
        return bool(self._episode and self._episode.outcome) and self._log.status == "playing"

    @property
    def may_be_slow(self) -> bool:
        """Whether a step may have packs to read, a large one to search or a game to solve."""
        is_solving = self._record.setup.bots == "perfect"
        return self._episode is None or is_solving or self._content.is_large

    def start(self, last_mix: str) -> StepResult:
        inputs = (entry.input for entry in self._record.entries)
        mix = [join.mix for join in inputs if isinstance(join, Joined)]
        return self._run_from([], opening([*mix, last_mix] if last_mix else mix))

    def retake(self) -> StepResult:
        events = self._record.events
        return self._run_from(events, replay.retake(events))

    def resume(self) -> None:
        self._supplies = self._logged_supplies()
        try:
            self._open_the_packs()
            context = self._context(self._record.events, self._supplies)
            self._episode = replay.resume(self.programme, context, self._log.replies())
        except Exception:
            self.stall()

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
        return self._result(events[before:])

    def close(self) -> StepResult:
        assert self._episode
        self._episode.close()
        return StepResult(self._episode.events[-1:])

    def amend(self, undone: Undone, cut: replay.AmendmentPoint, overruled: dict[str, Any]) -> StepResult:
        """Run the game again without what is undone. If that cannot be done, nothing changes."""
        events, supplies = self._record.events, self._logged_supplies(undone.forgotten, overruled)
        try:
            replies = self._log.replies(before=undone.first)
            episode = replay.amend(self.programme, self._context(events, supplies), replies, cut)
        except Exception:
            _logger.exception("Room %s cannot replay its game", self._record.code)
            raise WrongTime("This game cannot be played back that far. Correct the money instead.") from None
        self._episode, self._supplies, self.stalled = episode, supplies, False
        supplies.fresh = overruled | supplies.fresh
        return self._result(episode.events[len(events) :])

    def context_for_study(self) -> ScriptContext:
        return self._context(self._record.events, self._logged_supplies())

    def remark(self, line: str, *money: Payment) -> StepResult:
        event = amendments.remark(self._record.events, line, *money)
        if self._episode and (recorder := self._episode.table.recorder):
            recorder.record(event)
            recorder.on_stage = scene_after(recorder.events).elements
            for payment in money:
                self._episode.table.corrections.enter(payment)
        return StepResult([event])

    def stall(self) -> None:
        _logger.exception("Room %s cannot go on with its game", self._record.code)
        self._episode, self.stalled = None, True

    def _open_the_packs(self) -> None:
        """Read the packs now, so that no later step has to wait for them."""
        show, edition = self.programme.show, self.programme.edition
        if show.appetite(edition) or show.reusable_content(edition):
            _ = self._content.picker

    def _run_from(self, past: list[Event], first: Event) -> StepResult:
        self.stalled, self._supplies = False, self._logged_supplies()
        try:
            self._open_the_packs()
            self._episode = Episode(self.programme, self._context([*past, first], self._supplies))
        except Exception:
            self.stall()
            return StepResult([first])
        return self._result(self._episode.events[len(past) :])

    def _result(self, events: Sequence[Event]) -> StepResult:
        fresh, self._supplies.fresh = self._supplies.fresh, {}
        return StepResult(events, as_stored(fresh) if fresh else None)

    def _logged_supplies(
        self, forgotten: Sequence[str] = (), overruled: dict[str, Any] | None = None
    ) -> Supplies:
        logged = {label: one.value for label, one in self._log.supplies.items() if label not in forgotten}
        return Supplies(self._content.pick, logged | (overruled or {}))

    def _context(self, events: list[Event], supplies: Supplies) -> ScriptContext:
        record, season = self._record, self._record.setup.season
        chance = self._sources.chance(record.seed, events[0].mix or ())
        recorder = Recorder(events, record.setup.variety)
        if season:  # its episodes go on through one order of lines
            variety = zlib.crc32(season.name.encode())
            recorder = Recorder(events, variety, SeasonSoFar(season.heard, season.last_places))
        carry, corrections = season and season.carry, amendments.corrections(events)
        programme, by_post = self.programme, record.setup.by_post
        with in_currency(record.setup.currency):
            payout_notes = programme.show.payout_notes(programme.rules, programme.edition) if by_post else {}
        return ScriptContext(
            self._roster.cast,
            chance,
            recorder,
            supplies,
            carry,
            corrections,
            by_post,
            record.setup.asks_ahead,
            payout_notes,
            closes_itself=False,
            attendance=self._roster.attendance,
        )
