"""Where luck comes from. Every draw is a shuffle; docs/reference/fair-draws.md gives the recipe."""

import hashlib
import hmac
import struct
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import count
from math import floor
from random import Random
from typing import Protocol, TypeVar

T = TypeVar("T")

SEED_BYTES = 32
_WORD_VALUES = 1 << 32


class Chance(Protocol):
    def shuffle(self, label: str, items: Sequence[T]) -> list[T]:
        """Return the items in the order of the draw with this label."""


@lru_cache(maxsize=4096)  # every view has it
def commitment(seed: bytes) -> str:
    """What is shown before anyone joins, so that the seed cannot be changed afterwards."""
    return hashlib.sha256(seed).hexdigest()


class CheckableChance:
    """Draws that anyone can recompute once the seed is published."""

    def __init__(self, seed: bytes, mix: Iterable[str] = ()) -> None:
        self._key = hmac.digest(seed, "\n".join(mix).encode(), "sha256")

    def shuffle(self, label: str, items: Sequence[T]) -> list[T]:
        order, words = list(items), self._words(label)
        for last in range(len(order) - 1, 0, -1):
            other = below(last + 1, words)
            order[last], order[other] = order[other], order[last]
        return order

    def _words(self, label: str) -> Iterator[int]:
        for block in count():
            yield from struct.unpack(">8I", hmac.digest(self._key, f"{label}:{block}".encode(), "sha256"))


def below(bound: int, words: Iterator[int]) -> int:
    """A number under `bound`. Words past the last whole multiple are skipped, as they would bias it."""
    fair = _WORD_VALUES - _WORD_VALUES % bound
    return next(word for word in words if word < fair) % bound


class QuickChance:
    """Draws for simulation, which nobody needs to check."""

    def __init__(self, random: Random) -> None:
        self._random = random

    def shuffle(self, label: str, items: Sequence[T]) -> list[T]:
        # Random.shuffle takes three times as long, to avoid a bias of one part in 2**53.
        order, random = list(items), self._random.random
        for last in range(len(order) - 1, 0, -1):
            other = floor(random() * (last + 1))
            order[last], order[other] = order[other], order[last]
        return order
