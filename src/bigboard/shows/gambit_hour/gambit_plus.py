"""Gambit Plus (GH-35 to GH-43)."""

from enum import Enum
from functools import partial
from typing import Any

from bigboard.kit import (
    Board,
    Card,
    Element,
    Lot,
    Lots,
    MoneyLine,
    Prize,
    Script,
    Sealed,
    Seat,
    blackjack,
    cash,
    dollars,
    fetch_prize,
    fetch_prizes,
    hide_ten,
    pay_prizes,
    value_of,
)
from bigboard.shows.gambit_hour.carry_over import Evening
from bigboard.shows.gambit_hour.dealing import (
    cut,
    give,
    house_plays,
    invite_a_card,
    say_which_card,
    show_house_card,
)
from bigboard.shows.gambit_hour.define_game import define_game
from bigboard.shows.gambit_hour.game_state import AgainstTheHouse
from bigboard.shows.gambit_hour.lines import bonus_games as lines
from bigboard.shows.gambit_hour.moves import Move, bust_risk, choice_of
from bigboard.shows.gambit_hour.settings import Settings, Table

JOKER = "Joker"  # an id, which stored logs hold
LAST_CHANCE = 10


class Ending(Enum):
    LOST = 0
    WON = 1
    TWENTY_ONE = 2
    TIED = 3


class GambitPlus(AgainstTheHouse):
    def __init__(self, rules: Settings, evening: Evening, seat: Seat, on_sale: list[Prize]) -> None:
        super().__init__(rules, evening, seat)
        self.majors: Board[Prize] | None = Board(6, "card")
        self.on_sale = dict(enumerate(on_sale, start=1))
        self.bought: list[int] = []
        self.bankroll = 0
        self.shown: dict[Move, list[Any]] = {Move.HIDDEN: [], Move.TOP: []}
        """What has come from behind the prizes, and from the deck."""

    @property
    def affordable(self) -> list[int]:
        left = (number for number in range(1, LAST_CHANCE) if number not in self.bought)
        return [number for number in left if self.on_sale[number].value <= self.bankroll] or [LAST_CHANCE]

    @property
    def basket(self) -> list[Prize]:
        return [self.on_sale[number] for number in self.bought]

    def see(self, pile: Move, card: Any) -> Any:
        self.shown[pile].append(card)
        return card

    def price(self, number: int) -> int:
        return self.bankroll if number == LAST_CHANCE else self.on_sale[number].value

    def elements(self, table: Table) -> dict[str, Element]:
        if self.majors:
            return {Board.ELEMENT: self.majors.element()}
        stakes = MoneyLine("Bankroll", self.bankroll, f"{dollars(value_of(*self.basket))} in prizes bought")
        return {"stakes": stakes, "shop": Lots(tuple(map(self._lot, self.on_sale)), "shop")}

    def _lot(self, number: int) -> Lot:
        one, note = self.on_sale[number], "Last Chance" if number == LAST_CHANCE else ""
        if number in self.bought:
            return Lot(str(number), one.name, one.value, "Bought", status="lit")
        is_open = note or number in self.affordable
        return Lot(str(number), one.name, one.value, note, status="open" if is_open else "gone")


def play(table: Table, evening: Evening, seat: Seat) -> Script[Seat | None]:
    rules = table.rules
    on_sale = fetch_prizes(table, LAST_CHANCE - 1, rules.shop_prizes)
    last_chance = fetch_prize(table, rules.last_chance_prize, besides=tuple(map(str, on_sale)))
    game = GambitPlus(rules, evening, seat, [*on_sale, last_chance])
    table.introduce(GAME, (seat,), game, layout=GAME.id)

    majors, cards = table.shuffle("major-prizes", _major_prizes(table)), game.majors
    assert cards
    table.announce(lines.MAJOR_PRIZE, who=seat)
    picked = yield from table.ask(seat, "Pick your Major Prize. Only 21 wins it", cards.choice())
    cards.pick(picked, seat)
    game.majors = None

    ten, deck = hide_ten(table)
    yield from cut(table, deck, seat)
    _deal_the_bankroll(table, game, deck)
    ending = yield from _go_shopping(table, game, ten, deck)

    game.majors, major = cards, cards.open(picked, majors)
    is_won = ending in (Ending.WON, Ending.TWENTY_ONE)
    if not is_won:
        table.pay(seat, won := rules.consolation_per_point * game.hand.value, "Gambit Plus consolation")
    else:
        prizes = [*game.basket, major] if ending is Ending.TWENTY_ONE else game.basket
        won = pay_prizes(table, seat, *prizes) + game.bankroll
        table.pay(seat, game.bankroll, "the bankroll left")
    table.announce(lines.MAJOR_WON if ending is Ending.TWENTY_ONE else lines.MAJOR_MISSED, name=major.name)
    moment = lines.PLUS_WON if is_won else lines.PLUS_TIED if ending is Ending.TIED else lines.PLUS_LOST
    table.announce(moment, who=seat, prize=won)
    return seat if is_won else None


