"""Hit Me (GH-58, GH-59)."""

from bigboard.engine.elements import Element, Lot, Lots, MoneyLine
from bigboard.engine.ledger import CURRENCY
from bigboard.engine.prompts import Script
from bigboard.engine.seats import Seat
from bigboard.props.blackjack import Deck, against_the_house, deal_to_the_house, points
from bigboard.props.cards import cards_of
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

SHELF = "groceries"
# Which ranks hide behind the groceries, and how many cards of them.
_HIDDEN = (([1], 1), (range(10, 14), 1), (range(2, 10), 4))


def price(cents: int) -> str:
    return f"{CURRENCY.get()}{cents / 100:,.2f}"


class HitMe(AgainstTheHouse):
    def __init__(self, rules: Settings, evening: Evening, seat: Seat) -> None:
        super().__init__(rules, evening, seat)
        self.names: dict[int, str] = {}
        self.marked: dict[int, int] = {}
        """The price on show, in cents."""
        self.real: dict[int, int] = {}
        """The real price of each that has been picked."""

    def elements(self, table: Stage) -> dict[str, Element]:
        stakes = MoneyLine(
            "For 21", self.evening.jackpots.value(Jackpot.HIT_ME), "Beat or tie the House for a prize"
        )
        return {"stakes": stakes, SHELF: Lots(tuple(map(self._lot, self.names)), "groceries")}

    def _lot(self, number: int) -> Lot:
        if number in self.real:
            real = self.real[number]
            return Lot(
                str(number),
                self.names[number],
                note=f"{price(real)} × {self.marked[number] // real}",
                status="lit",
            )
        return Lot(str(number), self.names[number], note=price(self.marked[number]))


def play(table: Stage, evening: Evening, seat: Seat) -> Script[Seat | None]:
    game, groceries = HitMe(table.rules, evening, seat), table.fetch(GroceriesWanted(6)).value
    table.introduce(GAME, (seat,), game, layout=GAME.id)
    piles = [(table.shuffle("pile", cards_of(ranks)), count) for ranks, count in _HIDDEN]
    behind = table.shuffle("groceries", (), *(pile.top(count) for pile, count in piles))
    deck = Deck(table, (), *(pile.after(count) for pile, count in piles))
    for number, (grocery, times) in enumerate(
        zip(groceries, behind.clues(lambda card: points(card, ace=1)), strict=True), start=1
    ):
        game.names[number], game.marked[number] = grocery.name, grocery.cents * times

    yield from cut(table, deck, seat)
    hole = deal_to_the_house(game.house, deck)
    table.announce(lines.HOUSE_SHOWS, card=game.house.cards[0].spoken)
    while len(game.real) < len(groceries) and not (game.hand.is_bust or game.hand.is_21):
        invite_a_card(table)
        picks = {
            n: (name, f"Marked {price(game.marked[n])}")
            for n, name in game.names.items()
            if n not in game.real
        }
        stand = {Move.FREEZE: (f"Stand on {game.hand.value}", "A tie wins")} if len(game.real) >= 2 else {}
        if (
            number := (yield from table.ask(seat, "Pick a grocery", either({**picks, **stand}, on=SHELF)))
        ) is Move.FREEZE:
            break
        game.real[number] = groceries[number - 1].cents
        table.announce(lines.REAL_PRICE, name=game.names[number], price=price(game.real[number]))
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
