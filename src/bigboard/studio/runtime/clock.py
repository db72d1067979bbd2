"""Time, as something that can be swapped for a test's."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol

LEAST_SLEEP = 120.0
_TIMER_GRAIN = 0.001  # an alarm that rang early would only have to be set again


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since 1970."""

    def alarm(self, at: float, ring: Callable[[], object]) -> Alarm: ...

    def catch_up(self) -> float:
        """Jump over any time for which the machine was asleep, and say how long that was."""


class SteadyClock:
    """Reads the wall clock once, so that no deadline moves when the wall clock is put right."""

    def __init__(self) -> None:
        self._offset = time.time() - time.monotonic()

    def now(self) -> float:
        return self._offset + time.monotonic()

    def alarm(self, at: float, ring: Callable[[], object]) -> Alarm:
        return asyncio.get_running_loop().call_later(at - self.now() + _TIMER_GRAIN, ring)

    def catch_up(self) -> float:
        slept = time.time() - self.now()
        if slept < LEAST_SLEEP:
            return 0.0
        self._offset += slept
        return slept
