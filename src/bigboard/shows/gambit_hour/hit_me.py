"""Hit Me (GH-58, GH-59)."""

from bigboard.engine.elements import Element, MoneyLine
from bigboard.engine.prompts import Script
from bigboard.engine.seats import Seat
from bigboard.props.blackjack import against_the_house, deal_to_the_house
from bigboard.props.groceries import Shelf, price
from bigboard.props.prizes import award, prize
from bigboard.questions.picking.requests import GroceriesWanted
from bigboard.shows.gambit_hour.card_game_base import (
    AgainstTheHouse,
    Move,
    cut,
    either,
    give,
    house_plays,
    invite_a_card,
)
from bigboard.shows.gambit_hour.carry_over import Evening, billed
from bigboard.shows.gambit_hour.jackpots import Jackpot
from bigboard.shows.gambit_hour.lines import match as lines
from bigboard.shows.gambit_hour.settings import Settings, Stage


class HitMe(AgainstTheHouse):
    def __init__(self, rules: Settings, evening: Evening, seat: Seat) -> None:
        super().__init__(rules, evening, seat)
        self.shelf = Shelf()

    def elements(self, table: Stage) -> dict[str, Element]:
        stakes = MoneyLine(
            "For 21", self.evening.jackpots.value(Jackpot.HIT_ME), "Beat or tie the House for a prize"
        )
        return {"stakes": stakes, Shelf.ELEMENT: self.shelf.element()}


def play(table: Stage, evening: Evening, seat: Seat) -> Script[Seat | None]:
    game, groceries = HitMe(table.rules, evening, seat), table.fetch(GroceriesWanted(Shelf.SIZE)).value
    table.introduce(GAME, (seat,), game, layout=GAME.id)
    behind, deck = game.shelf.stock(table, [(one.name, one.cents) for one in groceries])

    yield from cut(table, deck, seat)
    hole = deal_to_the_house(game.house, deck)
    table.announce(lines.HOUSE_SHOWS, card=game.house.cards[0].spoken)
    while len(game.shelf.real) < len(groceries) and not (game.hand.is_bust or game.hand.is_21):
        invite_a_card(table)
        picks = {
            n: (name, f"Marked {price(game.shelf.marked[n])}")
            for n, name in game.shelf.names.items()
            if n not in game.shelf.real
        }
        stand = (
            {Move.FREEZE: (f"Stand on {game.hand.value}", "A tie wins")} if len(game.shelf.real) >= 2 else {}
        )
        if (
            number := (
                yield from table.ask(seat, "Pick a grocery", either({**picks, **stand}, on=Shelf.ELEMENT))
            )
        ) is Move.FREEZE:
            break
        game.shelf.real[number] = groceries[number - 1].cents
        table.announce(lines.REAL_PRICE, name=game.shelf.names[number], price=price(game.shelf.real[number]))
        give(table, seat, game.hand, behind.open(number - 1))

    if not (game.hand.is_bust or game.hand.is_21):
        house_plays(table, game.house, deck, hole)
    won = game.hand.is_21 or (not game.hand.is_bust and against_the_house(game.hand, game.house) >= 0)
    if won:
        reward = prize(table, table.rules.hit_me_prize)
        table.announce(
            lines.HIT_ME_WON, who=seat, prize=award(table, seat, reward), name=reward.name, patter=reward.line
        )
    else:
        table.announce(lines.HIT_ME_LOST, who=seat)
    if game.hand.is_21:
        evening.jackpots.claim(table, seat, Jackpot.HIT_ME)
    else:
        evening.jackpots.grow(table, Jackpot.HIT_ME)
    return seat if won else None


GAME = billed(
    "hit-me",
    "Hit Me",
    1,
    play,
    lambda _: (
        "Each price is the real one times the card behind it.",
        "One hides an ace, and one a ten. Find both for 21 and the jackpot.",
        "Or build a hand that beats or ties the House.",
    ),
)
