"""The studio as a whole: it opens rooms, finds them again, and knows whose token is whose."""

import asyncio
import dataclasses
import logging
import secrets
from collections.abc import Sequence
from itertools import count

from msgspec.structs import replace

from bigboard.engine import registry
from bigboard.engine.chance import SEED_BYTES
from bigboard.engine.errors import BadInput, Refusal, WrongTime
from bigboard.studio.model import seasons, tokens
from bigboard.studio.model.record import Person, Record, Setup
from bigboard.studio.model.seasons import Season
from bigboard.studio.room.booking import Booking, warnings
from bigboard.studio.room.roster import Viewer
from bigboard.studio.room.script_runner import Sources
from bigboard.studio.runtime.clock import Clock
from bigboard.studio.runtime.live_room import LiveRoom, NoSuchRoom
from bigboard.studio.runtime.periodic_tasks import PeriodicTasks
from bigboard.studio.store import NotStored, Store
from bigboard.studio.store.database import Damaged
from bigboard.studio.store.intercom import EVERY_ROOM, Word

__all__ = ["NoSuchRoom", "Studio", "TooMany", "UnknownToken"]

IDLE_SECONDS = 600
FINISHED_IDLE_SECONDS = 15
MOST_AWAKE = 2000
_log = logging.getLogger(__name__)


class TooMany(Refusal):
    pass


class UnknownToken(Refusal):
    pass


