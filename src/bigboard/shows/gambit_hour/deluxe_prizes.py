"""What each ending of the Deluxe Board pays (GH-62 to GH-67, GH-75 to GH-79)."""

from enum import Enum, auto

from bigboard.kit import Moment, Prize, blackjack, pay_prizes
from bigboard.shows.gambit_hour.deluxe_tiles import Deluxe
from bigboard.shows.gambit_hour.jackpots import Jackpot
from bigboard.shows.gambit_hour.lines import deluxe_board as lines
from bigboard.shows.gambit_hour.lines.evening import JACKPOT_HELD
from bigboard.shows.gambit_hour.settings import Table
from bigboard.shows.gambit_hour.showcase import show_prizes


class Ending(Enum):
    BUST = auto()
    BEATEN = auto()
    TIED = auto()
    SURRENDERED = auto()
    BY_THE_CARDS = auto()
    """21, six cards, or beating the House."""
    DOLLAR_SIGN = auto()

    @property
    def is_a_win(self) -> bool:
        return self in (Ending.BY_THE_CARDS, Ending.DOLLAR_SIGN)


def settle(table: Table, game: Deluxe, ending: Ending) -> None:
    rules, seat, before = table.rules, game.seat, table.ledger.total(game.seat)
    payments = [] if ending is Ending.BUST else [(game.suit_money, "suits on the Deluxe Board")]
    claimed: list[Jackpot] = []
    prizes: list[Prize] = []
    if ending is Ending.TIED:
        payments.append((rules.tie_money, "a tie on the Deluxe Board"))
    elif ending is Ending.SURRENDERED:
        payments.append((surrender_value(table, game), "surrendering the Deluxe Board"))
    elif ending.is_a_win:
        dollar_pick = len(game.board.found) if ending is Ending.DOLLAR_SIGN else None
        payments += _cash_for_a_win(table, game, dollar_pick)
        prizes = _from_the_ladder(table, game, dollar_pick)
        pay_prizes(table, seat, *prizes)
        claimed = _jackpots(game, dollar_pick)
    for amount, reason in payments:
        if amount:
            table.pay(seat, amount, reason)
    paid = table.ledger.total(seat) - before
    table.announce(_closing_line(ending, paid), who=seat, prize=paid)
    if prizes:
        show_prizes(table, game, lines.LADDER_WON, prizes)
    for jackpot in game.jackpots:
        if jackpot in claimed:
            held = game.evening.jackpots.claim(table, seat, jackpot)
            if jackpot is Jackpot.PACKAGE:
                show_prizes(table, game, JACKPOT_HELD, held)
        else:
            game.evening.jackpots.grow(table, jackpot)


def _closing_line(ending: Ending, paid: int) -> Moment:
    if ending.is_a_win:
        return lines.BOARD_WON
    lost = lines.BOARD_CONSOLES if paid else lines.BOARD_LOST
    return {Ending.TIED: lines.BOARD_TIED, Ending.SURRENDERED: lines.SURRENDERS}.get(ending, lost)


def surrender_value(table: Table, game: Deluxe) -> int:
    return int(round(game.pot * table.rules.surrender_share, 6))


def _cash_for_a_win(table: Table, game: Deluxe, dollar_pick: int | None) -> list[tuple[int, str]]:
    rules, hand, reign = table.rules, game.hand, game.evening.reign
    pots = 3 if dollar_pick == 1 else 2 if dollar_pick or hand.is_blackjack else 1
    flat = dollar_pick == 1 or (hand.is_21 and not hand.is_blackjack)
    checks, reign.half_checks = divmod(game.half_checks, 2)
    return [
        (pots * game.pot, "the Deluxe Board's pot"),
        (rules.money_for_21 * flat, "the Deluxe Board's bonus"),
        (
            rules.six_card_money * (len(hand.cards) == rules.cards_that_win),
            f"{len(hand.cards)} cards without a bust",
        ),
        (rules.whole_check * checks, "two Half Checks"),
    ]


def _from_the_ladder(table: Table, game: Deluxe, dollar_pick: int | None) -> list[Prize]:
    if game.hand.is_21 or dollar_pick in (1, 2):
        return game.ladder
    if len(game.hand.cards) == table.rules.cards_that_win:
        return []
    return [game.ladder[max(0, game.hand.value - 16)]]


def _jackpots(game: Deluxe, dollar_pick: int | None) -> list[Jackpot]:
    hand = game.hand
    if dollar_pick == 1 or (hand.is_blackjack and hand.cards[0].suit == hand.cards[1].suit):
        return [Jackpot.DELUXE, Jackpot.PACKAGE]
    well_started = dollar_pick == 2 and any(blackjack.points(card) >= 10 for card in hand.cards)
    return [Jackpot.DELUXE] if hand.is_blackjack or well_started else []