def _major_prizes(table: Table) -> list[Prize]:
    rules = table.rules
    return [
        *fetch_prizes(table, 3, rules.major_trips, kinds=("trip",)),
        fetch_prize(table, rules.compact_car, kinds=("car",)),
        fetch_prize(table, rules.major_prize, kinds=("item", "boat")),
        cash(rules.major_cash),
    ]


def _deal_the_bankroll(table: Table, game: GambitPlus, deck: blackjack.Deck) -> None:
    rules = table.rules
    count = rules.bankroll_cards + game.evening.twenty_ones.count(game.seat)
    dealt = blackjack.Hand([game.see(Move.TOP, deck.deal()) for _ in range(count)], aces_low=True)
    game.bankroll = rules.bankroll_per_point * dealt.value
    if game.bankroll < rules.bankroll_top_up:
        game.bankroll += rules.bankroll_top_up
    table.announce(
        lines.BANKROLL, cards=" ".join(map(str, dealt.cards)), score=dealt.value, total=game.bankroll
    )
    deck.discard(*dealt.cards)


def _go_shopping(table: Table, game: GambitPlus, ten: Sealed[Card], deck: blackjack.Deck) -> Script[Ending]:
    # Eight of the ten cards and the Joker go behind the nine prizes, and a ninth behind the Last Chance.
    joker: list[Any] = [JOKER]
    nine = table.shuffle("prizes", joker, ten.top(8))
    while LAST_CHANCE not in game.bought:
        number = yield from _ask_for_a_purchase(table, game)
        if number is Move.FREEZE:
            break
        game.bankroll -= game.price(number)
        game.bought.append(number)
        table.announce(
            lines.BUYS, who=game.seat, name=game.on_sale[number].name, patter=game.on_sale[number].line
        )

        may_be_the_joker = number != LAST_CHANCE and JOKER not in game.shown[Move.HIDDEN]
        moves = {
            Move.HIDDEN: ("Hidden card", "Ace to 10" + ", or the Joker, which loses" * may_be_the_joker),
            Move.TOP: ("Top card", "Never the Joker, but more often a 10"),
        }
        move = yield from table.ask(
            game.seat, "Which card is yours? The House may get the other", choice_of(moves)
        )
        say_which_card(table, game.seat, move)
        face_down: dict[Move, blackjack.FaceDown] = {
            Move.HIDDEN: partial(ten.open, 8) if number == LAST_CHANCE else partial(nine.open, number - 1),
            Move.TOP: deck.deal_face_down(),
        }
        if ending := _settle(table, game, face_down, taken=move):
            return ending
    lead = house_plays(table, game, deck)
    return Ending.WON if lead > 0 else Ending.LOST if lead else Ending.TIED


def _ask_for_a_purchase(table: Table, game: GambitPlus) -> Script[Any]:
    text = f"Buy, or freeze? {bust_risk(game.hand)}"
    buys = {n: (game.on_sale[n].name, f"Costs {dollars(game.price(n))}") for n in game.affordable}
    if LAST_CHANCE in buys:
        table.announce(lines.LAST_CHANCE, who=game.seat)
        text = "Last Chance: your whole bankroll, then you freeze"
        buys[LAST_CHANCE] = (game.on_sale[LAST_CHANCE].name, "Takes your whole bankroll, and freezes you")
    invite_a_card(table)
    freeze = {Move.FREEZE: (f"Freeze at {game.hand.value}", "Beat the House to keep it all. A tie loses")}
    return table.ask(game.seat, text, choice_of({**buys, **freeze}, on="shop"))


def _settle(
    table: Table, game: GambitPlus, face_down: dict[Move, blackjack.FaceDown], taken: Move
) -> Ending | None:
    """Turn both cards over. The contestant's is settled first."""
    turned_down = Move.TOP if taken is Move.HIDDEN else Move.HIDDEN
    if (card := game.see(taken, face_down[taken]())) == JOKER:
        table.announce(lines.JOKER, who=game.seat)
    else:
        give(table, game.seat, game.hand, card)
    ending = (
        Ending.LOST if card == JOKER or game.hand.is_bust else Ending.TWENTY_ONE if game.hand.is_21 else None
    )
    other = game.see(turned_down, face_down[turned_down]())
    if other == JOKER or ending or game.house.value >= blackjack.HOUSE_STANDS_ON:
        table.announce(lines.DISCARDED, card="Joker" if other == JOKER else other.spoken)
        return ending
    game.house.cards.append(other)
    show_house_card(table, game.house, other)
    return Ending.WON if game.house.is_bust else None


GAME = define_game(
    "gambit-plus",
    "Gambit Plus",
    1,
    play,
    lambda _: (
        "Buy prizes. Each brings you a card, and the House one until it has 17.",
        "Beat the House to keep them all. Exactly 21 adds the Major Prize.",
        "A bust, a tie or the hidden Joker loses them.",
    ),
)
