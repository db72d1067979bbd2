"""The Big Gambit Hour with stacked decks."""

from itertools import count

from bigboard.engine import registry
from bigboard.engine.outcome import Outcome
from bigboard.engine.show import Game, Seating
from bigboard.props.prizes import Prize
from bigboard.shows.gambit_hour.carry_over import Evening, Reign, Season
from bigboard.shows.gambit_hour.jackpots import Jackpot
from tests.kit.take import Stacked, Stock, Take


class Cheapest(Stock):
    """Every prize is worth the least that was asked for, and several at once go up a dollar at a time."""

    def __init__(self, **first):
        super().__init__(**first)
        self._numbers = count(1)

    def __call__(self, label, request):
        if request.name != "prizes":
            return super().__call__(label, request)
        self.asked.append(request)
        return [
            Prize(f"Prize {next(self._numbers)}", request.least + n, request.kinds[0])
            for n in range(request.count)
        ]


class Cards(Stacked):
    """A deck is stacked as it will be dealt, after a cut of 1 if it is to be cut."""

    def __init__(self, decks=(), *, cut=True, **stacks):
        super().__init__(**stacks)
        self.decks, self.cut = [decks] if isinstance(decks, str) else list(decks), cut

    def shuffle(self, label, items):
        if "-deck-" not in label or not self.decks:
            return super().shuffle(label, items)
        order = Stacked(deck=self.decks.pop(0).split()).shuffle(label, items)
        return order[-1:] + order[:-1] if self.cut else order


class Hour(Take):
    """One game's script, on an evening that the test sets up and can look at afterwards."""

    def __init__(self, script, seats, chance, *, evening=None, stock=None, **rules):
        self.evening = evening or Evening(Season(reign=Reign(night=1)))

        def on_its_own(table):
            self.evening.jackpots.stock_up(table)
            winner = yield from script(table, self.evening, *table.cast.seats)
            return Outcome(table.cast.seats, winner, 0)

        game = Game("test", "Test", lambda _: (), lambda _: Seating(seats, seats), on_its_own)
        programme = registry.programme("gambit-hour", rules=rules)
        super().__init__(
            type(programme)(programme.show, game, None, programme.rules), chance, stock=stock or Cheapest()
        )

    def jackpot(self, name):
        return self.evening.jackpots.value(Jackpot[name])

    @property
    def scores(self):
        return [podium.score for podium in self.element("podiums").podiums]

    @property
    def winner(self):
        return self.outcome.winner if self.outcome else "nobody yet"

    def paid(self, reason):
        return sum(one.amount for event in self.events for one in event.money if reason in one.reason)
