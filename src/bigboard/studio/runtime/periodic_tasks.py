"""Chores that come round again and again, for as long as the studio is open."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bigboard.studio.runtime.clock import Alarm, Clock
from bigboard.studio.store import NotStored

Chore = Callable[[], Awaitable[object]]
_log = logging.getLogger(__name__)


class PeriodicTasks:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._alarms: dict[Chore, Alarm] = {}
        self._running: set[asyncio.Task[None]] = set()

    def every(self, seconds: float, chore: Chore) -> None:
        """The wait is counted from the end of each round, so two never overlap."""

        async def one_round() -> None:
            try:
                await chore()
            except NotStored:
                pass  # the store has said why, once
            except Exception:
                _log.exception("A chore failed, and will be tried again")
            self.every(seconds, chore)

        def ring() -> None:
            self._running.add(task := asyncio.create_task(one_round()))
            task.add_done_callback(self._running.discard)

        self._alarms[chore] = self._clock.alarm(self._clock.now() + seconds, ring)

    async def settled(self) -> None:
        while self._running:
            await asyncio.wait(self._running)

    async def close(self) -> None:
        for task in self._running:
            task.cancel()
        await self.settled()
        for alarm in self._alarms.values():
            alarm.cancel()
