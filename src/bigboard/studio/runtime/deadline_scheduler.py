"""Wakes sleeping rooms for their deadlines, and gives back the time for which the studio was off."""

import asyncio
import logging
from functools import partial

from bigboard.engine.errors import Refusal
from bigboard.studio.room.room import Room
from bigboard.studio.runtime.studio import Studio
from bigboard.studio.store import NotStored

ROUND_SECONDS = 60.0
_log = logging.getLogger(__name__)


class DeadlineScheduler:
    def __init__(self, studio: Studio) -> None:
        self._studio = studio

    async def come_on_duty(self) -> None:
        """Before any room is woken."""
        await self._make_up_for(off_since=await self._studio.store.post.last_on_air())
        self._studio.store.listen(self._studio.hear)
        self._studio.rounds.every(ROUND_SECONDS, self._round)

    async def sign_the_book(self) -> None:
        """A crash loses the time since this was last done, which is then given back too."""
        await self._studio.store.post.on_air(self._studio.clock.now())

    async def _round(self) -> None:
        studio, before = self._studio, self._studio.clock.now()
        if slept := studio.clock.catch_up():
            await self._make_up_for(before, slept)
        studio.put_idle_rooms_to_sleep()
        try:
            waiting = await studio.store.post.deadlines()
        except NotStored as failure:
            return studio.note_an_outage(failure)
        if waiting:
            await self.sign_the_book()
        for code in filter(studio.store.is_ours, waiting):
            if studio.down_since or waiting[code] <= studio.clock.now():
                await self._visit(code)
        studio.down_since = None
        for live in studio.awake:
            await live.catch_up()
        return None

    async def _make_up_for(self, off_since: float, slept: float = 0.0) -> None:
        studio, give_back = self._studio, partial(_give_back, off_since, slept)
        studio.off_since = off_since
        try:
            await asyncio.gather(*(live.act(give_back) for live in studio.awake), return_exceptions=True)
            for code in await studio.store.post.deadlines():
                await self._visit(code)
        finally:
            studio.off_since = None
        await self.sign_the_book()

    async def _visit(self, code: str) -> None:
        """One room's trouble must not keep the watch from the rest."""
        try:
            await self._studio.wake(code)
        except Refusal as refusal:
            _log.error("Room %s could not be woken: %s", code, refusal)


def _give_back(off_since: float, slept: float, room: Room, now: float) -> None:
    if room.calendar.is_kept:
        room.calendar.give_back(off_since, now)
    elif room.paused_at is None:
        room.stand_still(slept)
