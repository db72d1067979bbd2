"""Where one turn with the dice can lead (HR-5, HR-6, HR-8).

A board is a bit mask: bit n - 1 is set while the number n is lit.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

FULL = 0b111_111_111
_THROWS = Counter((one + other, one == other) for one, other in product(range(1, 7), repeat=2))


class GoodRoll(NamedTuple):
    chance: float
    total: int
    markers: int
    """What the roller holds after it."""


class Turn(NamedTuple):
    """How a turn can end, after any second tries that insurance buys."""

    good: list[GoodRoll]
    bust: float


def mask_of(numbers: Iterable[int]) -> int:
    return sum(1 << (number - 1) for number in numbers)


@cache
def numbers_of(board: int) -> tuple[int, ...]:
    return tuple(number for number in range(1, 10) if board >> (number - 1) & 1)


@cache
def _groups(total: int) -> list[int]:
    groups = (group for group in range(FULL + 1) if sum(numbers_of(group)) == total)
    return sorted(groups, key=lambda group: (group.bit_count(), -group))


@cache
def boards_after(board: int, total: int) -> list[int]:
    """In the order that settles a tie: the fewest numbers off, and then the highest."""
    return [board ^ group for group in _groups(total) if group & board == group]


def risk(board: int) -> float:
    """The chance of a bad roll, before any insurance."""
    return turn(board, 0, False).bust


@cache
def turn(board: int, markers: int, insurance: bool) -> Turn:
    good, bad, throws = [], 0, 36
    for (total, double), ways in _THROWS.items():
        if boards_after(board, total):
            good.append((ways, total, double and insurance))
        elif double and insurance:
            throws -= ways  # a bad double pays for its own second try
        else:
            bad += ways
    rolls = [
        GoodRoll((bad / throws) ** spent * ways / throws, total, markers - spent + earns)
        for spent in range(markers + 1 if bad else 1)
        for ways, total, earns in good
    ]
    return Turn(rolls, (bad / throws) ** (markers + 1))


def at_least(value: float, other: float) -> bool:
    """Rounding must not break a tie."""
    return value >= other - 1e-9 * max(1.0, abs(other))


def first_best(boards: Sequence[int], value: Callable[[int], float]) -> int:
    if len(boards) == 1:
        return boards[0]
    top = max(map(value, boards))
    return next(board for board in boards if at_least(value(board), top))
