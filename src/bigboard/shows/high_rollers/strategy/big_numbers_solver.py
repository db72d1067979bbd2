"""Perfect play in the Big Numbers (HR-11 to HR-15)."""

from collections import defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

from bigboard.kit import Goal, Worth
from bigboard.shows.high_rollers.settings import Settings
from bigboard.shows.high_rollers.strategy.roll_outcomes import FULL, at_least, boards_after, first_best, turn

ONLY_THE_ONE = 0b1


class Stakes(NamedTuple):
    clearing: int
    per_number: int
    at_risk: bool
    insurance: bool
    goal: Goal

    @classmethod
    def under(cls, rules: Settings, clearing: int, goal: Goal) -> "Stakes":
        return cls(clearing, rules.per_number, rules.money_at_risk, rules.insurance, goal)

    def in_hand(self, board: int) -> int:
        return self.per_number * (9 - board.bit_count()) if board else self.clearing

    def after_a_bust(self, board: int) -> int:
        return 0 if self.at_risk else self.in_hand(board)


class Policy:
    """The best play for one set of stakes. It is worked out as it is asked for, and remembered."""

    def __init__(self, stakes: Stakes) -> None:
        self.stakes = stakes
        self.rolling, self.after_a_roll = cache(self._rolling), cache(self._after_a_roll)
        self.best_removal = cache(self._best_removal)

    def value(self, worth: Worth) -> float:
        return worth.win if self.stakes.goal is Goal.WIN else worth.prize or 0.0

    def stopping(self, board: int) -> Worth:
        return Worth(float(not board), self.stakes.in_hand(board))

    def may_stop(self, board: int) -> bool:
        return self.stakes.at_risk and board != FULL

    def goes_on(self, board: int, markers: int) -> bool:
        if board <= ONLY_THE_ONE:
            return False
        return not self.may_stop(board) or at_least(
            self.value(self.rolling(board, markers)), self.value(self.stopping(board))
        )

    def visits(self) -> dict[tuple[int, int], float]:
        """The chance of coming to each board, with each number of markers."""
        reached: list[defaultdict[int, float]] = [defaultdict(float) for _ in range(FULL + 1)]
        reached[FULL][0] = 1.0
        for board in range(FULL, 0, -1):
            for markers, chance in reached[board].items():
                if self.goes_on(board, markers):
                    for step, total, held in turn(board, markers, self.stakes.insurance).good:
                        reached[self.best_removal(board, total, held)][held] += chance * step
        return {(board, held): chance for board, at in enumerate(reached) for held, chance in at.items()}

    def prizes(self) -> dict[int, float]:
        stakes = self.stakes
        paid: defaultdict[int, float] = defaultdict(float)
        for (board, markers), chance in self.visits().items():
            if self.goes_on(board, markers):
                paid[stakes.after_a_bust(board)] += chance * turn(board, markers, stakes.insurance).bust
            else:
                paid[stakes.in_hand(board)] += chance
        return dict(paid)

    def _rolling(self, board: int, markers: int) -> Worth:
        good, bust = turn(board, markers, self.stakes.insurance)
        win, prize = 0.0, bust * self.stakes.after_a_bust(board)
        for chance, total, held in good:
            after = self.after_a_roll(self.best_removal(board, total, held), held)
            win, prize = win + chance * after.win, prize + chance * (after.prize or 0.0)
        return Worth(win, prize)

    def _after_a_roll(self, board: int, markers: int) -> Worth:
        return self.rolling(board, markers) if self.goes_on(board, markers) else self.stopping(board)

    def _best_removal(self, board: int, total: int, markers: int) -> int:
        return first_best(
            boards_after(board, total), lambda left: self.value(self.after_a_roll(left, markers))
        )


# The stakes differ with the car that comes with the grand prize.
policy_for = lru_cache(maxsize=32)(Policy)
