"""Time, as something that can be swapped for a test's."""

import asyncio
import threading
import time
from collections.abc import Callable
from typing import Protocol

HEARTBEAT_SECONDS, LONGEST_GAP = 1.0, 3.0
LEAST_SLEEP = 120.0
_TIMER_GRAIN = 0.001  # an alarm that rang early would only have to be set again


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since 1970."""

    def alarm(self, at: float, ring: Callable[[], object]) -> Alarm:
        """It may ring early, when the machine wakes."""

    def catch_up(self) -> float:
        """Jump over any time for which the machine was asleep, and say how long that was."""


class SteadyClock:
    """Stands still while the machine sleeps, and moves no deadline when the wall clock is put right.

    On Windows, the system's counter keeps running during sleep. So this clock must be read at every
    heartbeat, and it takes a long gap between two readings for sleep.
    """

    def __init__(self) -> None:
        self._count = time.perf_counter()  # time.monotonic is too coarse on Windows to tell two buzzes apart
        self._offset, self._lock = time.time() - self._count, threading.Lock()

    def now(self) -> float:
        with self._lock:
            before, self._count = self._count, time.perf_counter()
            if (gap := self._count - before) > LONGEST_GAP:
                self._offset -= gap
            return self._offset + self._count

    def alarm(self, at: float, ring: Callable[[], object]) -> Alarm:
        return asyncio.get_running_loop().call_later(at - self.now() + _TIMER_GRAIN, ring)

    def catch_up(self) -> float:
        slept = time.time() - self.now()
        if slept < LEAST_SLEEP:
            return 0.0
        with self._lock:
            self._offset += slept
        return slept
