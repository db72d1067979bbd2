"""Runs transactions off the event loop, and says in plain words why one failed."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from sqlalchemy import URL, Connection, Engine
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError

from bigboard.engine.errors import BadInput, Refusal
from bigboard.studio.store.connect import file_of, for_reading
from bigboard.studio.store.upgrade import opened

T = TypeVar("T")
Work = Callable[[Connection], T]

_FULL = "The studio's disk is full. Play goes on when there is room."
_LOCKED = "Another program has locked the studio's database. Play goes on when it lets go."
_DAMAGED = "The studio's database is damaged, and will not be written to. Restore it from a backup."
_GONE = "The studio's database file has been moved or deleted. Put it back, or restore it from a backup."
_OUT_OF_REACH = "The studio cannot reach its database, or its disk is full. Play goes on when it can."
# By SQLite's name for an error, or PostgreSQL's code.
_CAUSES = {
    "SQLITE_FULL": _FULL,
    "53100": _FULL,
    "SQLITE_BUSY": _LOCKED,
    "55P03": _LOCKED,
    "SQLITE_CORRUPT": _DAMAGED,
    "SQLITE_NOTADB": _DAMAGED,
    "XX001": _DAMAGED,
}
_log = logging.getLogger(__name__)


class NotStored(Refusal):
    """The database could not be used, so what was asked for did not happen."""


class WriteConflict(NotStored):
    """Another process got there first."""


class Damaged(NotStored):
    """One episode cannot be read."""


class Database:
    def __init__(self, url: str | URL) -> None:
        self._writing = opened(url)
        self._reading = for_reading(self._writing)
        self.url, self.file = self._writing.url, file_of(url)
        self._identity = self._file_there_now()
        self._trouble = ""
        # SQLite has one writer at a time, so more threads would only queue for its lock.
        self._writer, self._reader, self._historian = (
            ThreadPoolExecutor(1, name) for name in ("writer", "reader", "historian")
        )

    async def write(self, work: Work[T]) -> T:
        return await self.between_writes(lambda: self._transact(self._writing, work))

    async def between_writes(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._writer, work)

    async def read(self, work: Work[T], *, at_length: bool = False) -> T:
        """A long look through the history has a thread of its own, so that no room waits for it."""
        thread = self._historian if at_length else self._reader
        return await asyncio.get_running_loop().run_in_executor(thread, self._transact, self._reading, work)

    def close(self) -> None:
        for thread in (self._historian, self._reader, self._writer):
            thread.shutdown()
        self._writing.dispose()

    def _transact(self, engine: Engine, work: Work[T]) -> T:
        # SQLite would go on writing to a deleted file, and all of that would be lost.
        if self._file_there_now() != self._identity:
            raise self._failure(_GONE, "it is not where it was")
        if self._trouble == _DAMAGED and engine is self._writing:
            raise NotStored(_DAMAGED)
        try:
            with engine.begin() as db:
                done = work(db)
        except IntegrityError:
            raise WriteConflict("Too much is happening in this room at once. Try again.") from None
        except DataError:
            raise BadInput(
                "That holds a character or a number that cannot be stored. Leave it out."
            ) from None
        except DBAPIError as error:
            code = (
                getattr(error.orig, "sqlite_errorname", None) or getattr(error.orig, "sqlstate", None) or ""
            )
            cause = _CAUSES.get("_".join(code.split("_")[:2]), _OUT_OF_REACH)
            raise self._failure(cause, str(error.orig).partition("\n")[0]) from None
        if self._trouble and engine is self._writing:
            self._trouble = ""
            _log.warning("The database is working again.")
        return done

    def _failure(self, cause: str, detail: str) -> NotStored:
        if self._trouble not in (cause, _DAMAGED):
            self._trouble = cause
            _log.error("%s (%s)", cause, detail)
        return NotStored(cause)

    def _file_there_now(self) -> int | None:
        try:
            return self.file.stat().st_ino if self.file else None
        except OSError:
            return None
