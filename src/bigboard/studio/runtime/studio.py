"""One process's studio: its database, its place among the other processes, and its key."""

import secrets
from collections.abc import Awaitable, Callable
from typing import TypeVar

from bigboard.engine.errors import Refusal
from bigboard.studio.async_tools import Tasks
from bigboard.studio.cluster.ownership import Cluster
from bigboard.studio.model import tokens
from bigboard.studio.model.errors import NotStored
from bigboard.studio.model.receipts import KEPT_SECONDS, Receipt, RequestKey
from bigboard.studio.model.senders import STRANGER, Sender
from bigboard.studio.model.sources import Sources
from bigboard.studio.runtime.clock import HEARTBEAT_SECONDS, Clock
from bigboard.studio.runtime.periodic_tasks import PeriodicTasks
from bigboard.studio.runtime.room_registry import RoomRegistry
from bigboard.studio.runtime.room_router import RoomRouter
from bigboard.studio.store import receipts
from bigboard.studio.store.database import Database

T = TypeVar("T")


class Studio:
    def __init__(self, database: Database, clock: Clock, key: str, sources: Sources) -> None:
        self.database, self.clock, self.sources = database, clock, sources
        self._key_hash, self._tasks = tokens.hashed(key), Tasks()
        self.cluster: Cluster = Cluster(
            database, on_trouble=lambda trouble: self.registry.suspend_all(trouble)
        )
        self.registry = RoomRegistry(database, self.cluster, clock, sources)
        self.rooms = RoomRouter(database, self.cluster, self.registry)
        self.periodic = PeriodicTasks(clock)

    async def open(self) -> None:
        async def heartbeat() -> None:
            self.clock.now()  # or the clock would take a quiet spell to mean that the machine had slept
            # Freeing memory pauses every room, so idle rooms are unloaded a few at a time.
            self.registry.evict_idle_rooms()

        await self.cluster.join()
        self._tasks.repeat(HEARTBEAT_SECONDS, heartbeat)

    async def close(self) -> None:
        self.cluster.is_leaving = True
        await self._tasks.cancel()
        await self.periodic.close()
        await self.registry.close()
        await self.cluster.leave()
        self.database.close()

    @property
    def trouble(self) -> str | None:
        """Why moves cannot be stored just now."""
        troubles = (live.subscribers.trouble for live in self.registry.loaded.values())
        return self.cluster.members.trouble or next(filter(None, troubles), None)

    def sender(self, token: str | None, at_console: bool = False) -> Sender:
        if token is None:
            return STRANGER
        token_hash, (claimed, *_) = tokens.hashed(token), token.partition(".")
        if claimed != token and secrets.compare_digest(token_hash, tokens.hashed(self.host_token(claimed))):
            return Sender(claimed, at_console=at_console)
        return Sender(token_hash, secrets.compare_digest(token_hash, self._key_hash), at_console)

    def host_token(self, token_hash: str) -> str:
        """Stands in for a room's host token, of which only the hash is stored. It opens nothing else."""
        return f"{token_hash}.{self.token_for(f'host {token_hash}')}"

    def watch_token(self, code: str) -> str:
        """Lets anyone look at an episode after its code alone has stopped working."""
        return self.token_for(f"watch {code}")

    def mark(self, of: str) -> str:
        """Tells one device or address from another. Without the studio key, it cannot be traced back."""
        return tokens.hashed(f"{self._key_hash} {of}")[:16] if of else ""

    def token_for(self, secret: str | None) -> str:
        """A new token. The same secret gives it again, so a repeated request needs none to be stored."""
        return tokens.new_token() if secret is None else tokens.derived(self._key_hash, secret)

    async def expire_receipts(self) -> None:
        await self.database.write(receipts.expire, self.clock.now() - KEPT_SECONDS)

    async def once(self, key: RequestKey | None, work: Callable[[], Awaitable[T]]) -> T:
        """Do something that is not a room's command, unless it has been done under the same key."""
        if key is None:
            return await work()
        async with self.cluster.lock(key.id):
            if receipt := await self.database.read(receipts.find, key.id):
                outcome: T = receipt.repeat(key)
                return outcome
            try:
                outcome = await work()
            except Refusal as refusal:
                if not isinstance(refusal, NotStored):
                    await self.database.write(receipts.add, [Receipt.of(key, refusal)], self.clock.now())
                raise
            await self.database.write(receipts.add, [Receipt.of(key, outcome)], self.clock.now())
            return outcome
