"""Who buzzed first, allowing for the time that each phone's signal takes to arrive."""

from collections import deque
from statistics import median

LONGEST_ALLOWANCE = 0.2
# A buzz that was pressed first arrives at most one allowance, and some jitter, after the other.
WINDOW = LONGEST_ALLOWANCE + 0.05


class Lag:
    """The studio times round trips itself. A phone can only make itself look slower, so there is a cap."""

    def __init__(self) -> None:
        self._round_trips: deque[float] = deque(maxlen=15)

    def measured(self, round_trip: float) -> None:
        self._round_trips.append(round_trip)

    @property
    def allowance(self) -> float:
        return min(LONGEST_ALLOWANCE, median(self._round_trips) / 2) if self._round_trips else 0.0
