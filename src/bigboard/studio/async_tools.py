"""Small helpers for asyncio: background tasks, and work that several callers share."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from bigboard.engine.errors import Refusal

T = TypeVar("T")

# Enough threads that rooms which wait for one large pack cannot use them all up.
_threads = ThreadPoolExecutor(256, "room")
_log = logging.getLogger(__name__)


async def in_thread(work: Callable[..., T], *args: object) -> T:
    return await asyncio.get_running_loop().run_in_executor(_threads, work, *args)


class Tasks:
    """Background tasks. A failure is logged, unless it is a refusal, which is somebody's answer."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self._shared: dict[str, asyncio.Task[Any]] = {}

    def __bool__(self) -> bool:
        return bool(self._running)

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        self._running.add(task := asyncio.create_task(work))
        task.add_done_callback(self._finish)
        return task

    def repeat(self, seconds: float, work: Callable[[], Coroutine[Any, Any, object]]) -> None:
        """Until cancelled, whatever fails."""

        async def forever() -> None:
            while True:
                await asyncio.sleep(seconds)
                await asyncio.wait([self.spawn(work())])

        self.spawn(forever())

    async def share(self, key: str, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Do the work, or wait for the same work that is under way. It outlives a caller that hangs up."""
        if (task := self._shared.get(key)) is None:
            task = self._shared[key] = self.spawn(work())
            task.add_done_callback(lambda _: self._shared.pop(key))
        result: T = await asyncio.shield(task)
        return result

    async def settled(self) -> None:
        while self._running:
            await asyncio.wait(self._running)

    async def cancel(self) -> None:
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running)

    def _finish(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if (error := not task.cancelled() and task.exception()) and not isinstance(error, Refusal):
            _log.error("A background task failed", exc_info=error)
