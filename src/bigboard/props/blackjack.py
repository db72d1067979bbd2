"""Blackjack: a hand's value, the deck and its cut, and the House."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from bigboard.engine.elements import Face, Token
from bigboard.engine.prompts import Script
from bigboard.engine.reply_forms import Number
from bigboard.engine.sealed import UnseenItems
from bigboard.engine.seats import Seat
from bigboard.engine.table import Table
from bigboard.props.cards import ACE, Card, cards_of

FULL_DECK = cards_of(range(1, 14))
BEST = 21
HOUSE_STANDS_ON = 17
FACE_DOWN = Token("card back", "▒▒")

FaceDown = Callable[[], Card]
"""A card that has been dealt but not seen. Calling it turns it over."""


def points(card: Card, ace: int = 11) -> int:
    return ace if card.rank == ACE else min(card.rank, 10)


@dataclass
class Hand:
    cards: list[Card] = field(default_factory=list)
    aces_low: bool = False
    face_down: int = 0

    @property
    def is_soft(self) -> bool:
        """Whether an ace is counting 11."""
        return self._has_a_high_ace and self._hard <= 11

    @property
    def value(self) -> int:
        hard = self._hard
        return hard + 10 if hard <= 11 and self._has_a_high_ace else hard

    @property
    def is_bust(self) -> bool:
        return self._hard > BEST

    @property
    def is_21(self) -> bool:
        return self.value == BEST

    @property
    def is_blackjack(self) -> bool:
        return self.is_21 and len(self.cards) == 2

    @property
    def bust_chance(self) -> float:
        """With one more card, taking every rank as equally likely."""
        room = max(0, BEST - self._hard)
        return (13 - room) / 13 if room < 10 else 0.0

    @property
    def faces(self) -> tuple[Face, ...]:
        return (*(card.face for card in self.cards), *[FACE_DOWN] * self.face_down)

    def would_bust(self, card: Card) -> bool:
        return self._hard + points(card, ace=1) > BEST

    @property
    def _hard(self) -> int:
        return sum([rank if rank < 10 else 10 for rank, _ in self.cards])

    @property
    def _has_a_high_ace(self) -> bool:
        return not self.aces_low and ACE in [rank for rank, _ in self.cards]


class Deck:
    """It holds a Sealed, so it is never part of a public state."""

    def __init__(
        self, table: Table[Any], cards: Iterable[Card] = FULL_DECK, *unseen: UnseenItems[Card]
    ) -> None:
        self._table = table
        self._positions: list[int]
        self._discards: list[Card] = []
        self.unseen: list[Card] = []
        """The cards known to be in the deck and not yet seen. Anyone can count them, so it is public."""
        self._seal(list(cards), *unseen)

    def __len__(self) -> int:
        return len(self._positions)

    def cut(self, seat: Seat) -> Script[int]:
        """Ask for a number, move that many cards to the bottom, and return it."""
        if len(self) < 2:
            self._rebuild()
        depth = yield from self._table.ask(
            seat, "Cut the deck: how deep?", Number(1, len(self) - 1), trivial=True
        )
        self._positions = self._positions[depth:] + self._positions[:depth]
        return depth

    def deal_face_down(self) -> FaceDown:
        if not self._positions:
            self._rebuild()
        sealed, position = self._sealed, self._positions.pop(0)

        def turn_over() -> Card:
            card = sealed.open(position)
            if card in self.unseen:
                self.unseen.remove(card)
            return card

        return turn_over

    def deal(self) -> Card:
        return self.deal_face_down()()

    def discard(self, *cards: Card) -> None:
        self._discards += cards

    def reshuffle(self) -> None:
        """Seal the undealt cards afresh. Every card that has been dealt must have been seen."""
        self._seal(self.unseen)

    def _rebuild(self) -> None:
        undealt = [self.deal() for _ in range(len(self))]
        discards, self._discards = self._discards, []
        self._seal(undealt + discards)

    def _seal(self, cards: list[Card], *unseen: UnseenItems[Card]) -> None:
        self._sealed = self._table.shuffle("deck", cards, *unseen)
        self._positions, self.unseen[:] = list(range(len(self._sealed))), cards


def deal_to_the_house(house: Hand, deck: Deck) -> FaceDown:
    """One card up and one down."""
    house.cards.append(deck.deal())
    house.face_down = 1
    return deck.deal_face_down()


def play_the_house(
    house: Hand, deck: Deck, show: Callable[[Card], object], hole: FaceDown | None = None
) -> None:
    """It draws on 16 or less, and stands on any 17. `show` is called with each card."""
    while hole or house.value < HOUSE_STANDS_ON:
        house.cards.append(hole() if hole else deck.deal())
        hole, house.face_down = None, 0
        show(house.cards[-1])


def against_the_house(hand: Hand, house: Hand) -> int:
    """For a hand that has not bust: above 0 is a win, and 0 a tie."""
    return 1 if house.is_bust else hand.value - house.value
