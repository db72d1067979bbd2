"""Perfect play in a game, when the toss-ups still to come are even.

If rolling suits one contestant then it suits the other, since a pass only swaps them. So whoever takes an
even toss-up, each is as likely to be the one who rolls.
"""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from bigboard.shows.high_rollers.strategy.roll_outcomes import FULL, at_least, boards_after, first_best, turn


class Position(NamedTuple):
    """As one contestant sees it, with their own markers and their rival's."""

    board: int
    mine: int
    theirs: int
    insurance: bool

    @property
    def swapped(self) -> "Position":
        return Position(self.board, self.theirs, self.mine, self.insurance)


def opening(insurance: bool) -> Position:
    return Position(FULL, 0, 0, insurance)


def chance_by_passing(position: Position) -> float:
    return 1 - chance_by_rolling(position.swapped)


@cache
def chance_by_rolling(position: Position) -> float:
    return sum(chance * chance_after_a_roll(after) for after, chance in good_rolls(position).items())


@cache
def chance_after_a_roll(position: Position) -> float:
    return (chance_by_rolling(position) + chance_by_passing(position)) / 2 if position.board else 1.0


def rolls(position: Position) -> bool:
    return at_least(chance_by_rolling(position), chance_by_passing(position))


@cache
def good_rolls(position: Position) -> dict[Position, float]:
    """The chance of each position that the roller may leave. What is missing from 1 is a bust."""
    board, mine, theirs, insurance = position
    after: defaultdict[Position, float] = defaultdict(float)
    for chance, total, markers in turn(board, mine, insurance).good:
        after[_best_removal(board, total, markers, theirs, insurance)] += chance
    return dict(after)


@cache
def _best_removal(board: int, total: int, mine: int, theirs: int, insurance: bool) -> Position:
    best = first_best(
        boards_after(board, total), lambda left: chance_after_a_roll(Position(left, mine, theirs, insurance))
    )
    return Position(best, mine, theirs, insurance)


def visits(insurance: bool) -> dict[Position, float]:
    """The chance that each position is rolled from, in the course of a game."""
    reached: list[defaultdict[Position, float]] = [defaultdict(float) for _ in range(FULL + 1)]
    reached[FULL][opening(insurance)] = 1.0
    for board in range(FULL, 0, -1):
        for position, chance in reached[board].items():
            for after, step in good_rolls(position).items():
                for side in after, after.swapped:
                    reached[after.board][side] += chance * step / 2
    return {position: chance for positions in reached[1:] for position, chance in positions.items()}
