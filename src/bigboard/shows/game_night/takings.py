"""What one person has won and lost in a round, and how the host sums it up."""

from collections import defaultdict
from typing import NamedTuple

from bigboard.kit import joined


class Reason(NamedTuple):
    label: str
    """As a statement has it."""
    one: str
    """As the host says it, after "for" or "despite"."""
    many: str = ""
    """The same after a number, if it can be paid more than once."""

    def in_words(self, times: int) -> str:
        return f"{times} {self.many}" if times > 1 else self.one


class Takings:
    def __init__(self) -> None:
        self._amounts = defaultdict[Reason, list[int]](list)

    def add(self, reason: Reason, amount: int) -> None:
        self._amounts[reason].append(amount)

    @property
    def total(self) -> int:
        return sum(map(sum, self._amounts.values()))

    def in_words(self) -> str:
        """Such as "3 winning cards, despite a strike". What paid the most comes first."""
        ranked = sorted(self._amounts.items(), key=lambda item: -sum(item[1]))
        won = joined(reason.in_words(len(amounts)) for reason, amounts in ranked if sum(amounts) > 0)
        lost = joined(reason.in_words(len(amounts)) for reason, amounts in ranked if sum(amounts) < 0)
        return f"{won}, despite {lost}" if lost else won
