"""A room that is awake: changes are made one at a time, stored, and only then shown."""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Coroutine
from itertools import zip_longest
from typing import Any, TypeVar

import msgspec

from bigboard.engine.episode import public_log
from bigboard.engine.errors import Refusal
from bigboard.engine.seats import Seat
from bigboard.studio.model import seasons
from bigboard.studio.model.record import Interrupted, Recast, Record, Status
from bigboard.studio.room.bookmark import Bookmark
from bigboard.studio.room.following import follow
from bigboard.studio.room.gestures import Called, Gesture
from bigboard.studio.room.room import Room
from bigboard.studio.room.roster import Viewer
from bigboard.studio.room.script_runner import Sources
from bigboard.studio.runtime import coaching
from bigboard.studio.runtime.clock import Alarm, Clock
from bigboard.studio.runtime.subscribers import Frame, Screens
from bigboard.studio.store import Changes, NotStored, Store, WriteConflict
from bigboard.studio.store.intercom import Word

T = TypeVar("T")
Deed = Callable[[Room, float], T]

RETRY_SECONDS = 2.0
MOST_RACES = 20
DEFERENCE = 0.25
"""Bots and deadlines are left for this long to the server that wrote last, so that the two seldom race."""
MURMUR_SECONDS = 1.0
"""How late the screens may hear of a quiet change to the people."""
_log = logging.getLogger(__name__)


class NoSuchRoom(Refusal):
    pass


