"""What one round hands on to the next. It is stored, so a field may be added but never removed or renamed."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bigboard.kit import Seat


@dataclass
class Record:
    """One person's night so far, for the tie-break and the awards."""

    right: int = 0
    alone_right: int = 0
    dares: int = 0
    cautions: int = 0
    lucky: int = 0
    """How often a draw has put them on the winning side."""
    picks: int = 0
    lowest_place: int = 1
    best_round: int = 0


@dataclass
class Night:
    records: dict[Seat, Record] = field(default_factory=dict)
    picker: Seat | None = None
    """Who last picked a box or a category."""
    silent: list[Seat] = field(default_factory=list)
    """Those who did not reply to their last prompt."""


def place_of(amount: int, others: Mapping[Seat, int], seat: Seat) -> int:
    """Equal amounts share a place."""
    return 1 + sum(theirs > amount for other, theirs in others.items() if other != seat)


def ordinal(place: int) -> str:
    ending = "th" if 10 < place % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{ending}"
