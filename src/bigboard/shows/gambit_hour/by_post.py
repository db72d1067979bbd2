"""What play by post adds: standing orders, and a season that is already under way."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from pydantic import Field

from bigboard.kit import Money, Order, SeasonStart, Seat, Whole, blackjack, cash
from bigboard.shows.gambit_hour.carry_over import Reign, Season
from bigboard.shows.gambit_hour.championship_items import height
from bigboard.shows.gambit_hour.game_state import AgainstTheHouse
from bigboard.shows.gambit_hour.intuition import Intuition
from bigboard.shows.gambit_hour.jackpots import TITLES, Jackpot, Jackpots
from bigboard.shows.gambit_hour.match_banks import Banks
from bigboard.shows.gambit_hour.moves import Move
from bigboard.shows.gambit_hour.top_card_state import TopCard


def _freeze_at(state: object, seat: Seat, enough: int, moves: Sequence[object]) -> Sequence[object]:
    match state:
        case TopCard():
            freezes = state.score(seat) >= max(enough, (state.to_beat or 0) + 1)
        case Banks():
            freezes = state.hands[seat].value >= enough
        case AgainstTheHouse():
            is_beaten = blackjack.HOUSE_STANDS_ON <= state.house.value >= state.hand.value
            freezes = state.hand.value >= enough and not is_beaten
        case _:
            return moves
    if freezes and Move.FREEZE in moves:
        return [Move.FREEZE]
    # Whoever is about to lose by staying frozen is always asked.
    return moves if Move.STAY in moves else [one for one in moves if one not in _NOT_PLAYING_ON]


_NOT_PLAYING_ON = (Move.FREEZE, Move.UNFREEZE, Move.SURRENDER)


def _mine_until(state: object, _: Seat, enough: int, moves: Sequence[object]) -> Sequence[object]:
    if not (isinstance(state, Intuition) and Move.MINE in moves):
        return moves
    return [Move.MINE if state.mine < enough else Move.HOUSE]


def _likelier(state: object, _: Seat, __: int, moves: Sequence[object]) -> Sequence[object]:
    """On an 8, and for the dice, either call will do."""
    if not (isinstance(state, Banks) and Move.HIGHER in moves):
        return moves
    return [Move.LOWER if state.high_low and height(state.high_low) > 8 else Move.HIGHER]


ORDERS = (
    Order("freeze-at", "Freeze at {} or more, and otherwise play on", range(12, 22), _freeze_at),
    Order(
        "mine-until",
        "In Intuition, take numbers until I have {}, and then give them to the House",
        range(1, 21),
        _mine_until,
    ),
    Order("call-the-odds", "In High/Low and 7 Up, make the likelier call", allows=_likelier),
)


def _jackpot(jackpot: Jackpot) -> Any:
    return Field(0, description=f"All that the {TITLES[jackpot]} jackpot is worth, or 0 for its start.")


class Standing(SeasonStart):
    headings: ClassVar[Mapping[str, str]] = {"night": "The champion", "first_half_21": "The jackpots"}

    night: Whole = Field(2, ge=2, le=5, description="The night that the champion is back to play for.")
    boards_won: Whole = Field(0, ge=0, le=4, description="Deluxe Boards that they have won.")
    half_checks: Whole = Field(0, ge=0, le=1, description="Half Checks that they hold.")
    first_half_21: Money = _jackpot(Jackpot.FIRST_HALF_21)
    intuition: Money = _jackpot(Jackpot.INTUITION)
    any_21: Money = _jackpot(Jackpot.ANY_21)
    blackjack_bonus: Money = _jackpot(Jackpot.BLACKJACK)
    lucky_7: Money = _jackpot(Jackpot.LUCKY_7)
    hit_me: Money = _jackpot(Jackpot.HIT_ME)
    deluxe_bonus: Money = _jackpot(Jackpot.DELUXE)
    package: Money = _jackpot(Jackpot.PACKAGE)

    def carry(self) -> Season:
        holdings = {jackpot: [cash(worth)] for jackpot in Jackpot if (worth := getattr(self, jackpot))}
        return Season(
            Jackpots(holdings), Reign(self.night - 1, self.boards_won, half_checks=self.half_checks)
        )
