"""The Bonanza, followed to its end. Cards and rolls keep their present odds, and each amount is the mean."""

from collections import Counter, defaultdict
from collections.abc import Collection
from functools import cache
from statistics import fmean

from bigboard.kit import Goal, Worth, blackjack
from bigboard.shows.gambit_hour.bonanza import Bonanza
from bigboard.shows.gambit_hour.moves import Move
from bigboard.shows.gambit_hour.strategy.lookahead.card_counting import (
    House,
    Outlook,
    Total,
    after_a_card,
    best_for,
    blend,
    mean,
    odds_of,
)

MOST_CHIPS = 3
"""To follow more would cost time, and hardly ever change a figure."""
_THROWS = [(one + other, one == other) for one in range(1, 7) for other in range(1, 7)]


def wagered(house: House, value: int, pot: float, wager: float) -> Outlook:
    win = house.loses_to(value)
    return win, pot + wager * (win - (1 - win - house.ties(value)))


def _roll(chips: int, throws: Counter[tuple[bool, bool]]) -> dict[tuple[int, bool], float]:
    """The chance of each end to a roll: the chips then held, and whether it opened an amount."""
    # A double on an open number earns the chip that it costs, so it counts for nothing.
    ways = throws.total() - throws[False, True]
    ends: dict[tuple[int, bool], float] = defaultdict(float)
    ends[chips + 1, True], ends[chips, True] = throws[True, True] / ways, throws[True, False] / ways
    for end, chance in (_roll(chips - 1, throws) if chips else {(0, False): 1.0}).items():
        ends[end] += chance * throws[False, False] / ways
    return ends


class _LookAhead:
    def __init__(self, game: Bonanza, goal: Goal) -> None:
        self.goal, self.odds = goal, odds_of(game.unseen)
        self.house = House(Total(), self.odds)
        throws = Counter((total - 1 in game.board.free, double) for total, double in _THROWS)
        self.roll = cache(lambda chips: _roll(chips, throws))
        self.holds, self.draws = cache(self._holds), cache(self._draws)

        hidden = Counter(game.rules.bonanza_amounts) - Counter(
            one.amount for one in game.board.found.values()
        )
        pays = sum(chance for (_, opened), chance in self.roll(game.chips).items() if opened)
        self.a_point = pays * fmean(list(hidden.elements()) or [0])
        hard = [blackjack.points(card, ace=1) for card in game.hand.cards]
        self.hard, self.hard_pot = sum(hard), mean(hard, game.amounts)
        self.soft_pot = game.pot - self.hard_pot if game.hand.is_soft else 10 * self.a_point

    def pot(self, mine: Total) -> float:
        gained = mine.value - 10 * mine.soft - self.hard
        return self.hard_pot + self.a_point * gained + self.soft_pot * mine.soft

    def freezes(self, mine: Total) -> Outlook:
        pot = self.pot(mine)
        return max(wagered(self.house, mine.value, pot, wager) for wager in (pot / 2, pot))

    def rolls(self, mine: Total, chips: int) -> Outlook:
        return blend([(chance, self.draws(mine, held)) for (held, _), chance in self.roll(chips).items()])

    def _draws(self, mine: Total, chips: int) -> Outlook:
        refused = self.draws(mine, chips - 1) if chips and mine.value > 11 and not mine.soft else (0.0, 0.0)
        outlooks = [
            refused if after.value > blackjack.BEST else self.holds(after, chips)
            for after in after_a_card(mine)
        ]
        return blend(zip(self.odds, outlooks, strict=True))

    def _holds(self, mine: Total, chips: int) -> Outlook:
        if mine.value == blackjack.BEST:
            return 1.0, 2 * self.pot(mine)
        rolling = self.rolls(mine, min(chips, MOST_CHIPS))
        return best_for(self.goal, (rolling, self.freezes(mine))) if mine.value >= 12 else rolling


def appraise(game: Bonanza, moves: Collection[object], goal: Goal) -> dict[object, Worth]:
    if Move.FREEZE not in moves:
        return {}
    ahead, mine = _LookAhead(game, goal), Total.of(game.hand)
    return {Move.FREEZE: Worth(*ahead.freezes(mine)), Move.PLAY_ON: Worth(*ahead.rolls(mine, game.chips))}


def appraise_wagers(game: Bonanza, *wagers: int) -> dict[object, Worth]:
    house = House(Total(), odds_of(game.unseen))
    return {wager: Worth(*wagered(house, game.hand.value, game.pot, wager)) for wager in wagers}
