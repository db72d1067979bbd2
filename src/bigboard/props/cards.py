"""Playing cards."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from bigboard.engine.elements import CardFace

ACE = 1
_LETTERS = {1: "A", 11: "J", 12: "Q", 13: "K"}
_NAMES = {1: "ace", 11: "jack", 12: "queen", 13: "king"}


class Suit(StrEnum):
    SPADES = "♠"
    HEARTS = "♥"
    CLUBS = "♣"
    DIAMONDS = "♦"


class Card(NamedTuple):
    rank: int
    suit: Suit

    def __str__(self) -> str:
        return f"{self.face.rank}{self.suit}"

    @property
    def face(self) -> CardFace:
        return _face(self.rank, self.suit)

    @property
    def is_ace(self) -> bool:
        return self.rank == ACE

    @property
    def spoken_rank(self) -> str:
        """Such as "ace" or "7"."""
        return _NAMES.get(self.rank, str(self.rank))

    @property
    def spoken(self) -> str:
        return f"{self.spoken_rank} of {self.suit.name.lower()}"


@cache
def _face(rank: int, suit: Suit) -> CardFace:
    return CardFace(_LETTERS.get(rank, str(rank)), suit.value)


def cards_of(ranks: Iterable[int]) -> tuple[Card, ...]:
    return tuple(Card(rank, suit) for rank in ranks for suit in Suit)
