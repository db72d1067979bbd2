"""Commits what is new in a room's record, and keeps a copy of what has been committed."""

import logging
from collections.abc import Iterable

from msgspec.structs import replace

from bigboard.studio.model import seasons
from bigboard.studio.model.log import Entry, Recast
from bigboard.studio.model.receipts import Receipt
from bigboard.studio.room.room import Room
from bigboard.studio.store.database import Database
from bigboard.studio.store.episodes import Changes

_log = logging.getLogger(__name__)


class RoomWriter:
    def __init__(self, database: Database, room: Room, receipts: Iterable[Receipt]) -> None:
        self._database, self.committed = database, room.record.copy()
        self._status, self._wake_at = room.log.status, room.timer.wake_at
        self.receipts = {receipt.key.id: receipt for receipt in receipts}
        self._new_receipts: list[Receipt] = []

    def add_receipt(self, receipt: Receipt) -> None:
        """It is committed with the entries of its command, so a repeat always learns the truth."""
        self.receipts[receipt.key.id] = receipt
        self._new_receipts.append(receipt)

    async def commit(self, room: Room, now: float) -> list[Entry]:
        """Return the entries that were new."""
        record, first = room.record, len(self.committed.entries)
        entries, receipts, self._new_receipts = record.entries[first:], self._new_receipts, []
        if not (entries or receipts):
            return []
        numbers = {number for one in entries if isinstance(one.input, Recast) for number in one.input.people}
        people, status, wake_at = (
            [room.roster[number] for number in numbers],
            room.log.status,
            room.timer.wake_at,
        )
        handover = seasons.handover(record) if status != self._status else None
        updates_status = (status, wake_at) != (self._status, self._wake_at)
        notes = [*record.notes] if record.notes != self.committed.notes else []
        changes = Changes(
            record.code,
            status,
            people,
            first,
            entries,
            handover,
            wake_at,
            updates_status,
            receipts,
            now,
            notes,
        )
        if record.setup.challenge and status == "finished" != self._status:
            changes = replace(
                changes, winnings=sum(paid.amount for one in record.events for paid in one.money)
            )
        await self._database.save(changes)
        if status != self._status:
            _log.info("Room %s is %s: %s", record.code, status, record.setup.title)
        self._status, self._wake_at = status, wake_at
        self.committed.entries += entries
        self.committed.notes = notes or self.committed.notes
        if people:
            self.committed.people[:] = record.people
        return entries
