"""Runs transactions off the event loop, and says in plain words why one failed."""

import asyncio
import contextlib
import logging
import socket
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Concatenate, ParamSpec, TypeVar
from weakref import WeakSet

from sqlalchemy import URL, Connection, Engine, event
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError

from bigboard.engine.errors import BadInput
from bigboard.studio.model.errors import NotStored, WriteConflict
from bigboard.studio.store import episodes
from bigboard.studio.store.connect import cause_of, end_idle_transactions, file_of, for_reading
from bigboard.studio.store.group_commit import GroupCommit
from bigboard.studio.store.sqlite_scrub import scrub
from bigboard.studio.store.upgrade import opened

T = TypeVar("T")
P = ParamSpec("P")
Query = Callable[Concatenate[Connection, P], T]

OUT_OF_REACH = "The studio cannot reach its database, or its disk is full. Play goes on when it can."
_FULL = "The studio's disk is full. Play goes on when there is room."
_LOCKED = "Another program has locked the studio's database. Play goes on when it lets go."
_DAMAGED = "The studio's database is damaged, and will not be written to. Restore it from a backup."
_GONE = "The studio's database file has been moved or deleted. Put it back, or restore it from a backup."
# By SQLite's name for an error, or PostgreSQL's code.
_CAUSES = {
    **dict.fromkeys(("SQLITE_FULL", "53100"), _FULL),
    **dict.fromkeys(("SQLITE_BUSY", "55P03"), _LOCKED),
    **dict.fromkeys(("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001"), _DAMAGED),
}
_log = logging.getLogger(__name__)


class Database:
    def __init__(self, url: str | URL) -> None:
        self.engine = opened(url)
        self._reading = for_reading(self.engine)
        self.url, self.file = self.engine.url, file_of(url)
        self.save = GroupCommit(lambda batch: self.write(episodes.save, batch)).save
        self._identity, self._trouble, self._is_cut_off = self._file_there_now(), "", False
        # SQLite has one writer at a time, so more threads would only queue for its lock.
        self._threads = {name: ThreadPoolExecutor(1, name) for name in ("write", "read", "search", "monitor")}
        self._connections: WeakSet[Any] = WeakSet()
        if not self.file:
            self.engine.dispose()
            event.listen(self.engine, "connect", lambda made, _: self._connections.add(made), insert=True)
            event.listen(self.engine, "connect", end_idle_transactions)

    async def write(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._run("write", self.engine, lambda db: query(db, *args, **kwargs))

    async def read(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._run("read", self._reading, lambda db: query(db, *args, **kwargs))

    async def search(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """A long read, for which no room should wait."""
        return await self._run("search", self._reading, lambda db: query(db, *args, **kwargs))

    async def monitor(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """A short read that waits behind no other work, and is tried even while the database is cut off."""
        return await self._run("monitor", self._reading, lambda db: query(db, *args, **kwargs))

    async def scrub(self, *, names: bool = False) -> bool:
        """Clear what was deleted out of SQLite's files, and say whether that worked."""
        if self.file is None:
            return True
        return await asyncio.get_running_loop().run_in_executor(
            self._threads["write"], scrub, self.file, names
        )

    def cut_off(self) -> NotStored:
        """Fail whatever is waiting on a PostgreSQL that does not answer, and all new work until `resume`."""
        self._is_cut_off = True
        for connection in list(self._connections):
            # Only a shutdown wakes a thread that is blocked on the socket.
            with (
                contextlib.suppress(Exception),
                socket.socket(fileno=socket.dup(connection.fileno())) as link,
            ):
                link.shutdown(socket.SHUT_RDWR)
        return self._failure(OUT_OF_REACH, "it does not answer")

    def resume(self) -> None:
        self._is_cut_off = False

    def close(self) -> None:
        for thread in self._threads.values():
            thread.shutdown()
        self.engine.dispose()

    async def _run(self, thread: str, engine: Engine, work: Callable[[Connection], T]) -> T:
        def transact() -> T:
            if self._is_cut_off and thread != "monitor":
                raise NotStored(OUT_OF_REACH)
            # SQLite would go on writing to a deleted file, and all of that would be lost.
            if self._file_there_now() != self._identity:
                raise self._failure(_GONE, "it is not where it was")
            return self._transact(engine, work)

        return await asyncio.get_running_loop().run_in_executor(self._threads[thread], transact)

    def _transact(self, engine: Engine, work: Callable[[Connection], T]) -> T:
        if self._trouble == _DAMAGED and engine is self.engine:
            raise NotStored(_DAMAGED)
        try:
            with engine.begin() as db:
                done = work(db)
        except IntegrityError:
            raise WriteConflict("Another server was changing the same thing. Try again.") from None
        except DataError:
            raise BadInput(
                "That holds a character or a number that cannot be stored. Leave it out."
            ) from None
        except DBAPIError as error:
            code = (
                getattr(error.orig, "sqlite_errorname", None) or getattr(error.orig, "sqlstate", None) or ""
            )
            cause = _CAUSES.get("_".join(code.split("_")[:2]), OUT_OF_REACH)
            raise self._failure(cause, cause_of(error)) from None
        if self._trouble and engine is self.engine:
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
