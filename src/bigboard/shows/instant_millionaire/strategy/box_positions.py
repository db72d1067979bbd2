"""The boxes of a game of control and strikes, as a solver sees them: a position is one whole number."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]


class Openings(NamedTuple):
    """One entry for each thing that the next box may hide, in each of some positions."""

    source: Ints
    """Which of those positions, by its index."""
    chance: Floats
    strikes: Flags
    wins: Flags
    after: Ints


class BoxModel(Hashable, Protocol):
    phases: ClassVar[tuple[str, ...]]
    """How near the game is to being won, in words, nearest first."""

    @property
    def start(self) -> int: ...

    @property
    def size(self) -> int:
        """There are no more positions than this."""

    def open(self, positions: Ints) -> Openings: ...

    def phase(self, positions: Ints) -> Ints: ...

    def prize(self, positions: Ints) -> Ints:
        """The winner's, if the game ends there."""


@dataclass(frozen=True)
class BallBoxes:
    """The semi-final. A position counts the balls left and the empty boxes left."""

    balls: int
    empties: int
    stake: int

    phases: ClassVar[tuple[str, ...]] = ("1 ball to find", "2 balls", "3 balls", "4 or more")

    def position(self, balls: int, empties: int) -> int:
        return balls * (self.empties + 1) + empties

    @property
    def start(self) -> int:
        return self.position(self.balls, self.empties)

    @property
    def size(self) -> int:
        return self.start + 1

    def open(self, positions: Ints) -> Openings:
        left = np.column_stack(np.divmod(positions, self.empties + 1))
        source, kind = np.nonzero(left)
        empty = kind == 1
        chance = left[source, kind] / left.sum(axis=1)[source]
        after = positions[source] - np.where(empty, self.position(0, 1), self.position(1, 0))
        return Openings(source, chance, empty, ~empty & (left[source, 0] == 1), after)

    def phase(self, positions: Ints) -> Ints:
        return np.digitize(positions // (self.empties + 1), (2, 3, 4))

    def prize(self, positions: Ints) -> Ints:
        return np.full_like(positions, self.stake)


TOTALS = (2, 3, 4, 5, 6, 8, 9, 10, 11, 12)
WEIGHTS = {total: 1 << bit for bit, total in enumerate((*TOTALS, 7))}
"""A position of the dice game is the sum of these over what has been found. Only the 7 can repeat."""
_FOUND = np.arange(WEIGHTS[7])[:, None] >> np.arange(len(TOTALS)) & 1
_PIPS = _FOUND @ TOTALS


@dataclass(frozen=True)
class DiceBoxes:
    sevens: int
    target: int
    line_start: int
    line_step: int

    start: ClassVar[int] = 0
    phases: ClassVar[tuple[str, ...]] = ("1 to 4 short", "5 to 8", "9 to 12", "13 to 20", "Over 20")

    @property
    def size(self) -> int:
        return WEIGHTS[7] * (self.sevens + 1)

    def open(self, positions: Ints) -> Openings:
        sevens, others = np.divmod(positions, WEIGHTS[7])
        left = np.column_stack([1 - _FOUND[others], self.sevens - sevens])
        source, bit = np.nonzero(left)
        chance = left[source, bit] / left.sum(axis=1)[source]
        after = positions[source] + (1 << bit)
        return Openings(source, chance, bit == len(TOTALS), self._short(after) <= 0, after)

    def phase(self, positions: Ints) -> Ints:
        return np.digitize(self._short(positions), (5, 9, 13, 21))

    def prize(self, positions: Ints) -> Ints:
        others = positions % WEIGHTS[7]
        line: Ints = self.line_start + self.line_step * _FOUND[others].sum(axis=1) + _PIPS[others]
        return line

    def _short(self, positions: Ints) -> Ints:
        short: Ints = self.target - _PIPS[positions % WEIGHTS[7]]
        return short
