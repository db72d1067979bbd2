"""What one person has won and lost in a round, and how the host sums it up."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from bigboard.kit import joined


class Reason(NamedTuple):
    label: str
    """As a statement has it."""
    one: str
    """As the host says it, after "for" or "despite"."""
    many: str
    """The same, of several payments or several people."""


class Takings:
    def __init__(self) -> None:
        self._amounts = defaultdict[Reason, list[int]](list)

    def add(self, reason: Reason, amount: int) -> None:
        self._amounts[reason].append(amount)

    @property
    def total(self) -> int:
        return sum(map(sum, self._amounts.values()))

    @property
    def won_for(self) -> list[Reason]:
        """What paid the most comes first."""
        sums = {reason: sum(amounts) for reason, amounts in self._amounts.items() if sum(amounts) > 0}
        return sorted(sums, key=lambda reason: -sums[reason])

    def in_words(self) -> str:
        """Such as "3 winning cards, despite a strike"."""
        won = joined(map(self._counted, self.won_for))
        lost = joined(self._counted(reason) for reason, amounts in self._amounts.items() if sum(amounts) < 0)
        return f"{won}, despite {lost}" if lost else won

    def _counted(self, reason: Reason) -> str:
        times = len(self._amounts[reason])
        return f"{times} {reason.many}" if times > 1 else reason.one


def why_they_won(winners: Sequence[Takings]) -> str:
    """People who tie may have got there in different ways. Then only the kinds of thing are said."""
    story, *others = {one.in_words() for one in winners}
    kinds = dict.fromkeys(reason.many for one in winners for reason in one.won_for)
    return joined(kinds) if others else story
