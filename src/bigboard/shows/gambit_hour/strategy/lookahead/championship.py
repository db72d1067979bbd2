"""A championship game, followed to its end. The match around it is left out.

The next card and the next item come at their true odds, and later ones at those of a fresh deck and
fresh letters. Both contestants are taken to solve puzzles equally well.
"""

from collections.abc import Collection
from functools import cache, partial
from statistics import fmean

from bigboard.kit import Seat, Worth, blackjack
from bigboard.shows.gambit_hour.championship_items import height
from bigboard.shows.gambit_hour.match_banks import Banks
from bigboard.shows.gambit_hour.moves import Move
from bigboard.shows.gambit_hour.strategy.lookahead.card_counting import (
    FRESH_DECK,
    Odds,
    Total,
    after_a_card,
    mean,
    odds_of,
)

SOLVES = 0.55
WITH_A_HINT = (1 + SOLVES) / 2
HIGH_LOW = "High/Low"
PASSES = {
    "Double Definitions": SOLVES,
    "In Other Words": SOLVES,
    "Missing Link": WITH_A_HINT,
    HIGH_LOW: fmean(max(lower, 12 - lower) / 12 for lower in range(13)),
    "7 Up or 7 Down": 21 / 36,
    "Instant Control": 1.0,
}
ANY_ITEM = fmean(PASSES.values())


def keep_or_give(
    mine: Total, theirs: Total, picks_next: bool, odds: Odds = FRESH_DECK, item: float = ANY_ITEM
) -> tuple[float, float]:
    """For whoever controls a card. `item` is the chance that the next item is passed."""
    kept = [_receives(after, theirs, picks_next, item) for after in after_a_card(mine)]
    given = [_receives(after, mine, not picks_next, item) for after in after_a_card(theirs)]
    return mean(odds, kept), 1 - mean(odds, given)


def play_on_or_freeze(
    mine: Total, theirs: Total, picks_next: bool, item: float = ANY_ITEM
) -> tuple[float, float]:
    controls = item if picks_next else 1 - item
    playing_on = controls * _controls(mine, theirs, not picks_next) + (1 - controls) * (
        1 - _controls(theirs, mine, picks_next)
    )
    may_freeze = mine.value > max(11, theirs.value)
    return playing_on, 1 - item * _chases(theirs, mine.value) if may_freeze else 0.0


def _receives(mine: Total, theirs: Total, picks_next: bool, item: float) -> float:
    if mine.value >= blackjack.BEST:
        return mine.value == blackjack.BEST
    return max(play_on_or_freeze(mine, theirs, picks_next, item))


_usually_receives = cache(partial(_receives, item=ANY_ITEM))


@cache
def _controls(mine: Total, theirs: Total, picks_next: bool) -> float:
    kept = [_usually_receives(after, theirs, picks_next) for after in after_a_card(mine)]
    given = [_usually_receives(after, mine, not picks_next) for after in after_a_card(theirs)]
    return max(mean(FRESH_DECK, kept), 1 - mean(FRESH_DECK, given))


def _draws_to_pass(mine: Total, frozen: int, odds: Odds) -> float:
    chances = [
        after.value <= blackjack.BEST if after.value > frozen else ANY_ITEM * _chases(after, frozen)
        for after in after_a_card(mine)
    ]
    return mean(odds, chances)


@cache
def _chases(mine: Total, frozen: int) -> float:
    """With an item just passed."""
    return _draws_to_pass(mine, frozen, FRESH_DECK)


def _calls(banks: Banks, moves: Collection[object]) -> dict[Move, float]:
    """The chance that each reply passes the item in hand, where it matters."""
    assert banks.letters
    if Move.HINT in moves:
        return {Move.PLAY_ON: SOLVES, Move.HINT: WITH_A_HINT}
    if Move.HIGHER in moves and banks.high_low and list(banks.letters.found.values())[-1].id == HIGH_LOW:
        first = height(banks.high_low)
        # An ace and a 2 pass whatever the call.
        return {Move.HIGHER: max(1, 14 - first) / 12, Move.LOWER: max(1, first - 2) / 12}
    return {}


def _next_item(banks: Banks) -> float:
    assert banks.letters
    found = [item.id for item in banks.letters.found.values()]
    if len(found) == banks.rules.letters_a_shuffle:
        return ANY_ITEM
    return fmean([chance for name, chance in PASSES.items() if name not in found])


def appraise(banks: Banks, seat: Seat, moves: Collection[object]) -> dict[object, Worth]:
    if not banks.letters or not (Move.KEEP in moves or Move.FREEZE in moves or _calls(banks, moves)):
        return {}
    mine, theirs = Total.of(banks.hands[seat]), Total.of(banks.hands[banks.other(seat)])
    picks_next, item = banks.picker != seat, _next_item(banks)
    if Move.FREEZE in moves:
        playing_on, freezing = play_on_or_freeze(mine, theirs, picks_next, item)
        return {Move.PLAY_ON: Worth(playing_on), Move.FREEZE: Worth(freezing)}
    odds = odds_of(banks.face_up.cards or banks.unseen or blackjack.FULL_DECK)
    if Move.KEEP in moves:
        kept, given = keep_or_give(mine, theirs, picks_next, odds, item)
        return {Move.KEEP: Worth(kept), Move.GIVE: Worth(given)}
    if banks.frozen:
        passed, missed = _draws_to_pass(mine, theirs.value, odds), 0.0
    else:
        passed = max(keep_or_give(mine, theirs, False, odds, item))
        missed = 1 - max(keep_or_give(theirs, mine, True, odds, item))
    return {move: Worth(missed + chance * (passed - missed)) for move, chance in _calls(banks, moves).items()}
