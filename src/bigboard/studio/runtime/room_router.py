"""Reaches any room, whichever process owns it. Routes, sockets and the command line all come through here."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Iterable, Iterator
from typing import Concatenate, ParamSpec, TypeVar

from bigboard.studio.cluster.ownership import Cluster
from bigboard.studio.commands.base import Command
from bigboard.studio.model.errors import NoSuchRoom, NotStored, OwnerChanged
from bigboard.studio.model.receipts import RequestKey
from bigboard.studio.model.senders import STUDIO, Sender
from bigboard.studio.runtime.live_room import CommandResponse, LiveRoom
from bigboard.studio.runtime.room_registry import NO_SUCH_ROOM, RoomRegistry
from bigboard.studio.runtime.subscribers import OnView
from bigboard.studio.store import episodes, owners
from bigboard.studio.store.database import Database
from bigboard.studio.views.frame import View
from bigboard.studio.views.snapshot import Snapshot

T = TypeVar("T")
P = ParamSpec("P")

RETRY_SECONDS = 1.0


class RoomRouter:
    def __init__(self, database: Database, cluster: Cluster, registry: RoomRegistry) -> None:
        self._database, self._cluster, self._registry = database, cluster, registry
        live = LiveRoom
        cluster.expose_each(
            registry.find,
            live.send,
            live.view,
            live.snapshot,
            live.piece,
            live.has_aired,
            live.speech,
            live.review,
            live.comparison,
            live.time_a_round_trip,
        )
        cluster.expose(registry, RoomRegistry.unload_deleted)

    async def send(
        self, code: str, command: Command, sender: Sender = STUDIO, key: RequestKey | None = None
    ) -> CommandResponse:
        """Return once the command is stored. One that is forwarded may be sent twice, so it gets a key."""
        key = key or (None if await self.is_here(code) else RequestKey.unique())
        return await self.call(code, LiveRoom.send, command, sender, key)

    async def send_if_loaded(self, codes: Iterable[str], command: Command) -> None:
        """After a change to the tables, which any room that is loaded later will read for itself."""
        for code in await self._database.read(owners.owned) & set(codes):
            with contextlib.suppress(NoSuchRoom):
                await self.send(code, command)

    async def unload_deleted(self, codes: Iterable[str]) -> None:
        for code in await self._database.read(owners.owned) & set(codes):
            await self._cluster.call(code, RoomRegistry.unload_deleted, code)

    async def view(self, code: str, sender: Sender = STUDIO, after: int | None = None) -> View:
        """With `after`, wait a little for a later revision."""
        live = self._registry.loaded.get(code)
        if live and live.suspended_at is not None and not self._cluster.is_elsewhere(code):
            with contextlib.suppress(OwnerChanged):  # it can say what is wrong without the database
                return await live.view(sender, after)
        return await self.call(code, LiveRoom.view, sender, after)

    async def snapshot(self, code: str, sender: Sender = STUDIO) -> Snapshot:
        return await self.call(code, LiveRoom.snapshot, sender)

    async def watch(self, code: str, sender: Sender, seen: View, on_view: OnView) -> None:
        """Show each later view, until cancelled or refused. A room that is owned elsewhere is polled."""
        revision = seen.revision

        def pass_on(view: View) -> None:
            nonlocal seen, revision
            seen, revision = view, view.revision
            on_view(view)

        while True:
            try:
                if live := self._registry.loaded.get(code):
                    await live.watch(sender, pass_on, revision)
                elif (view := await self.view(code, sender, revision)).revision != revision:
                    pass_on(view)
            except OwnerChanged:
                await asyncio.sleep(0)
            except NotStored as failure:
                on_view(seen.in_trouble(str(failure)))
                revision = 0
                await asyncio.sleep(RETRY_SECONDS)

    async def call(
        self,
        code: str,
        method: Callable[Concatenate[LiveRoom, P], Awaitable[T]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        if not self._cluster.knows(code):
            await self.is_here(code)
        return await self._cluster.call(code, method, *args, **kwargs)

    async def is_open(self, code: str, since: float) -> bool:
        """Whether a room exists, and has not been over since before then."""
        if (live := self._registry.loaded.get(code)) and live.room.log.status != "finished":
            return True
        with self._noting_outages():
            return _is_a_code(code) and await self._database.read(episodes.is_open_to_its_code, code, since)

    async def is_sealed(self, code: str, now: float) -> bool:
        """Whether a room is a try at a challenge that is still open."""
        if (live := self._registry.loaded.get(code)) and not live.room.record.setup.challenge:
            return False
        with self._noting_outages():
            return await self._database.read(episodes.is_sealed, code, now)

    async def is_here(self, code: str) -> bool:
        """Whether this process owns a room. A wrong code claims nothing."""
        with self._noting_outages():
            if self._cluster.knows(code) or (
                _is_a_code(code) and await self._database.read(episodes.exists, code)
            ):
                return await self._cluster.owns(code)
        raise NoSuchRoom(NO_SUCH_ROOM)

    @contextlib.contextmanager
    def _noting_outages(self) -> Iterator[None]:
        try:
            yield
        except NotStored as failure:
            self._registry.note_an_outage(failure)
            raise


def _is_a_code(code: str) -> bool:
    return code.isascii() and code.isalpha()
