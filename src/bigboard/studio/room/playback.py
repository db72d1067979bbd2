"""Puts events on air one cue at a time. Screens see only what has aired, so none can run ahead."""

import math
from collections import deque
from collections.abc import Iterable

from bigboard.engine.elements import Boxes, Piece, QuestionCard
from bigboard.engine.events import Cue, Event
from bigboard.engine.ledger import Ledger
from bigboard.engine.pace import Pace
from bigboard.engine.scene import Scene, advance
from bigboard.studio.room.audience import Audience

# A person who hosts has something to say over these, and goes on when they have said it.
_WAIT_FOR_THE_HOST = (Cue.TITLE, Cue.TALK, Cue.SUSPENSE, Cue.REVEAL, Cue.WIN, Cue.LOSE, Cue.JACKPOT)


class Playback:
    def __init__(self, pace: Pace) -> None:
        self.pace = pace
        self.aired: list[Event] = []
        self.scene = Scene()
        self.ledger = Ledger()
        self.audience = Audience()
        self.uncovered: set[Piece] = set()
        self.ruled_at = -1
        """The position of the last event that showed a verdict or an answer."""
        self.skipping = False
        self.by_hand = False
        """A person is reading the lines."""
        self.holding = False
        self.free_at = 0.0
        """When the cue now on air ends."""
        self.cue_seconds = 0.0
        self.call_opened_at = 0.0
        self._waiting: deque[Event] = deque()

    @property
    def is_behind(self) -> bool:
        return bool(self._waiting)

    @property
    def is_held(self) -> bool:
        return self.by_hand and self.holding

    def is_clear(self, now: float) -> bool:
        return not self._waiting and self.free_at <= now

    def queue(self, events: Iterable[Event], now: float) -> None:
        self._waiting.extend(events)
        self.free_at = max(self.free_at, now)

    def air(self, now: float) -> None:
        """Air whatever is due."""
        while self._waiting and self.free_at <= now and not self.is_held:
            event = self._waiting.popleft()
            self._show(event)
            if event.call:
                self.call_opened_at = now
            if event.cue:
                self.skipping = self.skipping and not event.cue.is_result
                self.cue_seconds = 0.0 if self.skipping else self.pace.length(event)
                self.free_at = now + self.cue_seconds
                is_a_pause = event.cue in _WAIT_FOR_THE_HOST and not self.skipping
                self.holding = is_a_pause and any(later.cue for later in self._waiting)

    def air_as_it_was(self, until: float) -> None:
        """Air each event at the time that it was due, as a server that was watching did."""
        while self._waiting and self.free_at <= until and not self.is_held:
            self.air(self.free_at)

    def go_on(self, now: float) -> None:
        """Cut short whatever is on air."""
        self.free_at, self.holding = now, False

    def go_on_from(self, seq: int, now: float) -> None:
        if len(self.aired) <= seq:
            self.catch_up(now, seq)

    def catch_up(self, now: float, up_to: float = math.inf) -> None:
        """Air everything at once, as when a room wakes from the store."""
        while self._waiting and len(self.aired) < up_to:
            self._show(self._waiting.popleft())
        self.call_opened_at = now
        self.go_on(now)

    def skip(self, now: float) -> None:
        """Take no more time over anything until the next result."""
        self.skipping = True
        self.go_on(now)

    def delay(self, seconds: float) -> None:
        self.free_at += seconds
        self.call_opened_at += seconds

    def _show(self, event: Event) -> None:
        call, self.scene = self.scene.call, advance(self.scene, event)
        if event.outcome or (call and self.scene.call is not call):
            self.audience.settle(call, event.outcome)
        if event.backdrop:
            self.audience.scored = {}
        for payment in event.money:
            self.ledger.enter(payment)
        for element in event.elements.values():
            if isinstance(element, Boxes):
                self.uncovered |= {box.face for box in element.boxes if isinstance(box.face, Piece)}
            elif isinstance(element, QuestionCard) and (element.verdict or element.answer):
                self.ruled_at = len(self.aired)
        self.aired.append(event)
