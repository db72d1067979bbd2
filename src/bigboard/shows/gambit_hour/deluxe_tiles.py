"""The Deluxe Board as everyone sees it, and its 21 tiles (GH-61 to GH-73)."""

from enum import StrEnum
from typing import Any, NamedTuple

from bigboard.kit import (
    Board,
    Card,
    Element,
    Moment,
    MoneyLine,
    Prize,
    Row,
    Script,
    Seat,
    Suit,
    Tally,
    Token,
    blackjack,
    dollars,
    value_of,
)
from bigboard.shows.gambit_hour.carry_over import Evening
from bigboard.shows.gambit_hour.game_state import AgainstTheHouse
from bigboard.shows.gambit_hour.jackpots import Jackpot
from bigboard.shows.gambit_hour.lines import deluxe_board as lines
from bigboard.shows.gambit_hour.moves import Move, choice_of
from bigboard.shows.gambit_hour.settings import Settings, Table


class Kind(StrEnum):
    """The values are ids, which stored logs hold. `_LABELS` has the wording."""

    DOLLAR_SIGN = "Dollar Sign"
    BUST = "Bust"
    CASH = "cash"
    HALF_CHECK = "Half Check"
    SUIT = "suit"
    DOUBLE_UP = "Double Up"
    MARKER = "Power Marker"
    TIMES = "Times"
    TAKE_TWO = "Take Two"
    STOP_OR_GO = "Stop or Go"
    BONANZA = "Bonanza"


_LABELS = {
    Kind.DOLLAR_SIGN: "Dollar Sign",
    Kind.BUST: "Bust",
    Kind.CASH: "{amount}",
    Kind.HALF_CHECK: "Half Check",
    Kind.SUIT: "{suit}",
    Kind.DOUBLE_UP: "Double Up",
    Kind.MARKER: "Power Marker",
    Kind.TIMES: "{amount} Times",
    Kind.TAKE_TWO: "Take Two",
    Kind.STOP_OR_GO: "Stop or Go",
    Kind.BONANZA: "Bonanza",
}


class Tile(NamedTuple):
    kind: Kind
    amount: int = 0
    suit: Suit | None = None

    def __str__(self) -> str:
        """Its id in the draw."""
        if self.kind is Kind.TIMES:
            return f"{dollars(self.amount)} Times"
        return dollars(self.amount) if self.kind is Kind.CASH else self.suit or self.kind

    @property
    def label(self) -> str:
        suit = self.suit and self.suit.name.lower()
        return _LABELS[self.kind].format(amount=dollars(self.amount), suit=suit)

    @property
    def face(self) -> Token:
        if self.suit:
            return Token(self.suit.name.lower(), self.suit.value)
        return Token(str(self), "$" if self.kind is Kind.DOLLAR_SIGN else self.label)


def tiles(rules: Settings) -> list[Tile]:
    singles = Kind.DOLLAR_SIGN, Kind.BUST, Kind.DOUBLE_UP, Kind.MARKER, Kind.TAKE_TWO, Kind.STOP_OR_GO
    return [
        *(Tile(Kind.CASH, amount) for amount in rules.cash_tiles),
        *(Tile(Kind.SUIT, suit=suit) for suit in Suit),
        *[Tile(Kind.HALF_CHECK)] * 2,
        Tile(Kind.TIMES, rules.times_tile_money),
        *map(Tile, singles),
        Tile(Kind.BONANZA),
    ]


