"""One card of each rank from ace to 10, in suits that nobody knows, and a deck of the other 42."""

from typing import Any

from bigboard.engine.sealed import Sealed
from bigboard.engine.table import Table
from bigboard.props.blackjack import Deck
from bigboard.props.cards import Card, cards_of

_RANKS = [cards_of([rank]) for rank in range(1, 11)]
_FACES = cards_of([11, 12, 13])


def hide_ten(table: Table[Any]) -> tuple[Sealed[Card], Deck]:
    ranks = [table.shuffle("suits", cards) for cards in _RANKS]
    hidden = table.shuffle("hidden", (), *(rank.top(1) for rank in ranks))
    return hidden, Deck(table, _FACES, *(rank.after(1) for rank in ranks))
