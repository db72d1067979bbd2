"""What play by post adds: a standing order."""

from collections.abc import Sequence

from bigboard.engine.seats import Seat
from bigboard.engine.standing_orders import Order
from bigboard.shows.instant_millionaire.control import Contest, Nerve


def _pass_at(state: object, _: Seat, percent: int, values: Sequence[object]) -> Sequence[object]:
    if not (isinstance(state, Contest) and Nerve.PASS in values):
        return values
    return [Nerve.PASS if round(100 * state.chances().strike) >= percent else Nerve.AGAIN]


ORDERS = (Order("pass-at", "Pass at a risk of {}% or more, and otherwise go again", range(101), _pass_at),)
