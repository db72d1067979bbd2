"""What contestants can choose."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any

from bigboard.kit import Choice, Wording, blackjack


class Move(StrEnum):
    """The words that contestants say."""

    PLAY_ON = "play-on"
    FREEZE = "freeze"
    UNFREEZE = "unfreeze"
    STAY = "stay"
    SURRENDER = "surrender"
    HIDDEN = "hidden"
    TOP = "top"
    KEEP = "keep"
    GIVE = "give"
    MINE = "mine"
    HOUSE = "house"
    HIGHER = "higher"
    LOWER = "lower"
    HINT = "hint"
    STOP = "stop"


def choice_of(
    moves: Mapping[Any, tuple[str, str]], on: str | None = None, alike: Sequence[Any] = ()
) -> Choice[Any]:
    """A choice, from each value's label and what it risks."""
    return Choice(tuple(moves), lambda move: Wording(*moves[move]), on, alike)


def bust_risk(hand: blackjack.Hand) -> str:
    return f"About {hand.bust_chance:.0%} risk of a bust" if hand.bust_chance else "No risk of a bust"
