"""The Deluxe Board, followed to its end through cards, markers, the Dollar Sign and the Bust tile.

Cards keep their present odds, and the other tiles add their mean. In a whole episode a win is also
worth what it leads to.
"""

from collections import Counter
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from bigboard.kit import Goal, Worth, blackjack, value_of
from bigboard.shows.gambit_hour.deluxe_tiles import Deluxe, Kind, tiles
from bigboard.shows.gambit_hour.jackpots import Jackpot
from bigboard.shows.gambit_hour.moves import Move
from bigboard.shows.gambit_hour.strategy.lookahead.card_counting import (
    House,
    Outlook,
    Total,
    best_for,
    blend,
    odds_of,
    short_of_a_bust,
)

USUAL_CARD, USUAL_SIDE_GAME = 6, 13
"""The usual points of one card, and of a Stop or Go that is stopped in time."""
WINS_AGAIN = 0.4
"""Roughly, the chance of winning both the next match and the next board."""
NOTHING = (0.0, 0.0)


class Purse(NamedTuple):
    """What is at stake, on average, with so many cards in hand."""

    pot: float
    suits: float
    checks: float
    sudden_end: float
    """The chance that the next turn opens the Dollar Sign, which is also that of the Bust tile."""


def _purses(game: Deluxe, pot: float, cards: int) -> dict[int, Purse]:
    rules, hidden = game.rules, Counter(tiles(game.rules)) - Counter(game.board.found.values())
    kinds, left = Counter(tile.kind for tile in hidden.elements()), hidden.total()
    a_turn = 1 + 2 * kinds[Kind.TAKE_TWO] / left
    each = a_turn / max(1, left - 2)
    cash = sum(tile.amount for tile in hidden.elements() if tile.kind is Kind.CASH)
    gains = (
        cash * (2 - kinds[Kind.DOUBLE_UP])
        + kinds[Kind.MARKER] * rules.marker_tile_money
        + kinds[Kind.TIMES] * rules.times_tile_money * USUAL_CARD
        + kinds[Kind.STOP_OR_GO] * rules.stop_or_go_per_point * USUAL_SIDE_GAME
    )
    suits = {tile.suit for tile in hidden if tile.suit}
    in_hand = sum(card.suit in suits for card in game.hand.cards)
    halves, unfound = game.evening.reign.half_checks + game.has(Kind.HALF_CHECK), kinds[Kind.HALF_CHECK]
    earned, purses = game.suit_money, {}
    for turns, held in enumerate(range(cards, rules.cards_that_win + 1)):
        opened, dealt = min(1, turns * each), held - len(game.hand.cards)
        by_suit = opened * (len(suits) * (1 + dealt / 4) + in_hand) + (4 - len(suits)) * dealt / 4
        checks = halves // 2 + (1 - (1 - opened) ** unfound if halves % 2 else opened**2 * (unfound == 2))
        sudden_end = a_turn / max(2 * a_turn, left - turns * a_turn)
        purses[held] = Purse(pot, earned + rules.suit_money * by_suit, rules.whole_check * checks, sudden_end)
        pot += each * (gains + kinds[Kind.DOUBLE_UP] * pot)
    return purses


def _leads_to(game: Deluxe, *, made_21: bool = False, million: bool = False) -> float:
    """What a win is worth after the board: the tries at a car, and a higher pot next time."""
    rules, reign = game.rules, game.evening.reign
    if not game.evening.in_a_show:
        return 0.0
    cars, last_night = len(reign.cars) - len(reign.cars_gone), reign.night >= rules.nights
    starts = 1.0 if made_21 and last_night else min(cars, 1 + made_21) / (cars + 1)
    cash = rules.car_cash[reign.night - 1]
    car = value_of(*reign.cars) / len(reign.cars) + cash + million * (rules.million - cash) / cars
    rise = rules.pots[min(reign.step + 1, len(rules.pots) - 1)] - rules.pots[reign.step]
    return starts * car + (not last_night) * WINS_AGAIN * rise


