"""Finds the one process that owns a name, such as a room's code, and calls a method there."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from typing import Any, Concatenate, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from msgspec import Raw

from bigboard.studio.async_tools import Tasks
from bigboard.studio.cluster import serialization
from bigboard.studio.cluster.loopback_transport import LoopbackTransport
from bigboard.studio.cluster.membership import HEARTBEAT_SECONDS, Membership
from bigboard.studio.cluster.rpc import Request, Rpc
from bigboard.studio.cluster.transport import Transport
from bigboard.studio.model import errors
from bigboard.studio.model.errors import NotStored, OwnerChanged, WriteConflict
from bigboard.studio.store import owners
from bigboard.studio.store.database import Database

T = TypeVar("T")
P = ParamSpec("P")
Method = Callable[..., Awaitable[Any]]

ANSWER_SECONDS, GIVE_UP_SECONDS, PAUSE_SECONDS = 10.0, 30.0, 0.1
MOST_REMEMBERED = 20_000


class Cluster:
    """The first process to ask for a name owns it, until it lets go or stops answering."""

    def __init__(self, database: Database, on_trouble: Callable[[str], None]) -> None:
        self._database, self._on_trouble, self._tasks = database, on_trouble, Tasks()
        self._rpc = Rpc(_transport_for(database), self._serve)
        self.members = Membership(database, self._rpc, self._lose_everything)
        self._methods: dict[str, tuple[Method, Callable[[str], Awaitable[Any]]]] = {}
        self._owners: dict[str, str] = {}
        self._to_release: set[str] = set()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self.is_leaving = False

    async def join(self) -> None:
        await self.members.join()
        self._tasks.repeat(HEARTBEAT_SECONDS, self._write_releases)

    async def leave(self) -> None:
        await self._tasks.cancel()
        with contextlib.suppress(NotStored):  # the others will find that it does not answer
            await self.members.leave()

    def expose(self, target: object, *methods: Method) -> None:
        """Let other processes call these methods of one object, under any name that this process owns."""
        self.expose_each(lambda _: asyncio.sleep(0, target), *methods)

    def expose_each(self, find: Callable[[str], Awaitable[Any]], *methods: Method) -> None:
        """The same, where each name has an object of its own."""
        self._methods |= {method.__qualname__: (method, find) for method in methods}

    async def call(
        self, name: str, method: Callable[Concatenate[Any, P], Awaitable[T]], *args: P.args, **_: P.kwargs
    ) -> T:
        """If the owner changes meanwhile, the new one is asked. So a repeat of the call must be harmless."""
        give_up_at = time.monotonic() + GIVE_UP_SECONDS
        while time.monotonic() < give_up_at:
            try:
                result: T = await self._call_once(name, method, args)
                return result
            except OwnerChanged:
                self._owners.pop(name, None)
                await asyncio.sleep(PAUSE_SECONDS)
        raise NotStored("The server that has this room does not answer. Try again.")

    def knows(self, name: str) -> bool:
        return name in self._owners

    def is_elsewhere(self, name: str) -> bool:
        """Whether another process is known to own it."""
        return self._owners.get(name, self.members.address) != self.members.address

    async def owns(self, name: str, *, afresh: bool = False) -> bool:
        """It claims a name that is free. With `afresh`, it asks the database even if it has asked before."""
        known = None if afresh else self._owners.get(name)
        return (known or await self._find_owner(name)) == self.members.address

    def release(self, names: Iterable[str]) -> None:
        for name in names:
            self._owners.pop(name, None)
            self._to_release.add(name)

    @contextlib.asynccontextmanager
    async def lock(self, name: str) -> AsyncIterator[None]:
        """One holder at a time, among all the processes."""
        name, give_up_at = f"lock {name}", time.monotonic() + GIVE_UP_SECONDS
        async with self._locks.setdefault(name, asyncio.Lock()):
            try:
                while not await self.owns(name, afresh=True):
                    if time.monotonic() > give_up_at:
                        raise NotStored("Another server is still busy with the same thing. Try again.")
                    await asyncio.sleep(PAUSE_SECONDS)
                yield
            finally:
                self.release([name])
                with contextlib.suppress(NotStored):
                    await self._write_releases()

    async def _call_once(self, name: str, method: Method, args: tuple[object, ...]) -> Any:
        if (owner := self._owners.get(name) or await self._find_owner(name)) == self.members.address:
            return await method(await self._methods[method.__qualname__][1](name), *args)
        answer = self._rpc.request(owner, method.__qualname__, name, serialization.encode(args))
        try:
            response = await asyncio.wait_for(answer, ANSWER_SECONDS)
        except TimeoutError:
            raise OwnerChanged from None
        if response.refusal:
            raise errors.of_kind(*response.refusal)
        return serialization.result(method, response.result)

    async def _serve(self, request: Request) -> Raw:
        is_doubtful = self._owners.get(request.name) != self.members.address
        if self.is_leaving or not await self.owns(request.name, afresh=is_doubtful):
            raise OwnerChanged
        method, find = self._methods[request.method]
        arguments = serialization.arguments(method, request.arguments)
        return serialization.encode(await method(await find(request.name), *arguments))

    async def _find_owner(self, name: str) -> str:
        async def claim() -> str:
            self._to_release.discard(name)
            try:
                owner = await self._database.write(owners.claim, name, self.members.address)
            except WriteConflict:  # the others have dropped this process, and its heartbeat joins again
                await self.members.heartbeat()
                owner = await self._database.write(owners.claim, name, self.members.address)
            if len(self._owners) > MOST_REMEMBERED:
                self._owners.clear()
            self._owners[name] = owner
            return owner

        return await self._tasks.share(name, claim)

    async def _write_releases(self) -> None:
        if names := set(self._to_release):
            await self._database.write(owners.release, names, self.members.address)
            self._to_release -= names

    def _lose_everything(self, trouble: str) -> None:
        self._owners.clear()
        self._on_trouble(trouble)


def _transport_for(database: Database) -> Transport:
    if database.file:
        return LoopbackTransport(database.file)
    from bigboard.studio.cluster.postgres_transport import PostgresTransport  # psycopg is an extra

    return PostgresTransport(database)
