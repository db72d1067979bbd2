"""How much one address may do. The limits allow for a whole classroom behind one router."""

import asyncio
import re
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network, ip_address

from starlette.requests import HTTPConnection

from bigboard.studio.model.errors import TooMany
from bigboard.studio.runtime.clock import Clock

MOST_SOCKETS = 10_000
MOST_SOCKETS_AN_ADDRESS = 600
FREE_GUESSES, SECONDS_A_GUESS, PAUSE_AFTER_A_MISS = 60, 2.0, 0.05
FREE_JOINS, SECONDS_A_JOIN = 300, 2.0
FREE_JOINS_IN_ALL, SECONDS_A_JOIN_IN_ALL = 3000, 0.05
FREE_REQUESTS, SECONDS_A_REQUEST = 12_000, 0.005
FREE_EFFORTS, SECONDS_AN_EFFORT = 200, 2.0
FREE_MESSAGES, SECONDS_A_MESSAGE = 60, 0.1
THIS_MACHINE = "local"
"""The host, or a tunnel with everyone behind it. Its sockets and plain requests are not counted."""
_LOOPBACK = re.compile(r"(localhost|127\.[0-9.]+|\[::1\])(:[0-9]+)?")


class RateLimit:
    """So many at once, and then one in every so many seconds."""

    def __init__(self, now: Callable[[], float], free: int, seconds: float, refusal: str) -> None:
        self._now, self._free, self._seconds, self._refusal = now, free, seconds, refusal
        self._forgiven_at: dict[str, float] = {}
        self._tidy_at = 1000

    def is_spent(self, who: str = "") -> bool:
        return self._forgiven_at.get(who, 0) - self._now() > self._free * self._seconds

    def spend(self, who: str = "") -> None:
        if self.is_spent(who):
            raise TooMany(self._refusal)
        now = self._now()
        self._forgiven_at[who] = max(self._forgiven_at.get(who, now), now) + self._seconds
        if len(self._forgiven_at) > self._tidy_at:
            self._forgiven_at = {one: at for one, at in self._forgiven_at.items() if at > now}
            self._tidy_at = 1000 + 2 * len(self._forgiven_at)


class GuessLimit:
    """Slows the guessing of codes across the whole studio, and never turns a right code away.

    Counting by address would not do: behind a tunnel, guests and guessers share one, or make theirs up.
    """

    def __init__(self, clock: Clock) -> None:
        refusal = "That code or token is wrong, and so have too many others been. Check it, and try again."
        self.misses, self._queue = (
            RateLimit(clock.now, FREE_GUESSES, SECONDS_A_GUESS, refusal),
            asyncio.Lock(),
        )

    async def tries(self, is_right: Callable[[], Awaitable[bool]]) -> bool:
        """Past the limit, codes are tried one at a time, and each wrong one holds up the next."""
        if not self.misses.is_spent():
            return await is_right()
        async with self._queue:
            if not (found := await is_right()):
                await asyncio.sleep(PAUSE_AFTER_A_MISS)
            return found


class RateLimits:
    def __init__(self, clock: Clock) -> None:
        wait = "have come from here. Wait ten seconds."
        self.guesses = GuessLimit(clock)
        self.joins = RateLimit(clock.now, FREE_JOINS, SECONDS_A_JOIN, f"Too many people {wait}")
        # A tunnel may pass on whatever address a visitor claims.
        self.joins_in_all = RateLimit(
            clock.now,
            FREE_JOINS_IN_ALL,
            SECONDS_A_JOIN_IN_ALL,
            "Too many people are joining. Wait ten seconds.",
        )
        # Apart from joins, so that a busy challenge never keeps a guest out of a party.
        self.tries = RateLimit(clock.now, FREE_JOINS, SECONDS_A_JOIN, f"Too many tries {wait}")
        self.requests = RateLimit(clock.now, FREE_REQUESTS, SECONDS_A_REQUEST, f"Too many requests {wait}")
        self.efforts = RateLimit(
            clock.now, FREE_EFFORTS, SECONDS_AN_EFFORT, f"Too many large requests {wait}"
        )
        self._by_address: Counter[str] = Counter()
        self.sockets = 0

    @contextmanager
    def a_socket(self, address: str) -> Iterator[RateLimit]:
        """Hold a place for one, and give it a limit on messages."""
        if self.sockets >= MOST_SOCKETS:
            raise TooMany(f"The studio has {MOST_SOCKETS:,} screens connected, and can take no more. Poll.")
        if self._by_address[address] >= MOST_SOCKETS_AN_ADDRESS and address != THIS_MACHINE:
            raise TooMany(f"This address has {MOST_SOCKETS_AN_ADDRESS} screens connected. Close some.")
        self._by_address[address] += 1
        self.sockets += 1
        try:
            yield RateLimit(
                time.monotonic,
                FREE_MESSAGES,
                SECONDS_A_MESSAGE,
                "Too many messages. Send ten a second at most.",
            )
        finally:
            self.sockets -= 1
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]


def limits_of(connection: HTTPConnection) -> RateLimits:
    found: RateLimits = connection.app.state.limits
    return found


def address_of(connection: HTTPConnection) -> str:
    return _subscriber(connection.client.host if connection.client else "")


def is_from_outside(connection: HTTPConnection) -> bool:
    """A tunnel arrives from this machine too. It shows by the studio's public URL, or the name asked for."""
    return bool(
        address_of(connection) != THIS_MACHINE
        or connection.app.state.public_url
        or not _LOOPBACK.fullmatch(connection.headers.get("host", ""))
        or "x-forwarded-for" in connection.headers
    )


@lru_cache(maxsize=4096)
def _subscriber(host: str) -> str:
    """One subscriber has a whole IPv6 network to pick addresses from."""
    try:
        address = ip_address(host)
    except ValueError:
        return THIS_MACHINE
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    if address.is_loopback:
        return THIS_MACHINE
    return str(IPv6Network((int(address), 64), strict=False) if address.version == 6 else address)
