"""The transport between processes that share an SQLite file: TCP on this machine's loopback address."""

import asyncio
import contextlib
import hmac
import secrets
from pathlib import Path

from bigboard.studio.cluster.transport import Receive

_LOOPBACK = "127.0.0.1"
HANDSHAKE_SECONDS = 5


class LoopbackTransport:
    """An address holds a secret, which only those who can read the database know."""

    def __init__(self, database: Path) -> None:
        status = database.stat()
        self._database = f"{status.st_dev} {status.st_ino}"  # a copy of the file lists the same addresses
        self._outgoing: dict[str, tuple[asyncio.StreamReader, asyncio.StreamWriter]] = {}
        self._incoming: set[asyncio.StreamWriter] = set()

    async def open(self, receive: Receive) -> str:
        self._receive, self._server = receive, await asyncio.start_server(self._accept, _LOOPBACK, 0)
        self._address = f"{self._server.sockets[0].getsockname()[1]}:{secrets.token_hex(16)}"
        return self._address

    async def send(self, address: str, payload: bytes) -> None:
        if address == self._address:
            return self._receive(payload)
        for closed in [
            one for one, (reader, _) in self._outgoing.items() if reader.at_eof() or reader.exception()
        ]:
            self._outgoing.pop(closed)[1].close()
        if address not in self._outgoing:
            self._outgoing[address] = await self._connect(address)
        _, writer = self._outgoing[address]
        writer.writelines([len(payload).to_bytes(4), payload])
        return await writer.drain()

    async def close(self) -> None:
        self._server.close()
        for writer in (*self._incoming, *(writer for _, writer in self._outgoing.values())):
            writer.close()

    async def _connect(self, address: str) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        reader, writer = await asyncio.open_connection(_LOOPBACK, int(address.partition(":")[0]))
        writer.write(self._proof(address, "caller"))
        if not await self._proves(reader, self._proof(address, "listener")):
            writer.close()
            raise ConnectionRefusedError("Another program has that port now.")
        return reader, writer

    async def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._incoming.add(writer)
        with contextlib.suppress(OSError, EOFError, asyncio.CancelledError):
            if await self._proves(reader, self._proof(self._address, "caller")):
                writer.write(self._proof(self._address, "listener"))
                while True:
                    self._receive(await reader.readexactly(int.from_bytes(await reader.readexactly(4))))
        self._incoming.remove(writer)
        writer.close()

    def _proof(self, address: str, side: str) -> bytes:
        return hmac.digest(address.encode(), f"{side} {self._database}".encode(), "sha256")

    @staticmethod
    async def _proves(reader: asyncio.StreamReader, proof: bytes) -> bool:
        with contextlib.suppress(OSError, EOFError):
            given = await asyncio.wait_for(reader.readexactly(len(proof)), HANDSHAKE_SECONDS)
            return hmac.compare_digest(given, proof)
        return False
