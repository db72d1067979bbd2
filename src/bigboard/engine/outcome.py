"""How a game or a show ended."""

from typing import Any

import msgspec

from bigboard.engine.seats import Seat


class Outcome(msgspec.Struct, frozen=True):
    """Someone who plays alone is the `winner` only if they got the best result."""

    players: tuple[Seat, ...]
    winner: Seat | None
    prize: int
    champion: Seat | None = None
    """Who comes back for the season's next episode."""
    carry: Any = None
    """What else carries over to it."""
    also_won: tuple[Seat, ...] | msgspec.UnsetType = msgspec.UNSET
    """Those who share the win."""

    @property
    def winners(self) -> tuple[Seat, ...]:
        return (self.winner, *(self.also_won or ())) if self.winner else ()
