"""What play by post adds: a standing order, and plans."""

from collections.abc import Sequence

from bigboard.kit import Order, Plans, PlanWord, Seat, one_of
from bigboard.shows.instant_millionaire.bonus import GoOrStop
from bigboard.shows.instant_millionaire.control import AgainOrPass, Contest


def _pass_at(state: object, _: Seat, percent: int, values: Sequence[object]) -> Sequence[object]:
    if not (isinstance(state, Contest) and AgainOrPass.PASS in values):
        return values
    return [AgainOrPass.PASS if round(100 * state.chances().strike) >= percent else AgainOrPass.AGAIN]


ORDERS = (Order("pass-at", "Pass at a risk of {}% or more, and otherwise go again", range(101), _pass_at),)
PLANS = Plans(
    (
        PlanWord(
            "pass-at",
            "pass at a risk of {}%",
            "pass (?:at|on|from)(?: a risk of)?",
            values=one_of(range(101)),
        ),
        PlanWord(
            "box",
            "box {}",
            "box(?:es)?|cylinders?",
            "Pick a box|Take a cylinder",
            values=one_of(range(1, 31)),
        ),
        PlanWord(
            "again", "go again", "(?:go |going |pick |play )?again", "Go again", AgainOrPass.AGAIN, "turn"
        ),
        PlanWord("pass", "pass", "pass(?:ing)?(?: control| it)?", "Go again", AgainOrPass.PASS, "turn"),
        PlanWord(
            "letter", "letter {}", "letters?", "Pick a letter", values=one_of("POWERBALL", range(1, 10))
        ),
        PlanWord("go", "go on", "(?:go|going|carry) on", "Go on", GoOrStop.GO),
        PlanWord("stop", "stop", "stop|stopping", "Go on", GoOrStop.STOP),
    ),
    {
        "Pick a box": "boxes 4 9 12; pass at 40%",
        "Go again": "again; boxes 4 9; pass at 40%",
        "Pick a letter": "letters P O W; go on",
        "Go on": "go on; letter P",
    },
    {
        "Go again|Go on": "keep going|(?:carry|go|play) on(?: then)?|continue",
        "Stop": "take the money|walk away",
    },
)
