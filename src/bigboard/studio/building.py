"""The studio as a whole: it opens rooms, finds them again, and knows whose token is whose."""

import asyncio
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from msgspec.structs import replace

from bigboard.engine import registry
from bigboard.engine.chance import SEED_BYTES
from bigboard.engine.errors import Refusal, WrongTime
from bigboard.engine.pace import Pace
from bigboard.studio import tokens
from bigboard.studio.clock import Clock
from bigboard.studio.floor import LIVE_DEADLINE, POST_DEADLINE
from bigboard.studio.live import LiveRoom
from bigboard.studio.record import Record, Setup
from bigboard.studio.roster import Viewer
from bigboard.studio.store import Store

IDLE_SECONDS = 600


class NoSuchRoom(Refusal):
    pass


class UnknownToken(Refusal):
    pass


@dataclass(frozen=True)
class Booking:
    """What a host asks for. `show` is the id of a show, or of one game."""

    show: str
    edition: str | None = None
    rules: Mapping[str, Any] = field(default_factory=dict)
    pace: Pace = Pace.RELAXED
    deadline_seconds: float | None = None
    untimed: bool = False
    bots: str = "casual"
    one_screen: bool = False

    def setup(self) -> Setup:
        programme = registry.programme(self.show, self.edition, self.rules)
        programme.bot(self.bots)
        usual_deadline = POST_DEADLINE if self.pace == Pace.POST else LIVE_DEADLINE
        return Setup(
            show=programme.show.id,
            show_title=programme.show.title,
            programme=programme.id,
            title=programme.title,
            edition=programme.edition,
            rules=programme.rules.model_dump(mode="json"),
            most_seats=programme.seating.most,
            pace=Pace(self.pace),
            deadline_seconds=None if self.untimed else self.deadline_seconds or usual_deadline,
            bots=self.bots,
            one_screen=self.one_screen,
            variety=secrets.randbelow(10_000),
        )


class Studio:
    def __init__(self, store: Store, clock: Clock, key: str) -> None:
        self.store, self.clock = store, clock
        self._key_hash = tokens.hashed(key)
        self._awake: dict[str, LiveRoom] = {}
        self._one_sequel_at_a_time = asyncio.Lock()

    def is_key(self, token: str) -> bool:
        return secrets.compare_digest(tokens.hashed(token), self._key_hash)

    def viewer(self, live: LiveRoom, token: str | None) -> Viewer:
        """The studio key is host of every room, so a host can always get back in."""
        if token is None:
            return Viewer()
        token_hash = tokens.hashed(token)
        if self.is_key(token) or secrets.compare_digest(token_hash, live.room.record.host_token_hash):
            return Viewer(is_host=True)
        if person := live.room.roster.holder_of(token_hash):
            return Viewer(person)
        raise UnknownToken("That token is not for this room. Join the room again.")

    async def open_room(self, booking: Booking) -> tuple[str, str]:
        """Return the new room's code and its host's token."""
        token = tokens.new_token()
        return await self._open(booking.setup(), tokens.hashed(token)), token

    async def open_sequel(self, live: LiveRoom) -> str:
        """The next episode is a new room, with a new seed, the same settings and the same host."""
        async with self._one_sequel_at_a_time:
            room = live.room
            if room.status != "finished":
                raise WrongTime("This episode is not over yet. Finish it first.")
            if room.sequel:
                return room.sequel
            setup = replace(room.record.setup, pace=room.broadcast.pace, variety=secrets.randbelow(10_000))
            code = await self._open(setup, room.record.host_token_hash)
            await live.act(lambda room, now: room.announce_sequel(code, now))
            return code

    async def room(self, code: str) -> LiveRoom:
        code = code.strip().upper()
        if code not in self._awake:
            record = await self.store.load(code) if code.isascii() and code.isalpha() else None
            if record is None:
                raise NoSuchRoom("There is no room with that code. Check the letters on the television.")
            if code not in self._awake:
                self._put_idle_rooms_to_sleep()
                self._awake[code] = LiveRoom(record, self.store, self.clock)
        return self._awake[code]

    async def settled(self) -> None:
        for live in list(self._awake.values()):
            await live.settled()

    async def close(self) -> None:
        for live in list(self._awake.values()):
            await live.close()
        self.store.close()

    async def _open(self, setup: Setup, host_token_hash: str) -> str:
        for clashes in count():
            # Codes are never used twice, so they grow a letter when the short ones run low.
            code = tokens.new_code(tokens.CODE_LENGTH + clashes // 3)
            record = Record(code, setup, secrets.token_bytes(SEED_BYTES), host_token_hash)
            if await self.store.create(record, self.clock.now()):
                break
        return code

    def _put_idle_rooms_to_sleep(self) -> None:
        since = self.clock.now() - IDLE_SECONDS
        for code in [code for code, live in self._awake.items() if live.is_idle and live.last_used < since]:
            del self._awake[code]
