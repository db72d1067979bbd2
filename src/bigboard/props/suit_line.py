"""The cards of Crazy Eights: one of each suit on show, and those in the boxes that must beat them."""

from functools import cache
from typing import Any

from bigboard.engine.elements import CardFace
from bigboard.engine.sealed import Sealed
from bigboard.engine.table import Table
from bigboard.props.boxes import Board
from bigboard.props.cards import ACE, Card, cards_of

_EIGHTS = cards_of([8])
_OTHERS = cards_of([ACE, 2, 3, 5, 6, 7])
_FOURS = {four.suit: four for four in cards_of([4])}


class SuitLine:
    """It starts as the four 4s."""

    def __init__(self) -> None:
        self.cards = dict(_FOURS)
        self.eights_left = len(_EIGHTS)

    @property
    def faces(self) -> tuple[CardFace, ...]:
        return tuple(card.face for card in self.cards.values())

    def is_beaten_by(self, card: Card) -> bool:
        return card.rank > self.cards[card.suit].rank

    def cover(self, card: Card) -> str:
        """Higher or lower, a card covers any but an 8. Return what the host says of it."""
        if (showing := self.cards[card.suit]).rank != 8:
            self.cards[card.suit] = card
            self.eights_left -= card.rank == 8
        return _commentary(card, showing.rank)

    def unseen(self, board: Board[Card]) -> dict[Card, float]:
        """The chance of each card in the next box."""
        seen, closed = set(board.found.values()), len(board.free)
        others = [card for card in _OTHERS if card not in seen]
        # Every unseen 8 is in a box, but only some of the other cards were dealt.
        chances = {card: (closed - self.eights_left) / closed / len(others) for card in others}
        return chances | {card: 1 / closed for card in _EIGHTS if card not in seen}


def hide_the_eights(table: Table[Any], boxes: int) -> Sealed[Card]:
    """The four 8s, and enough lower cards to fill the boxes."""
    return table.shuffle("boxes", _EIGHTS, table.shuffle("cards", _OTHERS).top(boxes - len(_EIGHTS)))


@cache
def _commentary(card: Card, showing: int) -> str:
    if showing == 8:
        return f"The {card.spoken} meets an unbeatable 8"
    verb = "beats" if card.rank > showing else "can't beat"
    return f"The {card.spoken} {verb} the {'ace' if showing == ACE else showing}"