class Studio:
    def __init__(self, store: Store, clock: Clock, key: str, sources: Sources) -> None:
        self.store, self.clock = store, clock
        self.sources = dataclasses.replace(sources, is_shared=store.is_shared)
        self._key_hash = tokens.hashed(key)
        self._awake: dict[str, LiveRoom] = {}
        self._waking: dict[str, asyncio.Task[LiveRoom]] = {}
        self.down_since: float | None = None
        """Since when rooms that were asleep could not be woken. The night watch gives that time back."""
        self.off_since: float | None = None
        """Set while the night watch gives back time that the studio was off. A room gets it on waking."""
        self.rounds = PeriodicTasks(clock)
        self.paperwork = asyncio.Lock()
        """Held to open a room or to delete from history, so that no new room copies what is being deleted."""

    def is_key(self, token: str) -> bool:
        return secrets.compare_digest(tokens.hashed(token), self._key_hash)

    def mark(self, of: str) -> str:
        """Tells one device or address from another. Without the studio key, it cannot be traced back."""
        return tokens.hashed(f"{self._key_hash} {of}")[:16] if of else ""

    def viewer(self, live: LiveRoom, token: str | None, at_console: bool = False) -> Viewer:
        """The studio key is host of every room, so a host can always get back in."""
        if token is None:
            return Viewer()
        token_hash = tokens.hashed(token)
        if token_hash in (self._key_hash, live.room.record.host_token_hash):
            return Viewer(is_host=True, at_console=at_console)
        if person := live.room.roster.holder_of(token_hash):
            return Viewer(person)
        raise UnknownToken("That token is not for this room. Join the room again.")

    async def open_room(self, booking: Booking) -> tuple[str, str]:
        """Return the new room's code and its host's token."""
        token, season = tokens.new_token(), None
        if booking.season is not None:
            season = await self.store.season(seasons.checked_name(booking.season))
            if season and not booking.edition:
                booking = dataclasses.replace(
                    booking, edition=season.edition if booking.show == season.show else None
                )
        setup = await asyncio.to_thread(booking.setup, self.sources.catalog)
        async with self.paperwork:
            return await self._open(setup, tokens.hashed(token), booking.season, booking=booking), token

    async def open_sequel(self, live: LiveRoom) -> str:
        """The next episode is a new room, with a new seed, the same settings and the same host."""
        async with self.paperwork:
            room = live.room
            if room.status != "finished":
                raise WrongTime("This episode is not over yet. Finish it first.")
            if room.sequel:
                return room.sequel
            setup = replace(
                room.record.setup,
                pace=room.broadcast.pace,
                options=room.floor.options,
                by_post=room.calendar.is_kept,
                barred=tuple(sorted(room.roster.barred)),
                variety=secrets.randbelow(10_000),
            )
            season = setup.season.name if setup.season else None
            code = await self._open(setup, room.record.host_token_hash, season, room.record.people)
            await self.store.post.carry_channel(room.record.code, code)
            await live.act(lambda room, now: room.announce_sequel(room.sequel or code, now))
            if live.room.sequel != code:  # another server was asked too, and was quicker
                await self.store.delete([code])
            return live.room.sequel or code

    async def room(self, code: str) -> LiveRoom:
        live = await self._awoken(code.strip().upper())
        await live.catch_up()
        return await self._awoken(live.room.record.code) if live.is_deleted else live

    def hear(self, word: Word) -> None:
        """From another server. A room that is asleep here reads the news when it wakes."""
        for code in list(self._awake | self._waking) if word.code == EVERY_ROOM else [word.code]:
            if code in self._awake:
                self._awake[code].hear(word)
            elif waking := self._waking.get(code):
                waking.add_done_callback(lambda _: self.hear(word))

    async def wake(self, code: str) -> None:
        """Have a room do whatever has come due."""
        await (await self._awoken(code)).act(lambda room, now: None)

    async def _awoken(self, code: str) -> LiveRoom:
        if (live := self._awake.get(code)) and not live.is_deleted:
            live.last_used = self.clock.now()
            return live
        if code not in self._waking:
            self._waking[code] = asyncio.create_task(self._wake_up(code))
        return await asyncio.shield(self._waking[code])

    async def _wake_up(self, code: str) -> LiveRoom:
        try:
            record = await self.store.load(code) if code.isascii() and code.isalpha() else None
        except NotStored as failure:
            self.note_an_outage(failure)
            raise
        finally:
            del self._waking[code]
        if record is None:
            raise NoSuchRoom("There is no room with that code. Check the letters on the television.")
        if len(self._awake) >= MOST_AWAKE:
            self.put_idle_rooms_to_sleep(all_of_them=True)
        if len(self._awake) >= MOST_AWAKE:
            raise TooMany(f"The studio is full, with {MOST_AWAKE:,} rooms in use. Try again in a while.")
        live = self._awake[code] = LiveRoom(record, self.store, self.clock, self.sources, self.down_since)
        if (since := self.off_since) is not None:  # at once, or a deadline that has passed would ring first
            await live.act(lambda room, now: room.calendar.give_back(since, now))
        return live

    def note_an_outage(self, failure: NotStored) -> None:
        if not isinstance(failure, Damaged):
            self.down_since = self.down_since or self.clock.now()

    @property
    def awake(self) -> list[LiveRoom]:
        return [live for live in self._awake.values() if not live.is_deleted]

    async def shut_room(self, code: str) -> None:
        """Send away the screens of a room that has been deleted."""
        if live := self._awake.pop(code, None):
            await live.shut()

    async def settled(self) -> None:
        await self.rounds.settled()
        for live in self.awake:
            await live.settled()

    async def close(self) -> None:
        await self.rounds.close()
        for live in self.awake:
            await live.settled()
            live.sleep()
        self.store.close()

    async def _open(
        self,
        setup: Setup,
        host_token_hash: str,
        season_name: str | None,
        last_cast: Sequence[Person] = (),
        booking: Booking | None = None,
    ) -> str:
        champion = None
        if registry.programme(setup.programme).has_seasons:
            season = await self._season(setup, season_name)
            last_cast = await self.store.people(season.last_episode) if season.last_episode else ()
            if booking and booking.joins_a_season:
                season, last_cast = booking.under_way(season)
            setup, champion = replace(setup, season=season.start()), season.champion
        setup = replace(setup, warnings=await asyncio.to_thread(warnings, setup, self.sources.catalog))
        expected = seasons.line_up(last_cast, champion, with_links=setup.by_post)
        for clashes in count():
            # Codes are never used twice, so they grow a letter when the short ones run low.
            code = tokens.new_code(tokens.CODE_LENGTH + clashes // 3)
            record = Record(code, setup, secrets.token_bytes(SEED_BYTES), host_token_hash, expected)
            if await self.store.create(record, self.clock.now()):
                break
        _log.info("Room %s is open: %s", code, setup.title)
        return code

    async def _season(self, setup: Setup, name: str | None) -> Season:
        """A season is first stored when its first episode ends."""
        if name is None:
            return Season(await self._unused_season_name(), setup.show, setup.edition)
        name = seasons.checked_name(name)
        season = await self.store.season(name) or Season(name, setup.show, setup.edition)
        if (season.show, season.edition) != (setup.show, setup.edition):
            theirs = " ".join(filter(None, (season.show, season.edition)))
            raise BadInput(f"{season.name} is a season of {theirs}. Play that, or choose another name.")
        return season

    async def _unused_season_name(self) -> str:
        """It is long, since a season whose first episode is still playing cannot be looked up."""
        while await self.store.season(name := f"Season {tokens.new_code()}-{tokens.new_code()}"):
            pass
        return name

    def put_idle_rooms_to_sleep(self, *, all_of_them: bool = False) -> None:
        now = self.clock.now()
        for code, live in [(code, live) for code, live in self._awake.items() if live.is_idle]:
            is_done_with = live.room.status == "finished" or not self.store.is_ours(code)
            if (
                all_of_them
                or live.last_used + (FINISHED_IDLE_SECONDS if is_done_with else IDLE_SECONDS) < now
            ):
                self._awake.pop(code).sleep()
