"""Hit Me: which card each marked price suggests, and then the next two or three picks.

Within the look-ahead one grocery says nothing about another, and remote chances are left out.
"""

from collections.abc import Collection, Mapping
from functools import cache
from itertools import permutations
from math import prod

from bigboard.kit import Goal, Worth, blackjack, likely_cards
from bigboard.shows.gambit_hour.hit_me import HitMe
from bigboard.shows.gambit_hour.jackpots import Jackpot
from bigboard.shows.gambit_hour.moves import Move
from bigboard.shows.gambit_hour.strategy.lookahead.card_counting import (
    House,
    Odds,
    Outlook,
    Total,
    after_a_card,
    best_for,
    blend,
    in_proportion,
    middle,
)

REMOTE = 0.02
# An ace, a ten and four of the 32 between them are behind the groceries.
_DECK = in_proportion((3, *[3.5] * 8, 15))


@cache
def house_showing(total: Total) -> House:
    return House(total, _DECK)


def behind(marked: Mapping[int, int], found: Collection[int]) -> dict[int, Odds]:
    """The odds behind each grocery that is left, given that there is just one ace and one ten."""
    fit = {number: likely_cards(cents) for number, cents in marked.items()}
    between = {number: sum(odds[1:9]) for number, odds in fit.items()}
    missing = [card for card in (1, 10) if card not in found]
    weights = {number: [0.0] * 10 for number in marked}
    is_between = dict.fromkeys(marked, 0.0)
    for places in permutations(marked, len(missing)):
        placed = dict(zip(places, missing, strict=True))
        weight = prod([fit[one][placed[one] - 1] if one in placed else between[one] for one in marked])
        for one in marked if weight else ():
            if one in placed:
                weights[one][placed[one] - 1] += weight
            else:
                is_between[one] += weight / between[one]
    for one, row in weights.items():
        row[1:9] = [is_between[one] * chance for chance in fit[one][1:9]]
    return {one: in_proportion(row) for one, row in weights.items()}


def _likely(odds: Odds) -> list[tuple[float, int]]:
    kept = in_proportion([chance * (chance > REMOTE) for chance in odds])
    return [(chance, place) for place, chance in enumerate(kept) if chance]


def appraise(game: HitMe, moves: Collection[object], goal: Goal) -> dict[object, Worth]:
    found = [game.shelf.marked[number] // real for number, real in game.shelf.real.items()]
    shelf = behind({n: cents for n, cents in game.shelf.marked.items() if n not in game.shelf.real}, found)
    likely = {number: _likely(odds) for number, odds in shelf.items()}
    house, prize = house_showing(Total.of(game.house)), middle(game.rules.hit_me_prize)
    twenty_one = 1.0, prize + game.evening.jackpots.value(Jackpot.HIT_ME)
    horizon = max(3, len(found) + 2)

    @cache
    def stands(value: int) -> Outlook:
        win = house.loses_to(value) + house.ties(value)
        return win, win * prize

    def picks(number: int, mine: Total, left: frozenset[int]) -> Outlook:
        after, rest = after_a_card(mine), left - {number}
        return blend([(chance, holds(after[place], rest)) for chance, place in likely[number]])

    @cache
    def holds(mine: Total, left: frozenset[int]) -> Outlook:
        if mine.value >= blackjack.BEST:
            return twenty_one if mine.value == blackjack.BEST else (0.0, 0.0)
        cards = len(game.shelf.marked) - len(left)
        outlooks = [picks(number, mine, left) for number in left] if cards < horizon else []
        return best_for(goal, [*outlooks, stands(mine.value)] if cards >= 2 else outlooks)

    mine = Total.of(game.hand)
    worths: dict[object, Worth] = {number: Worth(*picks(number, mine, frozenset(shelf))) for number in shelf}
    return {Move.FREEZE: Worth(*stands(mine.value)), **worths} if Move.FREEZE in moves else worths
