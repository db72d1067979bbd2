"""Six groceries, each marked at its real price times the card behind it, as in Hit Me."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import exp, log
from typing import Any

from bigboard.engine.elements import Lot, Lots
from bigboard.engine.ledger import CURRENCY
from bigboard.engine.sealed import Sealed
from bigboard.engine.table import Table
from bigboard.props.blackjack import Deck, points
from bigboard.props.cards import Card, cards_of

# Which ranks hide behind the groceries, and how many cards of them.
_HIDDEN = (([1], 1), (range(10, 14), 1), (range(2, 10), 4))
# What any shopper knows: a grocery costs about $3, give or take double, and most prices end in 9.
_USUAL_CENTS, _SPREAD = 320, 0.7
_LAST_DIGITS = {9: 0.8, 5: 0.12}
_ANY_OTHER_DIGIT = 0.01


class Shelf:
    """As everyone sees it. Groceries are numbered from 1, and prices are in cents."""

    ELEMENT = "groceries"
    SIZE = 6

    def __init__(self) -> None:
        self.names: dict[int, str] = {}
        self.marked: dict[int, int] = {}
        self.real: dict[int, int] = {}
        """The real prices that have been shown so far."""

    @staticmethod
    def price(cents: int) -> str:
        return f"{CURRENCY.get()}{cents / 100:,.2f}"

    def stock(self, table: Table[Any], groceries: Sequence[tuple[str, int]]) -> tuple[Sealed[Card], Deck]:
        """Given each name and real price, return the cards behind them and a deck of the rest."""
        piles = [(table.shuffle("pile", cards_of(ranks)), count) for ranks, count in _HIDDEN]
        behind = table.shuffle("groceries", (), *(pile.top(count) for pile, count in piles))
        deck = Deck(table, (), *(pile.after(count) for pile, count in piles))
        multiples = behind.clues(lambda card: points(card, ace=1))
        for number, ((name, cents), times) in enumerate(zip(groceries, multiples, strict=True), start=1):
            self.names[number], self.marked[number] = name, cents * times
        return behind, deck

    def element(self, turned: Mapping[int, Card] = {}) -> Lots:
        return Lots(tuple(self._lot(number, turned.get(number)) for number in self.names), "groceries")

    def _lot(self, number: int, card: Card | None) -> Lot:
        name, marked = self.names[number], self.marked[number]
        if real := self.real.get(number):
            note = f"{self.price(real)} × {marked // real}"
            return Lot(str(number), name, note=note, face=card.face if card else None, status="lit")
        return Lot(str(number), name, note=self.price(marked))


@lru_cache(maxsize=1024)
def likely_cards(marked: int) -> tuple[float, ...]:
    """For a bot: how well each card, from the ace to 10, would explain a marked price. They add up to 1."""

    def fit(card: int) -> float:
        real, over = divmod(marked, card)
        if over:
            return 0.0
        usual = exp(-((log(real / _USUAL_CENTS) / _SPREAD) ** 2) / 2) / real
        return usual * _LAST_DIGITS.get(real % 10, _ANY_OTHER_DIGIT)

    fits = [fit(card) for card in range(1, 11)]
    return tuple(one / sum(fits) for one in fits)
