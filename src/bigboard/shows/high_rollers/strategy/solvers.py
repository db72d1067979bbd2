"""A game and the Big Numbers, solved exactly. They share no logic with the scripts.

A board is a bit mask: bit n - 1 is set while the number n is lit.
"""

from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

FULL = 0b111_111_111
_SUMS = [sum(n for n in range(1, 10) if mask >> (n - 1) & 1) for mask in range(FULL + 1)]
# Each distinct roll: its total, whether it is a double, and how many of the 36 throws give it.
_ROLLS = [
    (total, double, ways)
    for total in range(2, 13)
    for double in (False, True)
    if (ways := sum(a + b == total and (a == b) == double for a in range(1, 7) for b in range(1, 7)))
]


def mask_of(numbers: Iterable[int]) -> int:
    return sum(1 << (number - 1) for number in numbers)


@cache
def _boards_after(board: int) -> dict[int, list[int]]:
    """For each total that can be made, the boards that it can leave."""
    after: dict[int, list[int]] = {}
    taken = board
    while taken:
        after.setdefault(_SUMS[taken], []).append(board ^ taken)
        taken = (taken - 1) & board
    return after


def _value_of_rolling(
    board: int, markers: int, insurance: bool, after: Callable[[int, int], float], bust: float
) -> float:
    """`after(board, markers)` is the roller's value once a good roll has been made."""
    good, bad, repeats = 0.0, 0, 0
    for total, double, ways in _ROLLS:
        earns = double and insurance
        if boards := _boards_after(board).get(total):
            good += ways * max(after(left, markers + earns) for left in boards)
        elif earns:
            repeats += ways  # a bad double pays for its own second try
        else:
            bad += ways
    saved = _value_of_rolling(board, markers - 1, insurance, after, bust) if markers and bad else bust
    return (good + bad * saved) / (36 - repeats)


@cache
def chance_by_rolling(board: int, mine: int, theirs: int, insurance: bool) -> float:
    """The roller's chance of winning a game, given each side's markers."""
    return _value_of_rolling(
        board, mine, insurance, lambda left, held: chance_before_a_toss_up(left, held, theirs, insurance), 0.0
    )


def chance_before_a_toss_up(board: int, mine: int, theirs: int, insurance: bool) -> float:
    """For whoever has just rolled, when toss-ups are even.

    The winner of a toss-up picks who rolls, and the two sides want opposite things, so each outcome
    counts for half.
    """
    if not board:
        return 1.0
    i_roll = chance_by_rolling(board, mine, theirs, insurance)
    they_roll = 1 - chance_by_rolling(board, theirs, mine, insurance)
    return (i_roll + they_roll) / 2


class Stakes(NamedTuple):
    """What the Big Numbers pays. To play for the win alone, make it 1 for clearing and 0 a number."""

    clearing: float
    per_number: float
    at_risk: bool
    insurance: bool

    def in_hand(self, board: int) -> float:
        return self.per_number * (9 - board.bit_count())


@cache
def value_of_rolling_alone(board: int, markers: int, stakes: Stakes) -> float:
    bust = 0.0 if stakes.at_risk else stakes.in_hand(board)
    return _value_of_rolling(
        board, markers, stakes.insurance, lambda left, held: value_alone(left, held, stakes), bust
    )


def value_alone(board: int, markers: int, stakes: Stakes) -> float:
    """The champion's value after a good roll."""
    if board <= 1:
        return stakes.in_hand(board) if board else stakes.clearing
    rolling = value_of_rolling_alone(board, markers, stakes)
    return max(rolling, stakes.in_hand(board)) if stakes.at_risk else rolling
