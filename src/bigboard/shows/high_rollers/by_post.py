"""What play by post adds: a standing order, and a season that is already under way."""

from collections.abc import Sequence

from pydantic import Field

from bigboard.engine import house_rules
from bigboard.engine.seats import Seat
from bigboard.engine.standing_orders import Order
from bigboard.props.nine_numbers import bad_roll_chance
from bigboard.shows.high_rollers.game import Season
from bigboard.shows.high_rollers.game_turn import Dare, Duel


def _pass_at(state: object, _: Seat, percent: int, values: Sequence[object]) -> Sequence[object]:
    if not (isinstance(state, Duel) and Dare.PASS in values):
        return values
    return [Dare.PASS if round(100 * bad_roll_chance(state.board.numbers.left)) >= percent else Dare.ROLL]


ORDERS = (
    Order("pass-at", "Pass the dice at a risk of {}% or more, and otherwise roll", range(101), _pass_at),
)


class Standing(house_rules.Standing):
    matches: house_rules.Whole = Field(1, ge=1, le=99, description="Matches that the champion has won.")

    def carry(self) -> Season:
        return Season(matches=self.matches)
