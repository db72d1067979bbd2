"""Loads games by post when their deadlines pass, and gives back the time for which the studio was off."""

import asyncio
import logging

from bigboard.engine.errors import Refusal
from bigboard.studio.commands.upkeep import GiveTimeBack, Wake
from bigboard.studio.model.errors import Damaged, NotStored
from bigboard.studio.model.senders import STUDIO
from bigboard.studio.runtime.studio import Studio
from bigboard.studio.store import deadlines

ROUND_SECONDS = 60.0
_log = logging.getLogger(__name__)


class DeadlineScheduler:
    def __init__(self, studio: Studio) -> None:
        self._studio, self._registry, self._database = studio, studio.registry, studio.database

    async def start(self) -> None:
        """Before any room is loaded."""
        self._registry.off_since = await self._database.read(deadlines.last_served)
        await self._round()
        self._studio.periodic.every(ROUND_SECONDS, self._round)

    async def mark_served(self) -> None:
        """A crash loses the time since this was last done, which is then given back too."""
        if self._registry.off_since is None:
            await self._database.write(deadlines.mark_served, self._studio.clock.now())

    async def _round(self) -> None:
        registry, before = self._registry, self._studio.clock.now()
        if self._studio.clock.catch_up():  # the machine has been asleep
            registry.off_since, give_back = registry.off_since or before, GiveTimeBack(since=before)
            # With no await since the jump, or a room could find that its deadline had passed.
            sent = [live.enqueue(give_back, STUDIO, None) for live in registry.loaded.values()]
            await asyncio.gather(*sent, return_exceptions=True)
        registry.evict_idle_rooms()
        try:
            off_since, due = registry.off_since, await self._database.read(deadlines.by_room)
            for code, due_at in due.items():
                if off_since is not None or due_at <= self._studio.clock.now():
                    await self._wake(code, off_since)
            if registry.off_since == off_since:
                registry.off_since = None
            if due:
                await self.mark_served()
        except NotStored as failure:
            registry.note_an_outage(failure)

    async def _wake(self, code: str, off_since: float | None) -> None:
        """A room that loads here gets its time back as it does. Another owner has to be told."""
        rooms = self._studio.rooms
        try:
            is_told = off_since is not None and not await rooms.is_here(code)
            await rooms.send(code, GiveTimeBack(since=off_since or 0.0) if is_told else Wake())
        except Refusal as refusal:
            if isinstance(refusal, NotStored) and not isinstance(refusal, Damaged):
                raise
            _log.error("Room %s could not be loaded: %s", code, refusal)  # which must not hold up the rest
