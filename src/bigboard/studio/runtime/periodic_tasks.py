"""Runs jobs at intervals, by the studio's clock, for as long as it is open."""

from collections.abc import Awaitable, Callable

from bigboard.studio.async_tools import Tasks
from bigboard.studio.runtime.clock import Alarm, Clock

Job = Callable[[], Awaitable[object]]


class PeriodicTasks:
    def __init__(self, clock: Clock) -> None:
        self._clock, self.tasks = clock, Tasks()
        self._alarms: dict[Job, Alarm] = {}

    def every(self, seconds: float, job: Job) -> None:
        """The wait is counted from the end of each run, so two never overlap."""

        async def run() -> None:
            try:
                await job()
            finally:
                self.every(seconds, job)

        self._alarms[job] = self._clock.alarm(self._clock.now() + seconds, lambda: self.tasks.spawn(run()))

    async def close(self) -> None:
        await self.tasks.cancel()
        for alarm in self._alarms.values():
            alarm.cancel()
