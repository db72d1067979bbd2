"""When to pass, under house rules that make a game too large to solve."""

from typing import Any

from bigboard.kit import Advice
from bigboard.shows.instant_millionaire.control import Contest

BOLDNESS = 3

ADVICE = Advice(
    "Go again, or pass?",
    ("You", "Go again if the risk of a strike is at most"),
    (
        ("With a strike to spare", f"{BOLDNESS} times the chance of winning at once"),
        ("On your last strike", "the chance of winning at once"),
    ),
    "This is a rule of thumb: under these rules the game has too many positions to solve.",
)


def goes_again(contest: Contest[Any]) -> bool:
    """A box is worth opening when it is safe, or when passing would hand a rival too good a shot."""
    strike, win = contest.chances()
    return strike <= win * (1 if contest.turns.on_last_strike else BOLDNESS)
