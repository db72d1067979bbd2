"""What play by post adds: a standing order, and plans."""

from collections.abc import Sequence

from bigboard.engine.plans import Plans, PlanWord
from bigboard.engine.seats import Seat
from bigboard.engine.standing_orders import Order
from bigboard.shows.instant_millionaire.bonus import Gamble
from bigboard.shows.instant_millionaire.control import Contest, Nerve


def _pass_at(state: object, _: Seat, percent: int, values: Sequence[object]) -> Sequence[object]:
    if not (isinstance(state, Contest) and Nerve.PASS in values):
        return values
    return [Nerve.PASS if round(100 * state.chances().strike) >= percent else Nerve.AGAIN]


ORDERS = (Order("pass-at", "Pass at a risk of {}% or more, and otherwise go again", range(101), _pass_at),)
PLANS = Plans(
    (
        PlanWord("pass-at", "pass at a risk of {}%", "pass (?:at|on|from)"),
        PlanWord("box", "box {}", "box(?:es)?|cylinders?", "Pick a box|Take a cylinder"),
        PlanWord("again", "go again", "(?:go )?again", "Go again", Nerve.AGAIN, "turn"),
        PlanWord("pass", "pass", "pass", "Go again", Nerve.PASS, "turn"),
        PlanWord("letter", "letter {}", "letters?", "Pick a letter"),
        PlanWord("go", "go on", "go on", "Go on", Gamble.GO),
        PlanWord("stop", "stop", "stop", "Go on", Gamble.STOP),
    ),
    {
        "Pick a box": "boxes 4 9 12; pass at 40%",
        "Go again": "again; boxes 4 9; pass at 40%",
        "Pick a letter": "letters P O W; go on",
        "Go on": "go on; letter P",
    },
)
