"""One deal that anyone can play alone, in their own time. Each person's try at it is an episode."""

from msgspec import Struct

from bigboard.studio.model.setup import Setup

CODE_LENGTH = 10
MOST_TRIES, MOST_FROM_AN_ADDRESS = 1000, 200
DAY = 24 * 3600


class Challenge(Struct, frozen=True):
    code: str
    title: str
    setup: Setup
    """Of every try."""
    seed: bytes
    created_at: float
    closes_at: float
    day: str | None = None
    """The date, if it is a daily deal."""

    def is_open(self, now: float) -> bool:
        return now < self.closes_at


class Try(Struct, frozen=True):
    room: str
    name: str
    token_hash: str | None
    streak: int
    """For how many days running its device has played the daily deal, if this one is finished."""
    winnings: int | None
    """None unless it was finished in time."""
