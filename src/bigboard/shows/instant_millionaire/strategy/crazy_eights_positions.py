"""The positions of Crazy Eights.

For winning, a suit is only how many unseen cards lie below its top card and how many above, and the
suits are interchangeable. That leaves some 36,000 positions.
"""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import comb
from typing import ClassVar

import numpy as np

from bigboard.shows.instant_millionaire.strategy.box_positions import Ints, Openings

RANKS = (1, 2, 3, 5, 6, 7)
SUITS, FIRST_TOP, EIGHT = 4, 4, 8

_PILES = [(FIRST_TOP, RANKS)] + [
    (top, unseen)
    for count in range(len(RANKS) + 1)
    for unseen in combinations(RANKS, count)
    for top in (*RANKS, EIGHT)
    if top not in unseen
]
"""All that one suit can be: its top card, and its unseen cards other than the 8."""
_NUMBERS = {pile: number for number, pile in enumerate(_PILES)}
_SHAPES = [(top == EIGHT, len(unseen), sum(rank < top for rank in unseen)) for top, unseen in _PILES]
_ALIKE = np.array([_SHAPES.index(shape) for shape in _SHAPES])
"""For each pile, the first that plays just like it."""


def _after(top: int, unseen: tuple[int, ...], card: int) -> int:
    return _NUMBERS.get((top if top == EIGHT else card, tuple(rank for rank in unseen if rank != card)), -1)


_CARDS = np.array((*RANKS, EIGHT))
_TOP = np.array([top for top, _ in _PILES])
_UNSEEN = np.array([[*(rank in unseen for rank in RANKS), top != EIGHT] for top, unseen in _PILES])
_OTHERS = np.array([len(unseen) for _, unseen in _PILES])
_AFTER = np.array([[_after(top, unseen, card) for card in (*RANKS, EIGHT)] for top, unseen in _PILES])
_PLACES = [len(_PILES) ** suit for suit in range(SUITS)]


def position_of(suits: Iterable[tuple[int, Container[int]]]) -> int:
    """From each suit's top card, and the ranks found in it."""
    piles = sorted(
        _ALIKE.item(_NUMBERS[top, tuple(rank for rank in RANKS if rank not in found)]) for top, found in suits
    )
    return sum(pile * place for pile, place in zip(piles, _PLACES, strict=True))


@dataclass(frozen=True)
class CardBoxes:
    boxes: int
    follows_a_suit: bool = False
    """Whether the first suit's real ranks are kept, for the Money Line. It takes 20 times the positions."""

    start: ClassVar[int] = 0
    size: ClassVar[int] = comb(len(set(_SHAPES)) + SUITS - 1, SUITS)
    phases: ClassVar[tuple[str, ...]] = ("1 eight to find", "2 eights", "3 eights", "4 eights")

    def open(self, positions: Ints) -> Openings:
        piles = _piles(positions)
        eights, others = (_TOP[piles] != EIGHT).sum(axis=0), _OTHERS[piles].sum(axis=0)
        dealt = self.boxes - SUITS - (SUITS * len(RANKS) - others)
        # Each unseen 8 is in a closed box. The other closed boxes hold any of the other unseen cards.
        an_eight = 1 / (eights + dealt)
        another = an_eight * dealt / np.maximum(others, 1)

        suit, source, card = np.nonzero(_UNSEEN[piles] & ((dealt > 0)[:, None] | (_CARDS == EIGHT)))
        pile, is_eight = piles[suit, source], _CARDS[card] == EIGHT
        covered = _AFTER[pile, card]
        return Openings(
            source,
            np.where(is_eight, an_eight[source], another[source]),
            _CARDS[card] < _TOP[pile],
            is_eight & (eights[source] == 1),
            self._position([np.where(suit == one, covered, piles[one][source]) for one in range(SUITS)]),
        )

    def phase(self, positions: Ints) -> Ints:
        eights: Ints = (_TOP[_piles(positions)] != EIGHT).sum(axis=0)
        return eights - 1

    def prize(self, positions: Ints) -> Ints:
        """The Money Line's thousands, which only mean anything when a suit is followed."""
        thousands: Ints = 1000 * _TOP[positions % len(_PILES)]
        return thousands

    def like(self, positions: Ints) -> Ints:
        """Positions that were kept in more detail, as these boxes keep them."""
        return self._position(list(_piles(positions)))

    def _position(self, suits: Sequence[Ints]) -> Ints:
        piles = [_ALIKE[suit] for suit in suits]
        if self.follows_a_suit:
            piles[0] = np.where(_TOP[suits[0]] == EIGHT, piles[0], suits[0])
        # Sorting by pairs is much quicker than NumPy's sort of so many short rows.
        for low, high in combinations(range(self.follows_a_suit, SUITS), 2):
            piles[low], piles[high] = np.minimum(piles[low], piles[high]), np.maximum(piles[low], piles[high])
        position: Ints = np.ravel_multi_index(piles[::-1], (len(_PILES),) * SUITS)
        return position


def _piles(positions: Ints) -> Ints:
    piles: Ints = positions // np.array(_PLACES)[:, None] % len(_PILES)
    return piles