class LiveRoom:
    def __init__(
        self, record: Record, store: Store, clock: Clock, sources: Sources, down_since: float | None = None
    ) -> None:
        self.room, self.screens = Room(record, clock.now(), sources), Screens(clock)
        self.last_used = clock.now()
        self.is_deleted = False
        self._stored = record.copy()
        self._store, self._clock, self._sources = store, clock, sources
        self._lock = asyncio.Lock()
        self._alarm: Alarm | None = None
        self._murmur: Alarm | None = None
        self._tasks: set[asyncio.Task[Any]] = set()
        self._review: asyncio.Future[dict[Seat, Any]] | None = None
        self._patience = 0.0
        self._filed: tuple[Status, float | None] | None = None
        self._down_since = down_since if self.room.calendar.is_kept else None
        self._publish()

    # Changing

    async def act(self, deed: Deed[T], *, quietly: bool = False) -> T:
        """Do something to the room, and return once it is stored. A refusal changes nothing.

        What is done `quietly` wakes no screen, unless the show moves on: a crowd would wake each other.
        """
        # A caller that hangs up must not leave a change half made.
        return await asyncio.shield(self._spawn(self._act(deed, quietly)))

    async def gesture(self, gesture: Gesture) -> None:
        await self.act(gesture, quietly=isinstance(gesture, Called))
        await self._store.tell([Word(self._stored.code, gesture)])

    def hear(self, word: Word) -> None:
        """From another server."""
        if word.gesture is None:
            self._spawn(self.catch_up(everyone=word.code != self._stored.code))
        else:
            gesture = msgspec.convert(word.gesture, Gesture)
            self._spawn(self._act(gesture, quietly=isinstance(gesture, Called)))

    async def catch_up(self, *, everyone: bool = False) -> None:
        """Take in what other processes have stored. With the database down, what is known will do."""
        if self._has_company:
            async with self._lock:
                with contextlib.suppress(NotStored):
                    await self._follow(everyone)

    # Looking

    async def view(self, viewer: Viewer) -> bytes:
        return self.view_at_once(viewer) or await self.look(lambda room: self.screens.view(room, viewer))

    def view_at_once(self, viewer: Viewer) -> bytes | None:
        """There is none in the middle of a change."""
        return None if self._lock.locked() else self.screens.view(self._open_room(), viewer)

    async def aired(self) -> tuple[Record, int]:
        """The record as it is stored, and how many of its events are public."""
        return await self.look(lambda room: (room.record.copy(), len(room.broadcast.aired)))

    async def look(self, at: Callable[[Room], T]) -> T:
        """At the room as it is stored, and never half way through a change."""
        async with self._lock:
            return at(self._open_room())

    async def log(self) -> bytes:
        return await self.look(
            lambda room: msgspec.json.encode(public_log(room.record.seed, room.broadcast.aired))
        )

    async def review(self) -> dict[Seat, Any]:
        async with self._lock:
            self._review = self._review or coaching.review(self._open_room())
        return await asyncio.shield(self._review)

    # Ending

    @property
    def is_idle(self) -> bool:
        """A deadline by post is in the store too, where the night watch finds it."""
        is_in_use = self.screens.watchers or self._tasks
        return not is_in_use and (self._alarm is None or self.room.calendar.is_kept)

    async def settled(self) -> None:
        """Wait for every change that is under way."""
        while self._tasks:
            await asyncio.wait(self._tasks)

    def sleep(self) -> None:
        self._wake_at(None)

    async def shut(self) -> None:
        """The episode has been deleted, and whoever is still here is told so."""
        async with self._lock:
            self._shut()

    def _shut(self) -> None:
        self.is_deleted = True
        self.sleep()
        self.screens.refresh()

    def _open_room(self) -> Room:
        if self.is_deleted:
            raise NoSuchRoom("The host has deleted this episode. Ask for the code of another.")
        self.last_used = self._clock.now()
        return self.room

    # One change

    @property
    def _has_company(self) -> bool:
        """By post, `bigboard post` may move too."""
        return self._store.is_shared or self.room.calendar.is_kept

    def _spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._finish)
        return task

    def _finish(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, Refusal):
            _log.error("Room %s failed", self._stored.code, exc_info=error)

    async def _act(self, deed: Deed[T], quietly: bool) -> T:
        # A buzz is timed from when it arrived, not from when the commit before it was done.
        arrived = self._clock.now()
        async with self._lock:
            try:
                return await self._win_the_race(deed, arrived, quietly)
            except NotStored as failure:
                is_old_news = self.screens.trouble == str(failure)
                self._down_since, self.screens.trouble = self._down_since or arrived, str(failure)
                self.screens.forget()
                self._publish(quietly=is_old_news, has_changed=False)
                raise

    async def _win_the_race(self, deed: Deed[T], arrived: float, quietly: bool) -> T:
        for _ in range(MOST_RACES):
            try:
                if self._down_since is not None:
                    await self._recover(self._down_since)
                return await self._commit(deed, arrived, quietly)
            except WriteConflict:
                await self._follow()
            except Refusal as refusal:
                if isinstance(refusal, NotStored) or not (self._has_company and await self._follow()):
                    raise
        return await self._commit(deed, arrived, quietly)

    async def _recover(self, since: float) -> None:
        await self._commit(lambda room, now: room.enter(Interrupted(since), now), self._clock.now(), True)
        self._down_since = self.screens.trouble = None
        self._publish()

    async def _commit(self, deed: Deed[T], arrived: float, quietly: bool) -> T:
        room, now = self._open_room(), self._clock.now()
        turn, bookmark = room.turn, Bookmark(room)
        try:
            result = deed(room, arrived)
            room.tick_or_stall(now)
            quietly = quietly and room.turn is turn and len(room.broadcast.aired) == bookmark.aired
            # Drawn now, while the room is in the processor's cache. Nobody sees it until it is stored.
            frame = Frame.of(room) if self.screens.watching and not quietly else None
            has_changed = await self._save(now)
        except Exception as error:
            if isinstance(error, NotStored) or not isinstance(error, Refusal) or room.record != self._stored:
                self.room = Room(self._stored.copy(), now, self._sources, bookmark.aired)
                bookmark.turn_back(self.room, now)
            raise
        self._publish(quietly, has_changed, frame)
        return result

    async def _save(self, now: float) -> bool:
        """Return whether there was anything to save."""
        record, stored, people = self.room.record, self._stored, []
        if record.people != stored.people:
            people = [new for new, old in zip_longest(record.people, stored.people) if new is not old]
            self.room.enter(Recast(tuple(person.number for person in people)), now)
        if entries := record.entries[len(stored.entries) :]:
            status, was = record.status, stored.status
            handover = seasons.handover(record) if status != was else None
            due_at = self.room.calendar.due_at
            refile = (status, due_at) != self._filed
            await self._store.save(
                Changes(record.code, status, people, len(stored.entries), entries, handover, due_at, refile)
            )
            self._filed, self._patience = (status, due_at), 0.0
            stored.people[:] = record.people
            stored.entries += entries
            if status != was:
                _log.info("Room %s is %s: %s", record.code, status, record.setup.title)
        return bool(entries)

    async def _follow(self, everyone: bool = False) -> bool:
        """Return whether there was anything new."""
        news = await self._store.news(self._stored.code, len(self._stored.entries), everyone=everyone)
        if news is None:
            self._shut()
        if not (news and (news.entries or news.people)):
            return False
        follow(self.room, news, self._clock.now())
        self._filed = None
        outages = (entry.input.since for entry in news.entries if isinstance(entry.input, Interrupted))
        if any(since <= (self._down_since or since) for since in outages):
            self._down_since = self.screens.trouble = None
        self._stored, self._patience = self.room.record.copy(), DEFERENCE * self._store.is_shared
        is_a_crowd_coming_in = self.room.roster.is_a_crowd and all(
            isinstance(one.input, Recast) for one in news.entries
        )
        self._publish(is_a_crowd_coming_in)
        return True

    # Showing it

    def _refresh(self, frame: Frame | None = None) -> None:
        if self._murmur:
            self._murmur.cancel()
        self._murmur = None
        self.screens.refresh(frame)

    def _publish(self, quietly: bool = False, has_changed: bool = True, frame: Frame | None = None) -> None:
        if not quietly:
            self._refresh(frame)
        elif has_changed:
            self.screens.forget()
            self._murmur = self._murmur or self._clock.alarm(
                self._clock.now() + MURMUR_SECONDS, self._refresh
            )
        if turn := coaching.is_wanted(self.room):
            coaching.advise(self.room, turn).add_done_callback(lambda _: self.screens.refresh())
        is_down = self._down_since is not None
        self._wake_at(self._clock.now() + RETRY_SECONDS if is_down else self.room.next_due(self._patience))

    def _wake_at(self, time: float | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None if time is None else self._clock.alarm(time, self._ring)

    def _ring(self) -> None:
        self._spawn(self._act(lambda room, now: None, quietly=True))
