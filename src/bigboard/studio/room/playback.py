"""Puts logged events on the stage, one cue at a time. Screens see only those, so none can run ahead."""

import math
from collections import deque
from collections.abc import Sequence

from bigboard.engine.elements import QuestionCard
from bigboard.engine.events import Cue, Event
from bigboard.engine.pace import Pace
from bigboard.studio.model import log
from bigboard.studio.room.settings import Settings
from bigboard.studio.room.stage import Stage

# A person who hosts has something to say over these, and goes on when they have said it.
_WAIT_FOR_THE_HOST = (Cue.TITLE, Cue.TALK, Cue.SUSPENSE, Cue.REVEAL, Cue.WIN, Cue.LOSE, Cue.JACKPOT)


class Playback:
    def __init__(self, stage: Stage, settings: Settings) -> None:
        self._stage, self._settings = stage, settings
        self._waiting: deque[Event] = deque()
        self._on_air: Event | None = None
        """The last event with a cue, until the host has gone on from it."""
        self.skipping = False
        self.stopped_at: float | None = None
        """Since when the clocks have been stopped, by the host or by an appeal."""
        self.free_at = 0.0
        """When the cue now on air ends."""
        self.cue_seconds = 0.0
        self.call_opened_at = 0.0

    @property
    def pace(self) -> Pace:
        return Pace.INSTANT if self.skipping else self._settings.pace

    @property
    def waiting(self) -> Sequence[Event]:
        return self._waiting

    @property
    def is_behind(self) -> bool:
        return bool(self._waiting)

    @property
    def is_running(self) -> bool:
        """Whether the next event will air with no help from the host."""
        return self.stopped_at is None and not self._is_held

    @property
    def ends_at(self) -> float | None:
        """When all that is logged will have been shown, if that waits only for the cue on air."""
        return None if self._waiting or self._waits_for_the_host else self.free_at

    def note(self, entry: log.Entry, now: float) -> None:
        now = self.stopped_at or now
        match entry.input:
            case log.WentOn(seq) if len(self._stage.aired) <= seq:
                self.catch_up(now, seq)
            case log.Undone():
                self.catch_up(now)
            case log.Skipped():
                self.skipping, self.free_at, self._on_air = True, now, None
        if entry.events:
            self._on_air = self._on_air if self._has_a_cue_waiting else None
            self._waiting.extend(entry.events)
            self.free_at = max(self.free_at, now)
            if self.stopped_at:  # a host who pauses to put something right needs to see it
                self.air(now)

    def set_stopped(self, stopped: bool, now: float) -> float:
        """Stop the clocks or start them. Return for how long they have stood, if they start again now."""
        stood = now - self.stopped_at if self.stopped_at and not stopped else 0.0
        self.stopped_at = (self.stopped_at or now) if stopped else None
        return stood

    def delay(self, seconds: float) -> None:
        self.free_at += seconds
        self.call_opened_at += seconds

    def air(self, now: float) -> None:
        """Air whatever is due."""
        while self._waiting and self.free_at <= now and not self._is_held:
            self._stage.show(event := self._waiting.popleft())
            if event.call:
                self.call_opened_at = now
            if event.cue:
                self.skipping = self.skipping and not event.cue.is_result
                self.cue_seconds = self.pace.length(event)
                self.free_at = now + self.cue_seconds
                self._on_air = None if self.skipping else event

    def air_until(self, time: float) -> None:
        """Air each event at the time that it was due, as when a room is loaded from its log."""
        while self._waiting and self.free_at <= time and self.is_running:
            self.air(self.free_at)

    def catch_up(self, now: float, up_to: float = math.inf) -> None:
        """Air events at once, and cut short whatever is on air."""
        while self._waiting and len(self._stage.aired) < up_to:
            self._stage.show(event := self._waiting.popleft())
            self.skipping = self.skipping and not (event.cue and event.cue.is_result)
        self.call_opened_at, self.free_at, self._on_air = now, now, None

    @property
    def holds_an_answer(self) -> bool:
        card = self._on_air and self._settings.options.holds_answers and self._on_air.elements.get("question")
        return isinstance(card, QuestionCard) and bool(card.answer)

    @property
    def _waits_for_the_host(self) -> bool:
        has_a_line = self._on_air is not None and self._on_air.cue in _WAIT_FOR_THE_HOST
        return (has_a_line and self._settings.host_reads) or self.holds_an_answer

    @property
    def _is_held(self) -> bool:
        return self._waits_for_the_host and self._has_a_cue_waiting

    @property
    def _has_a_cue_waiting(self) -> bool:
        return any(event.cue for event in self._waiting)
