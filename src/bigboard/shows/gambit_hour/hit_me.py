"""Hit Me (GH-58, GH-59)."""

from bigboard.kit import (
    Element,
    GroceriesWanted,
    MoneyLine,
    Script,
    Seat,
    Shelf,
    blackjack,
    fetch_prize,
    pay_prizes,
)
from bigboard.shows.gambit_hour.carry_over import Evening
from bigboard.shows.gambit_hour.dealing import cut, give, house_plays, invite_a_card, show_the_house
from bigboard.shows.gambit_hour.define_game import define_game
from bigboard.shows.gambit_hour.game_state import AgainstTheHouse
from bigboard.shows.gambit_hour.jackpots import Jackpot
from bigboard.shows.gambit_hour.lines import bonus_games as lines
from bigboard.shows.gambit_hour.moves import Move, bust_risk, choice_of
from bigboard.shows.gambit_hour.settings import Settings, Table


class HitMe(AgainstTheHouse):
    def __init__(self, rules: Settings, evening: Evening, seat: Seat) -> None:
        super().__init__(rules, evening, seat)
        self.shelf = Shelf()

    def elements(self, table: Table) -> dict[str, Element]:
        stakes = MoneyLine(
            "For 21", self.evening.jackpots.value(Jackpot.HIT_ME), "Beat or tie the House for a prize"
        )
        return {"stakes": stakes, Shelf.ELEMENT: self.shelf.element()}


def play(table: Table, evening: Evening, seat: Seat) -> Script[Seat | None]:
    game, groceries = HitMe(table.rules, evening, seat), table.fetch(GroceriesWanted(Shelf.SIZE)).value
    table.introduce(GAME, (seat,), game, layout=GAME.id)
    behind, deck = game.shelf.stock(table, [(one.name, one.cents) for one in groceries])

    yield from cut(table, deck, seat)
    hole = blackjack.deal_to_the_house(game.house, deck)
    show_the_house(table, game)
    while len(game.shelf.real) < len(groceries) and not (game.hand.is_bust or game.hand.is_21):
        invite_a_card(table)
        picks: dict[object, tuple[str, str]] = {
            n: (name, f"Marked {Shelf.price(game.shelf.marked[n])}: its price times its card")
            for n, name in game.shelf.names.items()
            if n not in game.shelf.real
        }
        if len(game.shelf.real) >= 2:
            risk = f"A tie wins. Or pick: {bust_risk(game.hand).lower()}"
            picks[Move.FREEZE] = f"Stand on {game.hand.value}", risk
        choice = choice_of(picks, on=Shelf.ELEMENT)
        number = yield from table.ask(seat, "Pick a grocery. Each is price times card", choice)
        if number is Move.FREEZE:
            break
        game.shelf.real[number] = cents = groceries[number - 1].cents
        marked, price = map(Shelf.price, (game.shelf.marked[number], cents))
        table.announce(lines.REAL_PRICE, name=game.shelf.names[number], marked=marked, price=price)
        give(table, seat, game.hand, behind.open(number - 1))

    lead = -1 if game.hand.is_bust else 1 if game.hand.is_21 else house_plays(table, game, deck, hole)
    if won := lead >= 0:
        reward = fetch_prize(table, table.rules.hit_me_prize)
        table.announce(
            lines.HIT_ME_WON if lead else lines.HIT_ME_TIED,
            who=seat,
            prize=pay_prizes(table, seat, reward),
            name=reward.name,
            patter=reward.line,
        )
    else:
        table.announce(lines.HIT_ME_LOST, who=seat)
    if game.hand.is_21:
        evening.jackpots.claim(table, seat, Jackpot.HIT_ME)
    else:
        evening.jackpots.grow(table, Jackpot.HIT_ME)
    return seat if won else None


GAME = define_game(
    "hit-me",
    "Hit Me",
    1,
    play,
    lambda _: (
        "Shop for cards to beat the House. Each price is the real one times its card.",
        "One hides an ace, and one a ten. Find both for 21 and the jackpot.",
        "A tie with the House wins too.",
    ),
)
