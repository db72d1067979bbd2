"""The intercom between servers that share a PostgreSQL database, wherever they are."""

import asyncio
import logging
import secrets
import threading
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import msgspec
from sqlalchemy import Connection, text
from sqlalchemy.exc import DBAPIError

from bigboard.studio.store.connect import engine_for
from bigboard.studio.store.database import Database, NotStored, Work
from bigboard.studio.store.intercom import EVERY_ROOM, Ear, Intercom, Word

_NOTIFY = text("SELECT pg_notify('bigboard', word) FROM unnest(CAST(:words AS text[])) AS word")
_RETRY_SECONDS = 0.5
_log = logging.getLogger(__name__)


class PostgresIntercom(Intercom):
    is_shared = True

    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._voice = secrets.token_hex(8)
        self._hung_up = threading.Event()
        self._ear: threading.Thread | None = None

    async def commit(self, work: Work[None], words: Sequence[Word]) -> None:
        def work_and_notify(db: Connection) -> None:
            work(db)
            db.execute(
                _NOTIFY, {"words": [msgspec.json.encode((self._voice, word)).decode() for word in words]}
            )

        await self._database.write(work_and_notify)

    async def say(self, words: Sequence[Word]) -> None:
        """If the database is down, the others look at everything again when it is back."""
        with suppress(NotStored):
            await self.commit(lambda _: None, words)

    def listen(self, hear: Ear) -> None:
        loop = asyncio.get_running_loop()
        self._ear = threading.Thread(
            target=self._stay_on, args=[lambda word: loop.call_soon_threadsafe(hear, word)], daemon=True
        )
        self._ear.start()

    def hang_up(self) -> None:
        self._hung_up.set()
        if self._ear:
            self._ear.join()

    def _stay_on(self, hear: Ear) -> None:
        import psycopg

        engine = engine_for(self._database.url)
        while not self._hung_up.is_set():
            try:
                with engine.connect() as db:
                    line: Any = db.connection.driver_connection
                    db.detach()
                    line.autocommit = True
                    line.execute("LISTEN bigboard")
                    hear(Word(EVERY_ROOM))  # whatever was said meanwhile has been missed
                    self._pass_on(line, hear)
            except (DBAPIError, psycopg.Error, msgspec.DecodeError) as error:
                _log.debug("The line to the other servers is down: %s", error)
                self._hung_up.wait(_RETRY_SECONDS)

    def _pass_on(self, line: Any, hear: Ear) -> None:
        while not self._hung_up.is_set():
            for notice in line.notifies(timeout=_RETRY_SECONDS):
                voice, word = msgspec.json.decode(notice.payload, type=tuple[str, Word])
                if voice != self._voice:
                    hear(word)
