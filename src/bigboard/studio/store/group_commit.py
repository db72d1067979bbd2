"""Commits the changes of many rooms together, since it is the wait for the disk that takes the time."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence

from bigboard.studio.model.errors import NotStored, WriteConflict
from bigboard.studio.store.episodes import Changes

GATHERING_SECONDS = 0.02
"""When rooms are busy, commits begin this far apart, which makes for far fewer."""
BUSY = 6
"""So many rooms in a commit, or queued behind it. With fewer, the wait costs more than the commits."""
_Waiting = tuple[Changes, asyncio.Future[None]]


class GroupCommit:
    def __init__(self, write: Callable[[Sequence[Changes]], Awaitable[None]]) -> None:
        self._write = write
        self._waiting: list[_Waiting] = []
        self._task: asyncio.Task[None] | None = None

    async def save(self, changes: Changes) -> None:
        self._waiting.append((changes, stored := asyncio.get_running_loop().create_future()))
        if not self._task or self._task.done():
            self._task = asyncio.create_task(self._commit_all())
        await stored

    async def _commit_all(self) -> None:
        while self._waiting:
            # In one order everywhere, so that two servers never wait for each other.
            batch, self._waiting = sorted(self._waiting, key=lambda one: one[0].code), []
            next_at = time.monotonic() + GATHERING_SECONDS
            await self._commit(batch)
            if len(batch) + len(self._waiting) >= BUSY and (rest := next_at - time.monotonic()) > 0:
                await asyncio.sleep(rest)

    async def _commit(self, batch: list[_Waiting]) -> None:
        failure = None
        try:
            await self._write([changes for changes, _ in batch])
        except Exception as error:
            failure = error
        is_everyones = isinstance(failure, NotStored) and not isinstance(failure, WriteConflict)
        if failure and not is_everyones and (half := len(batch) // 2):
            await self._commit(batch[:half])
            await self._commit(batch[half:])
            return
        for _, stored in batch:
            if not stored.done():
                stored.set_exception(failure) if failure else stored.set_result(None)
