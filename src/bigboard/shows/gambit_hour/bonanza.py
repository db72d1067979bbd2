"""Gambit Bonanza (GH-87 to GH-90)."""

from typing import Any

from bigboard.kit import (
    Board,
    Card,
    Element,
    MoneyLine,
    Number,
    Script,
    Sealed,
    Seat,
    Tally,
    Throw,
    blackjack,
    dollars,
    roll_two,
)
from bigboard.shows.gambit_hour.carry_over import Evening
from bigboard.shows.gambit_hour.dealing import give, house_plays, invite_a_card
from bigboard.shows.gambit_hour.define_game import define_game
from bigboard.shows.gambit_hour.deluxe_tiles import Kind, Tile
from bigboard.shows.gambit_hour.game_state import AgainstTheHouse
from bigboard.shows.gambit_hour.lines import end_game as lines
from bigboard.shows.gambit_hour.moves import Move, bust_risk, choice_of
from bigboard.shows.gambit_hour.settings import Settings, Table


class Bonanza(AgainstTheHouse):
    def __init__(self, rules: Settings, evening: Evening, seat: Seat) -> None:
        super().__init__(rules, evening, seat)
        self.board: Board[Tile] = Board(11, "tile", [str(total) for total in range(2, 13)])
        self.amounts: list[int] = []
        """One for each card in the hand."""
        self.chips = 0
        self.unseen: list[Card] = []
        self.throw = Throw((), 0)

    @property
    def pot(self) -> int:
        earned = list(zip(self.amounts, self.hand.cards, strict=False))
        eleven = max((amount for amount, card in earned if card.is_ace and self.hand.is_soft), default=0)
        return sum(amount * blackjack.points(card, ace=1) for amount, card in earned) + 10 * eleven

    @property
    def least_wager(self) -> int:
        return (self.pot + 1) // 2

    def details(self) -> dict[str, Any]:
        return {"tallies": (Tally("Power chips", self.chips),) if self.chips else ()}

    def elements(self, table: Table) -> dict[str, Element]:
        return {
            "stakes": MoneyLine("The pot", self.pot, "21 doubles it"),
            "dice": self.throw,
            Board.ELEMENT: self.board.element(),
        }


def play(table: Table, evening: Evening, seat: Seat) -> Script[Seat | None]:
    game = Bonanza(table.rules, evening, seat)
    table.introduce(GAME, (seat,), game, layout=GAME.id)
    hand, deck = game.hand, blackjack.Deck(table)
    game.unseen = deck.unseen
    behind = table.shuffle("amounts", (Tile(Kind.CASH, amount) for amount in table.rules.bonanza_amounts))
    table.announce(lines.BONANZA_OPENS, who=seat)
    while not (hand.is_bust or hand.is_21):
        invite_a_card(table)
        risk = "A chip covers a bust" if game.chips and hand.bust_chance else bust_risk(hand)
        moves = {Move.PLAY_ON: ("Roll", risk)}
        if hand.value >= 12:
            moves[Move.FREEZE] = f"Freeze at {hand.value}", f"Then wager at least {dollars(game.least_wager)}"
        move = yield from table.ask(seat, "The dice are yours. A bust loses the pot", choice_of(moves))
        if move is Move.FREEZE:
            break
        game.amounts.append(_roll_for_an_amount(table, game, behind))
        card = deck.deal()
        while game.chips and hand.would_bust(card):
            game.chips -= 1
            deck.discard(card)
            table.announce(lines.CHIP_REFUSES, card=card.spoken)
            card = deck.deal()
        give(table, seat, hand, card)

    won, lead = yield from _result(table, game, deck)
    if won:
        table.pay(seat, won, "Gambit Bonanza")
    if hand.is_21:
        table.announce(lines.POT_DOUBLES)
    lost = lines.BONANZA_BUST if hand.is_bust else lines.BONANZA_LOST
    table.announce(
        lines.BONANZA_WON if lead > 0 else lost if lead else lines.BONANZA_TIED, who=seat, prize=won
    )
    return seat if lead > 0 else None


def _roll_for_an_amount(table: Table, game: Bonanza, behind: Sealed[Tile]) -> int:
    while True:
        dice = roll_two(table)
        game.throw = Throw(tuple(dice), game.throw.number + 1)
        table.announce(lines.ROLLS, who=game.seat)
        if dice.is_double:
            game.chips += 1
            table.announce(lines.CHIP_EARNED)
        if (number := dice.total - 1) in game.board.free:
            game.board.pick(number)
            amount = game.board.open(number, behind).amount
            table.announce(lines.AMOUNT, total=dice.total, amount=amount)
            return amount
        if not game.chips:
            table.announce(lines.NO_MONEY, total=dice.total)
            return 0
        game.chips -= 1
        table.announce(lines.CHIP_ROLLS_AGAIN, total=dice.total)


def _result(table: Table, game: Bonanza, deck: blackjack.Deck) -> Script[tuple[int, int]]:
    """Return what is paid, and the lead over the House."""
    if game.hand.is_bust:
        return 0, -1
    if game.hand.is_21:
        return 2 * game.pot, 1
    table.announce(lines.WAGER_PLEASE, who=game.seat, pot=game.pot)
    wager = yield from table.ask(
        game.seat, "Wager: a win adds it, a loss costs it, a tie is safe", Number(game.least_wager, game.pot)
    )
    table.announce(lines.WAGERS, who=game.seat, amount=wager)
    lead = house_plays(table, game, deck)
    return game.pot + (wager if lead > 0 else -wager if lead else 0), lead


GAME = define_game(
    "bonanza",
    "Gambit Bonanza",
    1,
    play,
    lambda _: (
        "Roll for an amount, and take a card. The pot gains one times the other.",
        "21 pays double. Or freeze at 12 or more, and wager against the House.",
        "Doubles earn a chip, which saves a wasted roll or a bust.",
    ),
)
