"""Counting cards: what may come next, what it does to a total, and where the House will end."""

from collections.abc import Iterable, Sequence
from functools import cache
from operator import itemgetter, mul
from typing import NamedTuple

from bigboard.kit import Card, Goal, blackjack

VALUES = range(1, 11)
Odds = tuple[float, ...]
"""The chance of each value, from an ace to 10."""
Outlook = tuple[float, float]
"""The chance of the win, and the mean prize."""

_PRIZE = itemgetter(1)

HIDDEN_TEN = (1,) * 10
THE_OTHER_42 = (3,) * 9 + (15,)


def in_proportion(weights: Sequence[float]) -> Odds:
    total = sum(weights)
    return tuple([weight / total for weight in weights])


def odds_of(cards: Iterable[Card]) -> Odds:
    counts = [0] * 13
    for rank, _ in cards:
        counts[rank - 1] += 1
    return in_proportion([*counts[:9], sum(counts[9:])])


def odds_without(pile: Sequence[int], seen: Iterable[Card]) -> Odds:
    counts = list(pile)
    for card in seen:
        counts[min(card.rank, 10) - 1] -= 1
    return in_proportion(counts)


FRESH_DECK = odds_of(blackjack.FULL_DECK)


def mean(odds: Iterable[float], values: Iterable[float]) -> float:
    total: float = sum(map(mul, odds, values))
    return total


def blend(outcomes: Iterable[tuple[float, Outlook]]) -> Outlook:
    win = prize = 0.0
    for chance, (its_win, its_prize) in outcomes:
        win += chance * its_win
        prize += chance * its_prize
    return win, prize


def best_for(goal: Goal, outlooks: Iterable[Outlook]) -> Outlook:
    return max(outlooks) if goal is Goal.WIN else max(outlooks, key=_PRIZE)


def middle(band: tuple[int, int]) -> float:
    return sum(band) / 2


class Total(NamedTuple):
    value: int = 0
    soft: bool = False

    @classmethod
    def of(cls, hand: blackjack.Hand) -> "Total":
        return cls(hand.value, hand.is_soft)


@cache
def after_a_card(total: Total) -> tuple[Total, ...]:
    """With each value from an ace to 10."""

    def plus(card: int) -> Total:
        hard = total.value - 10 * total.soft + card
        soft = (total.soft or card == 1) and hard <= 11
        return Total(hard + 10 * soft, soft)

    return tuple(map(plus, VALUES))


@cache
def short_of_a_bust(total: Total) -> tuple[Total, ...]:
    return tuple(after for after in after_a_card(total) if after.value <= blackjack.BEST)


# Every card raises the hard total, so the House meets these in this order.
_HOUSE_DRAWS_ON = sorted(
    [Total(n) for n in range(blackjack.HOUSE_STANDS_ON)]
    + [Total(n, True) for n in range(11, blackjack.HOUSE_STANDS_ON)],
    key=lambda total: total.value - 10 * total.soft,
)


class House:
    """Where the House will end, if the odds of each card stay as they are."""

    def __init__(self, start: Total, odds: Odds) -> None:
        reached = {start: 1.0}
        for total in _HOUSE_DRAWS_ON:
            if chance := reached.pop(total, 0.0):
                for card, after in zip(odds, after_a_card(total), strict=True):
                    reached[after] = reached.get(after, 0.0) + chance * card
        self._ends = [0.0] * (blackjack.BEST + 1)
        for total, chance in reached.items():
            self._ends[total.value if total.value <= blackjack.BEST else 0] += chance

    def loses_to(self, value: int) -> float:
        return sum(self._ends[: max(1, value)])

    def ties(self, value: int) -> float:
        return self._ends[value] if value else 0.0
