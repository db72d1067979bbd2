"""The rooms that this process owns, loaded when they are wanted and unloaded when they are idle."""

import contextlib
import math

from bigboard.engine.errors import Refusal
from bigboard.studio.async_tools import Tasks, in_thread
from bigboard.studio.cluster.ownership import Cluster
from bigboard.studio.commands.upkeep import GiveTimeBack
from bigboard.studio.model.errors import Damaged, NoSuchRoom, NotStored, OwnerChanged, TooMany
from bigboard.studio.model.senders import STUDIO
from bigboard.studio.model.sources import Sources
from bigboard.studio.room.room import Room
from bigboard.studio.runtime.clock import Clock
from bigboard.studio.runtime.live_room import LiveRoom, Services
from bigboard.studio.runtime.room_writer import RoomWriter
from bigboard.studio.store import episodes, receipts
from bigboard.studio.store.database import Database
from bigboard.voice.speaker import Speaker

IDLE_SECONDS = 600
BRIEF_IDLE_SECONDS = 15
MOST_LOADED = 2000
MOST_TRIES_LOADED = 1000
"""Anyone can start a try at a challenge, so the rest are kept for the host's own rooms."""
NO_SUCH_ROOM = (
    "There is no room with that code, or its show is long over. Check the letters, or ask for a link."
)


class RoomRegistry:
    def __init__(self, database: Database, cluster: Cluster, clock: Clock, sources: Sources) -> None:
        self._database, self._cluster, self._clock, self._sources = database, cluster, clock, sources
        self.tasks, self.speaker = Tasks(), Speaker()
        self._services = Services(clock, sources, self.tasks, self.speaker, self._reload)
        self.loaded: dict[str, LiveRoom] = {}
        self.off_since: float | None = None
        """When the last outage began. While it is set, a game by post gets that time back as it loads."""

    async def find(self, code: str) -> LiveRoom:
        """A room that this process owns."""
        return self.loaded.get(code) or await self.tasks.share(code, lambda: self._load(code))

    async def unload_deleted(self, code: str) -> None:
        with contextlib.suppress(NoSuchRoom):
            await self.find(code)  # it may be loading just now
        self._unload(code, is_deleted=True)

    def note_an_outage(self, failure: NotStored) -> None:
        if self.off_since is None and not isinstance(failure, Damaged):
            self.off_since = self._clock.now()

    def suspend_all(self, trouble: str) -> None:
        self.note_an_outage(NotStored(trouble))
        for live in self.loaded.values():
            live.suspend(trouble, self._clock.now())

    def evict_idle_rooms(self, *, all_of_them: bool = False) -> None:
        now = self._clock.now()
        for code, live in list(self.loaded.items()):
            is_brief = live.room.log.status == "finished" or live.room.record.setup.challenge
            patience = BRIEF_IDLE_SECONDS if is_brief else IDLE_SECONDS
            if live.is_idle and (all_of_them or live.last_used + patience < now):
                self._unload(code)

    async def close(self) -> None:
        """Finish the commits that are under way, and start no more."""
        while self.loaded or self.tasks:
            for code in list(self.loaded):
                self._unload(code)
            await self.tasks.settled()
        await self.speaker.close()

    def _unload(self, code: str, *, is_deleted: bool = False) -> None:
        if live := self.loaded.pop(code, None):
            live.close(is_deleted=is_deleted)
            if live.suspended_at is not None and live.room.settings.by_post:
                self.off_since = min(self.off_since or math.inf, live.suspended_at)
        self._cluster.release([code])

    async def _reload(self, code: str) -> None:
        if (old := self.loaded.get(code)) and old.suspended_at is not None:
            await self.tasks.share(code, lambda: self._load(code, old))

    async def _load(self, code: str, old: LiveRoom | None = None) -> LiveRoom:
        try:
            live = await self._from_the_store(code, old)
        except NotStored as failure:
            self.note_an_outage(failure)
            raise
        except Refusal as refusal:
            self._unload(code, is_deleted=isinstance(refusal, NoSuchRoom))
            raise
        self.loaded[code] = live
        if old:
            old.close()
        return live

    async def _from_the_store(self, code: str, old: LiveRoom | None) -> LiveRoom:
        if len(self.loaded) >= MOST_LOADED and not old:
            self.evict_idle_rooms(all_of_them=True)
        if len(self.loaded) >= MOST_LOADED and not old:
            raise TooMany(f"The studio is full, with {MOST_LOADED:,} rooms in use. Try again in a while.")
        await self._check_ownership(code, afresh=bool(old))
        record, kept = await self._database.read(
            lambda db: (episodes.load(db, code), receipts.of_episode(db, code))
        )
        if record is None:
            raise NoSuchRoom(NO_SUCH_ROOM)
        if record.setup.challenge and not old:
            self._check_room_for_a_try()
        # A suspended room goes on from where it stood, unless another owner has taken it further.
        since = old.suspended_at if old else None
        since = since and max([since, *(one.at for one in record.entries[-1:])])
        room = await in_thread(Room, record, since or self._clock.now(), self._sources)
        await self._check_ownership(code, afresh=False)  # it may have been lost meanwhile
        if self.off_since is not None and room.settings.by_post:
            since = min(self.off_since, since or math.inf)
        revision = old.subscribers.revision if old else 0
        live = LiveRoom(room, RoomWriter(self._database, room, kept), self._services, revision)
        if since is not None:
            try:  # before anything else, or a deadline that has passed would be enforced
                await live.send(GiveTimeBack(since=since), STUDIO, None)
            except Exception:
                live.close()
                raise
        return live

    def _check_room_for_a_try(self) -> None:
        if sum(bool(one.room.record.setup.challenge) for one in self.loaded.values()) >= MOST_TRIES_LOADED:
            raise TooMany(
                f"{MOST_TRIES_LOADED:,} people are playing challenges just now. Try again in a minute."
            )

    async def _check_ownership(self, code: str, *, afresh: bool) -> None:
        if not await self._cluster.owns(code, afresh=afresh):
            raise OwnerChanged
