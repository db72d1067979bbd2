"""Top Card. Two contestants are followed to the end of the round. Three are judged pair by pair.

Everyone is taken to answer equally well, and to freeze only when in control. Cards after the next
come at the odds of a fresh board and deck.
"""

from collections.abc import Callable, Collection, Mapping
from functools import cache, partial
from itertools import combinations
from math import prod
from typing import NamedTuple

from bigboard.kit import Seat, Worth, blackjack
from bigboard.shows.gambit_hour.moves import Move
from bigboard.shows.gambit_hour.strategy.lookahead.card_counting import (
    HIDDEN_TEN,
    THE_OTHER_42,
    VALUES,
    in_proportion,
    mean,
    odds_without,
)
from bigboard.shows.gambit_hour.top_card_state import WILD, TopCard

# How often a middling contestant is right, by whether answers are typed.
RIGHT = {True: 0.56, False: 0.67}
LEADER_CORRECTION = 0.8
"""Judging three by pairs overstates the leader's chance. This exponent, fitted by simulation, fixes it."""
PILES = {Move.HIDDEN: HIDDEN_TEN, Move.TOP: THE_OTHER_42}
_HIDDEN, _TOP = map(in_proportion, PILES.values())


def _with_a_card(score: int, then: Callable[[int], float]) -> float:
    """From the better pile."""
    chances = [*map(then, range(score + 1, min(score + 11, blackjack.BEST))), 1.0]
    return max(mean(_HIDDEN, chances), mean(_TOP, chances))


class Duel:
    """One contestant's chance of finishing above another, with so many questions left.

    `privilege` says whether whoever freezes, or is frozen, may unfreeze.
    """

    def __init__(self, right: float, crowded: bool) -> None:
        self.right, self.crowded = right, crowded
        """Whether a third is in the round, so that a miss need not end anyone's play."""
        self.in_control = cache(self._in_control)
        self.chases = cache(self._chases)
        self._takes = cache(self._takes_a_card)

    def plays_on(self, left: int, theirs: int, privilege: bool, mine: int) -> float:
        if not left:
            return 0.5 if mine == theirs else mine > theirs
        share, left = self._share(2), left - 1
        return (
            share * self._takes(left, theirs, privilege, mine)
            + share * (1 - self._takes(left, mine, privilege, theirs))
            + (1 - 2 * share) * self.in_control(left, theirs, privilege, mine)
        )

    def _in_control(self, left: int, theirs: int, privilege: bool, mine: int) -> float:
        return max(
            self.plays_on(left, theirs, privilege, mine), 1 - self.chases(left, mine, privilege, theirs)
        )

    def _takes_a_card(self, left: int, theirs: int, privilege: bool, mine: int) -> float:
        return _with_a_card(mine, partial(self.in_control, left, theirs, privilege))

    def _chases(self, left: int, frozen: int, privilege: bool, mine: int) -> float:
        if mine > frozen:
            return self.in_control(left, frozen, False, mine) if privilege and left else 1.0
        if not left:
            return 0.0
        share = self._share(1)
        missed = self.chases(left - 1, frozen, privilege, mine) if self.crowded else 0.0
        taken = _with_a_card(mine, partial(self.chases, left - 1, frozen, privilege))
        return share * taken + (1 - share) * missed

    def _share(self, answering: int) -> float:
        """Each one's chance of taking a question."""
        answering += self.crowded
        return (1 - (1 - self.right) ** answering) / answering


duel = cache(Duel)


class Round(NamedTuple):
    right: float
    left: int
    scores: Mapping[Seat, int]
    """Of those who are not bust."""
    control: Seat | None
    frozen: tuple[Seat, ...] = ()
    may_unfreeze: Seat | None = None
    anyone_has_frozen: bool = False

    def chance(self, seat: Seat) -> float:
        """If they do not freeze or unfreeze just now."""
        above = {}
        for one, other in combinations(self.scores, 2):
            above[one, other] = self._finishes_above(one, other, seat)
            above[other, one] = 1 - above[one, other]
        tops = {one: prod(above[one, other] for other in self.scores if other != one) for one in self.scores}
        power = LEADER_CORRECTION if len(tops) > 2 else 1.0
        return float(tops[seat] ** power / (sum(top**power for top in tops.values()) or 1))

    def freezing(self, seat: Seat) -> "Round":
        privileged = self.may_unfreeze if self.anyone_has_frozen else seat
        return self._replace(frozen=(*self.frozen, seat), may_unfreeze=privileged, anyone_has_frozen=True)

    def unfreezing(self, seat: Seat) -> "Round":
        return self._replace(frozen=tuple(one for one in self.frozen if one != seat), may_unfreeze=None)

    def on_reaching(self, seat: Seat, score: int) -> float:
        if score >= blackjack.BEST:
            return score == blackjack.BEST or len(self.scores) == 1
        after = self._replace(scores={**self.scores, seat: score})
        return max(after.chance(seat), after.freezing(seat).chance(seat))

    def _finishes_above(self, one: Seat, other: Seat, deciding: Seat) -> float:
        mine, theirs, frozen = self.scores[one], self.scores[other], self.frozen
        crowded = len(self.scores) - len(frozen) > 1 and len(self.scores) > 2
        pair = duel(self.right, crowded)
        if one in frozen and other in frozen:
            if (mine, frozen.index(other)) > (theirs, frozen.index(one)):
                return 1 - self._finishes_above(other, one, deciding)
            return duel(self.right, False).chases(self.left, theirs, False, mine) * (one == self.may_unfreeze)
        if other in frozen:
            return pair.chases(self.left, theirs, other == self.may_unfreeze, mine)
        if one in frozen or other == self.control:
            return 1 - self._finishes_above(other, one, deciding)
        privilege = not (self.anyone_has_frozen or crowded)
        follow = pair.in_control if one == self.control != deciding else pair.plays_on
        return follow(self.left, theirs, privilege, mine)


def appraise(game: TopCard, seat: Seat, moves: Collection[object]) -> dict[object, Worth]:
    scores = {one: game.score(one) for one in game.players if not game.hands[one].is_bust}
    now = Round(
        RIGHT[game.rules.typed_answers],
        WILD - len(game.used),
        scores,
        game.control,
        tuple(game.frozen),
        game.may_unfreeze,
        game.anyone_has_frozen,
    )
    if Move.HIDDEN in moves:
        chances = [now.on_reaching(seat, scores[seat] + card) for card in VALUES]
        return {
            move: Worth(mean(odds_without(pile, game.shown[move]), chances)) for move, pile in PILES.items()
        }
    worths = dict.fromkeys(moves, Worth(0.0 if Move.STAY in moves else now.chance(seat)))
    if Move.UNFREEZE in moves:
        worths[Move.UNFREEZE] = Worth(now.unfreezing(seat).chance(seat))
    if Move.FREEZE in moves:
        worths[Move.FREEZE] = Worth(now.freezing(seat).chance(seat))
        if game.hands[seat].bust_chance:
            # When the round is won either way, a bust would only cost money.
            return {Move.FREEZE: worths[Move.FREEZE], **worths}
    return worths
