"""Gambit Plus, followed to its end, with the cheapest prize bought each time after this one.

The contestant's next card comes at its true odds, and other cards at those of fresh piles. Later
choices are made as for usual stakes.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from statistics import fmean
from typing import NamedTuple

from bigboard.kit import Goal, Worth, blackjack, value_of
from bigboard.shows.gambit_hour.gambit_plus import JOKER, LAST_CHANCE, GambitPlus
from bigboard.shows.gambit_hour.moves import Move
from bigboard.shows.gambit_hour.strategy.lookahead.card_counting import (
    HIDDEN_TEN,
    THE_OTHER_42,
    House,
    Odds,
    Total,
    after_a_card,
    in_proportion,
    mean,
    middle,
    odds_without,
)

Ends = Sequence[float]
"""The chances of a win, of 21 and of a win with the Last Chance prize; and the mean points of a loss."""

USUAL_STAKES = {Goal.MONEY: (3500, 11_000, 4000, 50), Goal.WIN: (1, 0, 0, 0)}
USUAL_JOKER = 1 / 7
FURTHEST = 5
"""Hardly any hand lasts for more purchases than this."""
FRESH = {Move.HIDDEN: in_proportion(HIDDEN_TEN), Move.TOP: in_proportion(THE_OTHER_42)}


class Shopping(NamedTuple):
    """What is left of the shopping."""

    purchases: int
    """The Last Chance is one of them."""
    joker: bool
    goal: Goal


def _mix(odds: Odds, ends: Iterable[Ends]) -> Ends:
    return [mean(odds, column) for column in zip(*ends, strict=True)]


@cache
def _house(total: Total) -> House:
    return House(total, FRESH[Move.TOP])


def freezes(mine: Total, house: Total, last_chance: bool = False) -> Ends:
    win = _house(house).loses_to(mine.value)
    return win, 0, win * last_chance, (1 - win) * mine.value


def takes(pile: Move, mine: Total, house: Total, then: Shopping, odds: Odds, joker: float) -> Ends:
    """With a prize just bought, which hides the Joker at that chance."""
    ends = [_shared(pile, after, house, then) for after in after_a_card(mine)]
    if pile is Move.HIDDEN and joker:
        return _mix((*[chance * (1 - joker) for chance in odds], joker), [*ends, (0, 0, 0, mine.value)])
    return _mix(odds, ends)


def _usual_joker(then: Shopping) -> float:
    return USUAL_JOKER if then.joker and then.purchases else 0.0


@cache
def _shared(taken: Move, mine: Total, house: Total, then: Shopping) -> Ends:
    """The House gets the card that was turned down, unless it is the Joker."""
    if mine.value >= blackjack.BEST or house.value >= blackjack.HOUSE_STANDS_ON:
        return _settled(mine, house, then)
    ends = [_settled(mine, after, then) for after in after_a_card(house)]
    if taken is Move.HIDDEN:
        return _mix(FRESH[Move.TOP], ends)
    if not (joker := _usual_joker(then)):
        return _mix(FRESH[Move.HIDDEN], ends)
    odds = (*[chance * (1 - joker) for chance in FRESH[Move.HIDDEN]], joker)
    return _mix(odds, [*ends, _settled(mine, house, then)])


def choices(mine: Total, house: Total, shopping: Shopping) -> dict[Move, Ends]:
    then = shopping._replace(purchases=shopping.purchases - 1)
    buys = {pile: takes(pile, mine, house, then, odds, _usual_joker(then)) for pile, odds in FRESH.items()}
    return {Move.FREEZE: freezes(mine, house), **buys}


@cache
def _settled(mine: Total, house: Total, shopping: Shopping) -> Ends:
    if mine.value > blackjack.BEST:
        return 0, 0, 0, mine.value
    if mine.value == blackjack.BEST or house.value > blackjack.BEST:
        return 1, mine.value == blackjack.BEST, not shopping.purchases, 0
    if not shopping.purchases:
        return freezes(mine, house, last_chance=True)
    return max(
        choices(mine, house, shopping).values(), key=lambda ends: mean(ends, USUAL_STAKES[shopping.goal])
    )


def _purchases_left(game: GambitPlus, bought: list[int], bankroll: int) -> tuple[int, int]:
    """How many more purchases there can be, and what the Last Chance would add to a win."""
    if LAST_CHANCE in bought:
        return 0, game.on_sale[LAST_CHANCE].value - bankroll if LAST_CHANCE not in game.bought else 0
    purchases = 1
    for price in sorted(game.price(number) for number in range(1, LAST_CHANCE) if number not in bought):
        if price <= bankroll:
            purchases, bankroll = purchases + 1, bankroll - price
    return purchases, game.on_sale[LAST_CHANCE].value - bankroll


def appraise(game: GambitPlus, moves: Collection[object], goal: Goal) -> dict[object, Worth]:
    if game.majors:
        return {}
    rules, mine, house = game.rules, Total.of(game.hand), Total.of(game.house)
    hidden = [card for card in game.shown[Move.HIDDEN] if card != JOKER]
    odds = {
        Move.HIDDEN: odds_without(HIDDEN_TEN, hidden),
        Move.TOP: odds_without(THE_OTHER_42, game.shown[Move.TOP]),
    }
    joker = len(hidden) == len(game.shown[Move.HIDDEN])
    majors = [
        *map(middle, (*[rules.major_trips] * 3, rules.compact_car, rules.major_prize)),
        rules.major_cash,
    ]
    stake, major = value_of(*game.basket) + game.bankroll, fmean(majors)

    def priced(ends: Ends, last_chance: int) -> Worth:
        return Worth(ends[0], mean(ends, (stake, major, last_chance, rules.consolation_per_point)))

    @cache
    def piles(purchases: int) -> dict[Move, Ends]:
        risk = 1 / (9 - len(hidden)) if joker and purchases else 0.0
        then = Shopping(min(purchases, FURTHEST), joker, goal)
        return {pile: takes(pile, mine, house, then, odds[pile], risk) for pile in odds}

    def buying(bought: list[int], bankroll: int) -> dict[object, Worth]:
        purchases, last_chance = _purchases_left(game, bought, bankroll)
        return {pile: priced(ends, last_chance) for pile, ends in piles(purchases).items()}

    if Move.HIDDEN in moves:
        return buying(game.bought, game.bankroll)
    worths: dict[object, Worth] = {Move.FREEZE: priced(freezes(mine, house), 0)}
    for number in game.affordable:
        left = game.bankroll - (0 if number == LAST_CHANCE else game.price(number))
        both = buying([*game.bought, number], left).values()
        worths[number] = max(both, key=lambda one: one.win if goal is Goal.WIN else one.prize or 0)
    return worths