class LookAhead:
    def __init__(self, game: Deluxe, goal: Goal, pot: float, cards: int) -> None:
        """The pot is as it will be with that many cards in hand."""
        self.game, self.goal, self.rules = game, goal, game.rules
        self.odds, self.purses = odds_of(game.unseen), _purses(game, pot, cards)
        self.house = House(Total.of(game.house), self.odds)
        self.ladder, self.onward = [one.value for one in game.ladder], _leads_to(game)
        self.for_21 = sum(self.ladder) + _leads_to(
            game, made_21=True, million=game.predicted in game.hand.cards
        )
        self.holds, self.draws = cache(self._holds), cache(self._draws)
        self.stops, self.dollar_sign = cache(self._stops), cache(self._dollar_sign)

    def freezes(self, value: int, cards: int) -> Outlook:
        purse, win = self.purses[cards], self.house.loses_to(value)
        won = purse.pot + purse.checks + self.ladder[max(0, value - 16)] + self.onward
        return win, purse.suits + win * won + self.house.ties(value) * self.rules.tie_money

    def surrenders(self, cards: int) -> Outlook:
        return 0.0, self.purses[cards].suits + self.purses[cards].pot * self.rules.surrender_share

    def opens(self, mine: Total, cards: int, markers: int) -> Outlook:
        sudden, (win, prize) = self.purses[cards].sudden_end, self.draws(mine, cards, markers)
        goes_on = 1 - 2 * sudden
        return sudden + goes_on * win, sudden * self.dollar_sign(mine.value, cards) + goes_on * prize

    def _draws(self, mine: Total, cards: int, markers: int) -> Outlook:
        win = prize = 0.0
        busts, holds = 1.0, self.holds
        for chance, after in zip(self.odds, short_of_a_bust(mine), strict=False):
            its_win, its_prize = holds(after, cards + 1, markers)
            win, prize, busts = win + chance * its_win, prize + chance * its_prize, busts - chance
        saved = self.draws(mine, cards, markers - 1) if markers and busts > 1e-9 else NOTHING
        return win + busts * saved[0], prize + busts * saved[1]

    def _holds(self, mine: Total, cards: int, markers: int) -> Outlook:
        stopping = self.stops(mine.value, cards)
        if mine.value == blackjack.BEST or cards == self.rules.cards_that_win:
            return stopping
        return best_for(self.goal, (stopping, self.opens(mine, cards, markers)))

    def _stops(self, value: int, cards: int) -> Outlook:
        """With no more cards: a win at once, or else the better of a freeze and a surrender."""
        rules, purse, full = self.rules, self.purses[cards], cards == self.rules.cards_that_win
        won = purse.pot + purse.suits + purse.checks + full * rules.six_card_money
        if value == blackjack.BEST:
            bonus = purse.pot + self._jackpots(package=1 / 4) if cards == 2 else rules.money_for_21
            return 1.0, won + bonus + self.for_21
        if full:
            return 1.0, won + self.onward
        return best_for(
            self.goal, (self.surrenders(cards), self.freezes(value, cards) if value > 11 else NOTHING)
        )

    def _dollar_sign(self, value: int, cards: int) -> float:
        purse, game = self.purses[cards], self.game
        pick, won = len(game.board.found) + cards - len(game.hand.cards) + 1, purse.suits + purse.checks
        if pick == 1:
            bonus = self.rules.money_for_21 + self._jackpots(package=1) + _leads_to(game, million=True)
            return won + 3 * purse.pot + sum(self.ladder) + bonus
        won += 2 * purse.pot + self.onward
        if pick == 2:
            return won + sum(self.ladder) + (value >= 10) * self._jackpots(package=0)
        return won + self.ladder[max(0, value - 16)]

    def _jackpots(self, package: float) -> float:
        jackpots = self.game.evening.jackpots
        return jackpots.value(Jackpot.DELUXE) + package * jackpots.value(Jackpot.PACKAGE)


def _stop_or_go(game: Deluxe, goal: Goal) -> dict[object, Worth]:
    rules, cards, cash = game.rules, len(game.hand.cards), game.side_cash
    safe = [blackjack.points(card) for card in game.unseen if card.suit != game.side_game[0].suit]
    survives, gain = len(safe) / len(game.unseen), rules.stop_or_go_per_point * sum(safe) / (len(safe) or 1)

    def with_the_turns_card(side_cash: float) -> Outlook:
        ahead = LookAhead(game, goal, game.pot + game.per_point * USUAL_CARD + side_cash, cards + 1)
        return ahead.draws(Total.of(game.hand), cards, game.evening.markers)

    if rules.stop_or_go_ends_board:
        going = blend([(survives, with_the_turns_card(cash + gain))])
    else:
        going = with_the_turns_card(max(survives**more * (cash + more * gain) for more in range(1, 6)))
    return {Move.STOP: Worth(*with_the_turns_card(cash)), Move.PLAY_ON: Worth(*going)}


def appraise(game: Deluxe, moves: Collection[object], goal: Goal) -> dict[object, Worth]:
    if Move.STOP in moves:
        return _stop_or_go(game, goal)
    if Move.SURRENDER not in moves:
        return {}
    mine, cards = Total.of(game.hand), len(game.hand.cards)
    ahead = LookAhead(game, goal, game.pot, cards)
    worths = dict.fromkeys(moves, Worth(*ahead.opens(mine, cards, game.evening.markers)))
    if Move.FREEZE in moves:
        worths[Move.FREEZE] = Worth(*ahead.freezes(mine.value, cards))
    return worths | {Move.SURRENDER: Worth(*ahead.surrenders(cards))}
