"""All that the studio asks of its database."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress

from sqlalchemy import URL

from bigboard.studio.model.record import Person, Record
from bigboard.studio.model.seasons import Appearance, Season
from bigboard.studio.model.summaries import Search, Summary
from bigboard.studio.pigeonholes import Pigeonholes
from bigboard.studio.store import episodes, history, seasons
from bigboard.studio.store.database import Database, NotStored, WriteConflict
from bigboard.studio.store.episodes import Changes, Listing, News
from bigboard.studio.store.group_commit import GroupCommit
from bigboard.studio.store.intercom import Ear, Intercom, Word, WorkersIntercom
from bigboard.studio.store.post import PostTables
from bigboard.studio.store.postgres_intercom import PostgresIntercom
from bigboard.studio.store.traces import scrub


class Store:
    def __init__(self, url: str | URL, pigeonholes: Pigeonholes | None = None) -> None:
        """The pigeonholes lead to the studio's other workers, if it has any."""
        self._db = database = Database(url)
        self.url, self.file = database.url, database.file
        self.post = PostTables(database)
        self._scribe = GroupCommit(self._commit)
        self._intercom, self._pigeonholes = _intercom_for(database, pigeonholes), pigeonholes

    # Rooms

    async def create(self, record: Record, now: float) -> bool:
        """Store a new room, unless its code is taken."""
        try:
            await self._db.write(lambda db: episodes.create(db, record, now))
        except WriteConflict:
            return False
        return True

    async def save(self, changes: Changes) -> None:
        try:
            await self._scribe.save(changes)
        except NotStored as failure:
            # A connection can be lost between a commit and the word that it was made.
            if isinstance(failure, WriteConflict) or not (self.is_shared and await self._has(changes)):
                raise

    async def _has(self, changes: Changes) -> bool:
        with suppress(NotStored):
            news = await self.news(changes.code, changes.first_entry)
            ours = [(entry.at, entry.input) for entry in changes.entries]
            return bool(news and [(entry.at, entry.input) for entry in news.entries][: len(ours)] == ours)
        return False

    async def load(self, code: str) -> Record | None:
        return await self._db.read(lambda db: episodes.load(db, code))

    async def news(self, code: str, first: int, *, everyone: bool = False) -> News | None:
        return await self._db.read(lambda db: episodes.news(db, code, first, everyone))

    async def unfinished(self, most: int) -> list[Listing]:
        """Episodes that can be resumed, newest first."""
        return await self._db.read(lambda db: episodes.unfinished(db, most))

    async def season(self, name: str) -> Season | None:
        return await self._db.read(lambda db: seasons.load(db, name))

    async def people(self, code: str) -> list[Person]:
        return await self._db.read(lambda db: history.cast(db, code))

    # Other servers

    @property
    def is_shared(self) -> bool:
        return self._intercom.is_shared

    def is_ours(self, code: str) -> bool:
        """Of a studio's workers, only one keeps a room's deadlines, since only it knows who was refused."""
        return self._pigeonholes is None or self._pigeonholes.is_ours(code)

    def listen(self, hear: Ear) -> None:
        self._intercom.listen(hear)

    async def tell(self, words: Iterable[Word]) -> None:
        await self._intercom.say(list(words))

    # History

    async def seasons(self, most: int) -> list[tuple[Season, list[Appearance], str | None]]:
        return await self._db.read(lambda db: seasons.latest(db, most), at_length=True)

    async def history(
        self, search: Search, skip: int = 0, most: int | None = None
    ) -> tuple[list[Summary], int]:
        return await self._db.read(lambda db: history.page(db, search, skip, most), at_length=True)

    async def codes_of_season(self, name: str) -> Sequence[str]:
        return await self._db.read(lambda db: history.codes_of_season(db, name), at_length=True)

    async def prequels(self, code: str) -> Sequence[str]:
        return await self._db.read(lambda db: history.prequels(db, code), at_length=True)

    async def abandoned(self, since: float) -> list[str]:
        return await self._db.read(lambda db: history.abandoned(db, since), at_length=True)

    async def delete(self, codes: Collection[str]) -> int:
        deleted = await self._db.write(lambda db: history.delete_episodes(db, codes))
        await self.tell(map(Word, codes))
        return deleted

    async def erase_name(self, name: str) -> tuple[str, int]:
        return await self._db.write(lambda db: history.erase_name(db, name))

    async def scrub(self, *, names: bool = False) -> bool:
        """Clear what was deleted out of SQLite's files, and say whether that worked."""
        file = self.file
        return file is None or await self._db.between_writes(lambda: scrub(file, names))

    def close(self) -> None:
        self._intercom.hang_up()
        self._db.close()

    async def _commit(self, batch: Sequence[Changes]) -> None:
        await self._intercom.commit(lambda db: episodes.save(db, batch), [Word(one.code) for one in batch])


def _intercom_for(database: Database, pigeonholes: Pigeonholes | None) -> Intercom:
    if database.file is None:
        return PostgresIntercom(database)
    return WorkersIntercom(database, pigeonholes) if pigeonholes else Intercom(database)
