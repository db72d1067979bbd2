"""How many columns, or numbers, the winner of a perfectly played game is credited with.

Perfect play is for the win alone, so it is the same wherever the numbers stand. Every placing is
therefore followed at once, as a row of an array.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from bigboard.kit import SolverCache
from bigboard.shows.high_rollers.strategy.game_solver import Position, good_rolls, opening
from bigboard.shows.high_rollers.strategy.roll_outcomes import FULL, mask_of, numbers_of, turn

Placing = tuple[int, ...]
"""Lots, as masks. Each is credited to whoever removes its last number."""


def numbers_won(insurance: bool) -> list[float]:
    """The chance of each count, from 0 to 9."""
    return _lots_won([tuple(mask_of([number]) for number in numbers_of(FULL))], insurance)


def columns_won(insurance: bool, hot_total: int | None) -> list[float]:
    """The chance of each count, from 0 to 3, over the placings that HR-27 allows."""
    placings = [
        placing
        for placing in _columns(FULL)
        if hot_total is None or any(sum(numbers_of(column)) <= hot_total for column in placing)
    ]
    return _lots_won(placings, insurance)


def _columns(board: int) -> Iterator[Placing]:
    if not board:
        yield ()
        return
    lowest, *others = numbers_of(board)
    for pair in combinations(others, 2):
        column = mask_of((lowest, *pair))
        yield from ((column, *rest) for rest in _columns(board ^ column))


def _lots_won(placings: Sequence[Placing], insurance: bool) -> list[float]:
    cached = SolverCache.worked_out(
        f"high-rollers/lots-won/1/{insurance}/{placings}", lambda: _work_out(placings, insurance).tobytes()
    )
    return [float(chance) for chance in np.frombuffer(cached)]


def _work_out(placings: Sequence[Placing], insurance: bool) -> NDArray[np.float64]:
    """A count's chances are kept as their Fourier transform, in which adding to the count is a product."""
    counts = len(placings[0]) + 1
    cleared = (np.arange(FULL + 1)[:, None, None] & np.array(placings) == 0).sum(axis=2)
    shifts = np.fft.rfft(np.eye(counts))[cleared]  # by board, placing and frequency
    nothing_more, never = np.ones_like(shifts[0]), np.zeros_like(shifts[0])

    @cache
    def by_rolling(position: Position) -> tuple[NDArray[np.complex128], NDArray[np.complex128]]:
        """The lots yet to be credited: to the roller if they win, and to the rival if they do."""
        board, markers = position.board, position.mine
        roller, rival = never.copy(), nothing_more * turn(board, markers, insurance).bust
        for after, chance in good_rolls(position).items():
            mine, theirs = after_a_roll(after)
            roller += chance * mine
            rival += chance * theirs
        return roller / shifts[board], rival

    @cache
    def after_a_roll(position: Position) -> tuple[NDArray[np.complex128], NDArray[np.complex128]]:
        """The same, but the last roller has every cleared lot. `by_rolling` takes off the old ones."""
        if not position.board:
            return shifts[0], never
        i_roll, they_roll = by_rolling(position), by_rolling(position.swapped)
        return shifts[position.board] * (i_roll[0] + they_roll[1]) / 2, (i_roll[1] + they_roll[0]) / 2

    either_winner = np.add(*by_rolling(opening(insurance))).mean(axis=0)
    return np.fft.irfft(either_winner, counts).round(14)
