"""The heartbeat: checks that this process can reach the database, and drops those that do not answer."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from bigboard.studio.async_tools import Tasks
from bigboard.studio.cluster.rpc import PING, Response, Rpc
from bigboard.studio.model.errors import NotStored
from bigboard.studio.store import owners
from bigboard.studio.store.database import Database

HEARTBEAT_SECONDS = 1.0
# Patience is counted in pings, so that a pause of this process is not blamed on another.
PINGS, PING_SECONDS = 10, 0.25
_REPLACED = "This server stopped answering for a moment. Play goes on shortly."
_log = logging.getLogger(__name__)


class Membership:
    def __init__(self, database: Database, rpc: Rpc, on_trouble: Callable[[str], None]) -> None:
        """After `on_trouble`, this process cannot be sure that it still owns anything."""
        self._database, self._rpc, self._on_trouble, self._tasks = database, rpc, on_trouble, Tasks()
        self.address = ""
        self.trouble: str | None = None

    async def join(self) -> None:
        self.address = await self._rpc.open()
        await self._database.write(owners.add_server, self.address)
        self._tasks.spawn(self.heartbeat())
        self._tasks.repeat(HEARTBEAT_SECONDS, self.heartbeat)
        # Apart from the heartbeat, which may itself be stuck on the database.
        self._tasks.repeat(HEARTBEAT_SECONDS, self._check_the_link)

    async def heartbeat(self) -> None:
        await self._tasks.share("heartbeat", self._check_everyone)

    async def leave(self) -> None:
        await self._tasks.cancel()
        try:
            await self._database.write(owners.remove_servers, [self.address])
        finally:
            await self._rpc.close()

    async def _check_everyone(self) -> None:
        try:
            listed = await self._database.monitor(owners.addresses)
            if self.address not in listed:
                self._report(_REPLACED)
                await self._database.write(owners.add_server, self.address)
            if self.trouble and not await self._check_the_link():
                return
            # Each apart, so that waiting for one does not put off noticing another.
            for other in listed - {self.address}:
                self._tasks.spawn(self._tasks.share(other, partial(self._drop_if_silent, other)))
            # A room's owner may be remembered long after it has left the list.
            self._rpc.give_up(on=lambda address: address not in {*listed, self.address})
            self.trouble = None
        except NotStored as failure:
            self._report(str(failure))

    async def _drop_if_silent(self, address: str) -> None:
        if await self._answers(address) or self.trouble or not await self._check_the_link():
            return
        await self._database.write(owners.remove_servers, [address])
        self._rpc.give_up(on=address.__eq__)
        _log.info("A server has stopped answering, and its rooms are free for the others.")

    async def _check_the_link(self) -> bool:
        if is_up := await self._answers(self.address):
            self._database.resume()
        else:
            self._report(str(self._database.cut_off()))
        return is_up

    async def _answers(self, address: str) -> bool:
        pings: list[asyncio.Future[Response]] = []
        try:
            for _ in range(PINGS):
                pings.append(self._rpc.request(address, PING))
                done, _ = await asyncio.wait(pings, timeout=PING_SECONDS, return_when=asyncio.FIRST_COMPLETED)
                if done:
                    return any(ping.result().refusal is None for ping in done)
            return False
        finally:
            for ping in pings:
                ping.cancel()

    def _report(self, trouble: str) -> None:
        self.trouble = trouble
        # Not on its own ping: that would look like a lost link, and be reported in its turn, for ever.
        self._rpc.give_up(on=lambda address: address != self.address)
        self._on_trouble(trouble)
