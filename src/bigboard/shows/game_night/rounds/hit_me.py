"""Hit Me (GN-15, GN-16)."""

from bigboard.kit import (
    Ask,
    Card,
    CardFace,
    Choice,
    Element,
    GroceriesWanted,
    Limit,
    Row,
    Script,
    Seat,
    Several,
    Shelf,
    Wording,
    blackjack,
    dollars,
)
from bigboard.shows.game_night import everyone
from bigboard.shows.game_night.lines import hit_me as lines
from bigboard.shows.game_night.round import RoundSpec
from bigboard.shows.game_night.rounds.house import AgainstTheHouse, settle
from bigboard.shows.game_night.settings import Table
from bigboard.shows.game_night.takings import Reason

FEWEST = 2
PRICE_LIST = 120
"""About how many letters there are to read on a shelf."""
WIN = Reason("Hit Me", "a winning basket", "winning baskets")
TWENTY_ONE = Reason("Hit Me", "a basket of 21", "baskets of 21")


class HitMe(AgainstTheHouse):
    def reset_board(self) -> None:
        self.shelf, self.house = Shelf(), blackjack.Hand()
        self.baskets: dict[Seat, tuple[int, ...]] = {}
        self.turned: dict[int, Card] = {}

    def hand(self, seat: Seat) -> blackjack.Hand:
        return blackjack.Hand([card for number, card in self.turned.items() if number in self.baskets[seat]])

    def wins(self, seat: Seat) -> bool:
        return blackjack.against_the_house(self.hand(seat), self.house) >= 0

    def offer(self) -> Ask[tuple[int, ...]]:
        names = self.shelf.names
        groceries = Choice(tuple(names), lambda number: Wording(names[number]), Shelf.ELEMENT)
        return Ask("Prices are real × card. Pick 2+ to make 21", Several(groceries, FEWEST))

    def prizes(self) -> tuple[int, int]:
        return self.rules.hit_me_win * self.rate, self.rules.hit_me_21 * self.rate

    def reason(self, seat: Seat) -> Reason:
        return TWENTY_ONE if self.hand(seat).is_21 else WIN

    def elements(self) -> dict[str, Element]:
        house = Row("The House", self.house.faces, note=self.stakes)
        return {"stakes": house, Shelf.ELEMENT: self.shelf.element(self.turned)}

    def own(self, seat: Seat) -> dict[str, Element]:
        if seat not in self.baskets:
            return {}
        faces = tuple(self.turned[one].face if one in self.turned else None for one in self.baskets[seat])
        return {"hand": Row("Your hand", faces, note=self.note(seat))}

    def note(self, seat: Seat) -> str:
        return str(self.hand(seat).value) if seat in self.baskets else ""


def play(table: Table, game: HitMe) -> Script[None]:
    for number in range(1, table.rules.hit_me_boards + 1):
        game.reset_board()
        game.gather()
        groceries = table.fetch(GroceriesWanted(Shelf.SIZE)).value
        behind, deck = game.shelf.stock(table, [(one.name, one.cents) for one in groceries])
        hole = blackjack.deal_to_the_house(game.house, deck)
        table.announce(lines.SHELF, number=number, card=game.house.cards[0].spoken)
        offers = dict.fromkeys(game.seats, game.offer())
        game.baskets = yield from everyone.collect_replies(
            table, game, "Pick your groceries", offers, limit=Limit.ROOM_TYPING, letters=PRICE_LIST
        )

        for grocery, name in game.shelf.names.items():
            game.shelf.real[grocery] = groceries[grocery - 1].cents
            game.turned[grocery] = card = behind.open(grocery - 1)
            buyers = [seat for seat, basket in game.baskets.items() if grocery in basket]
            game.take_sides({name: buyers}, "Left it")
            table.announce(lines.GROCERY, name=name, card=card.spoken_rank)
        blackjack.play_the_house(game.house, deck, lambda _: _tell_the_house(table, game.house), hole)
        settle(table, game, {seat: game.hand(seat) for seat in game.baskets}, game.wins)


def _tell_the_house(table: Table, house: blackjack.Hand) -> None:
    may_fall = house.is_soft and house.value < blackjack.HOUSE_STANDS_ON
    value = f"{house.value} or {house.value - 10}" if may_fall else house.value
    table.announce(lines.HOUSE_BUSTS if house.is_bust else lines.HOUSE_HAS, value=value)


ROUND = RoundSpec(
    id="night-hit-me",
    title="Hit Me",
    theme="gambit-hour",
    has_questions=False,
    seconds=lambda rules: 28 + 36 * rules.hit_me_boards,
    how_to_play=lambda _: (
        "Each price is the real one, times the card behind it.",
        "Pick groceries whose cards make 21, or beat or tie the House.",
        "One hides an ace and one a ten. Together they make 21.",
    ),
    example=lambda _: (
        Row(f"Milk, marked {dollars(20)}", (CardFace("10", "♣"),), note=f"Really {dollars(2)}"),
        Row(f"Bread, marked {dollars(3)}", (CardFace("A", "♦"),), note=f"Really {dollars(3)}"),
        Row("Pick both", (CardFace("10", "♣"), CardFace("A", "♦")), note="21!"),
    ),
    state=HitMe,
    play=play,
)
