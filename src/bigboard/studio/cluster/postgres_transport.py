"""The transport between servers that share a PostgreSQL database: its own LISTEN and NOTIFY."""

import asyncio
import base64
import contextlib
import logging
import secrets
import threading
import zlib
from collections.abc import Callable
from typing import Any

import psycopg
from sqlalchemy import Connection, text
from sqlalchemy.exc import DBAPIError

from bigboard.studio.cluster.transport import Receive
from bigboard.studio.store.database import Database

LONGEST_NOTICE = 7900
RECONNECT_SECONDS = 0.25
_NOTIFY = text("SELECT pg_notify(:channel, part) FROM unnest(CAST(:parts AS text[])) AS part")
_log = logging.getLogger(__name__)


class PostgresTransport:
    """An address is a channel. Its name is a secret, since any role in the database may listen to it."""

    def __init__(self, database: Database) -> None:
        self._database, self._channel = database, f"bigboard_{secrets.token_hex(16)}"
        self._closed = threading.Event()

    async def open(self, receive: Receive) -> str:
        loop = asyncio.get_running_loop()
        # Psycopg's async connections do not work on Windows's event loop.
        deliver = [lambda payload: loop.call_soon_threadsafe(receive, payload)]
        self._listener = threading.Thread(target=self._listen, args=deliver, daemon=True)
        self._listener.start()
        return self._channel

    async def send(self, address: str, payload: bytes) -> None:
        await self._database.monitor(_notify, address, payload)

    async def close(self) -> None:
        self._closed.set()
        await asyncio.to_thread(self._listener.join)

    def _listen(self, deliver: Callable[[bytes], object]) -> None:
        while not self._closed.is_set():
            try:
                with self._database.engine.connect() as db, contextlib.ExitStack() as afterwards:
                    afterwards.callback(db.invalidate)  # it must not go back into the pool
                    connection: Any = db.connection.driver_connection
                    connection.autocommit = True
                    connection.execute(f"LISTEN {self._channel}")
                    self._read_notices(connection, deliver)
            except (DBAPIError, psycopg.Error) as error:
                _log.debug("Cannot listen to the other servers: %s", error)
                self._closed.wait(RECONNECT_SECONDS)

    def _read_notices(self, connection: Any, deliver: Callable[[bytes], object]) -> None:
        parts: list[str] = []
        while not self._closed.is_set():
            for notice in connection.notifies(timeout=RECONNECT_SECONDS):
                # One transaction's notices arrive together and in order, counting down to 0.
                left, _, part = notice.payload.partition(" ")
                parts.append(part)
                if left == "0":
                    with contextlib.suppress(ValueError, zlib.error):
                        deliver(zlib.decompress(base64.b64decode("".join(parts))))
                    parts = []


def _notify(db: Connection, channel: str, payload: bytes) -> None:
    packed = base64.b64encode(zlib.compress(payload, 1)).decode()
    parts = [packed[start : start + LONGEST_NOTICE] for start in range(0, len(packed), LONGEST_NOTICE)]
    counted = [f"{len(parts) - number} {part}" for number, part in enumerate(parts, start=1)]
    db.execute(_NOTIFY, {"channel": channel, "parts": counted})