class Deluxe(AgainstTheHouse):
    jackpots = (Jackpot.DELUXE, Jackpot.PACKAGE)

    def __init__(self, rules: Settings, evening: Evening, seat: Seat, pot: int, ladder: list[Prize]) -> None:
        super().__init__(rules, evening, seat)
        self.board: Board[Tile] = Board(21, "tile")
        self.pot, self.ladder = pot, ladder
        self.predicted: Card | None = None
        self.per_point = 0
        """What each point of the hand's next card adds to the pot."""
        self.side_game: list[Card] = []
        self.unseen: list[Card] = []

    def has(self, kind: Kind) -> int:
        return sum(tile.kind is kind for tile in self.board.found.values())

    @property
    def half_checks(self) -> int:
        return self.evening.reign.half_checks + self.has(Kind.HALF_CHECK)

    @property
    def suit_money(self) -> int:
        suits = [tile.suit for tile in self.board.found.values() if tile.suit]
        return self.rules.suit_money * (len(suits) + sum(card.suit in suits for card in self.hand.cards))

    def details(self) -> dict[str, Any]:
        counts = (Tally("Markers", self.evening.markers), Tally("Half Checks", self.half_checks))
        return {
            "tallies": tuple(one for one in counts if one.count),
            "note": f"Predicts {self.predicted}" if self.predicted else "",
        }

    def elements(self, table: Table) -> dict[str, Element]:
        suits = self.suit_money
        from_suits = f" · {dollars(suits)} from suits" if suits else ""
        note = f"Up to {dollars(value_of(*self.ladder))} in prizes{from_suits}"
        stakes: Element = MoneyLine("The pot", self.pot, note)
        if self.side_game:
            first, *later = self.side_game
            faces, note = (
                tuple(card.face for card in (first, *later[-3:])),
                f"No more {first.suit.name.lower()}",
            )
            stakes = Row("Stop or Go", faces, self.side_cash, note)
        return {"stakes": stakes, Board.ELEMENT: self.board.element()}

    @property
    def side_cash(self) -> int:
        return self.rules.stop_or_go_per_point * sum(map(blackjack.points, self.side_game))


def take_effect(table: Table, game: Deluxe, tile: Tile, deck: blackjack.Deck) -> Script[bool]:
    """Do what a tile says. Return False if it ends the board at once."""
    rules, amount = table.rules, tile.amount * (2 if game.has(Kind.DOUBLE_UP) else 1)
    match tile.kind:
        case Kind.CASH:
            game.pot += amount
        case Kind.DOUBLE_UP:
            game.pot *= 2
        case Kind.MARKER:
            game.pot += rules.marker_tile_money
            game.evening.markers += 1
        case Kind.TIMES:
            game.per_point = tile.amount
    table.announce(
        _line_for(game, tile),
        who=game.seat,
        name=tile.label,
        amount=amount,
        check=rules.whole_check,
        pot=game.pot,
        each=rules.suit_money,
    )
    if tile.kind is Kind.STOP_OR_GO:
        return (yield from _stop_or_go(table, game, deck)) or not rules.stop_or_go_ends_board
    return tile.kind not in (Kind.DOLLAR_SIGN, Kind.BUST)


def _line_for(game: Deluxe, tile: Tile) -> Moment:
    match tile.kind:
        case Kind.CASH if game.has(Kind.DOUBLE_UP):
            return lines.DOUBLED_CASH
        case Kind.HALF_CHECK if game.half_checks == 2:
            return lines.WHOLE_CHECK
        case Kind.BONANZA if not game.evening.in_a_show:
            return lines.NO_BONANZA
    return lines.TILES[tile.kind]


def _stop_or_go(table: Table, game: Deluxe, deck: blackjack.Deck) -> Script[bool]:
    """Return whether the champion stopped in time."""
    cards, move = game.side_game, Move.PLAY_ON
    while move is Move.PLAY_ON:
        cards.append(card := deck.deal())
        deck.discard(card)
        if len(cards) > 1 and card.suit == cards[0].suit:
            moment = lines.SAME_SUIT_ENDS_IT if table.rules.stop_or_go_ends_board else lines.SAME_SUIT
            table.announce(moment, card=card.spoken)
            cards.clear()
            return False
        cash = game.side_cash
        table.announce(lines.SIDE_CARD, card=card.spoken, total=cash)
        at_stake = "the board" if table.rules.stop_or_go_ends_board else dollars(cash)
        risk = f"Any of the {cards[0].suit.name.lower()} loses {at_stake}"
        moves = {Move.PLAY_ON: ("Go", risk), Move.STOP: (f"Stop with {dollars(cash)}", "It joins the pot")}
        move = yield from table.ask(game.seat, "Stop or go?", choice_of(moves))
    game.pot += cash
    cards.clear()
    table.announce(lines.SIDE_STOPPED, who=game.seat, pot=game.pot)
    return True
