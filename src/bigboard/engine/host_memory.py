"""What the host remembers, for choosing its words. No rule may depend on it: a simulation's stays empty."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import takewhile

from bigboard.engine.events import Event
from bigboard.engine.host_lines import Moment
from bigboard.engine.seats import Seat


@dataclass(frozen=True)
class SeasonSoFar:
    heard: Mapping[str, int] = field(default_factory=dict)
    """How often each moment has come up."""
    last_places: Mapping[Seat, int] = field(default_factory=dict)
    """Where those who are back finished last time. The winner is 1."""


class HostMemory:
    def __init__(self, past: Iterable[Event] = (), season: SeasonSoFar | None = None) -> None:
        self.season = season or SeasonSoFar()
        self._moments: list[tuple[str, Seat | None]] = []
        self._counts = Counter[str]()
        for event in past:
            self.note(event)

    def note(self, event: Event) -> None:
        self._moments.append((event.moment, event.who or None))
        self._counts[event.moment] += 1

    def turn_of(self, moment: Moment) -> int:
        return self.season.heard.get(moment.name, 0) + self._counts[moment.name]

    def times(self, who: Seat | None, *moments: Moment) -> int:
        """How often tonight the host has announced any of these, with this `who` or, if None, any."""
        names = {moment.name for moment in moments}
        return sum(name in names and who in (None, seat) for name, seat in self._moments)

    def streak(self, who: Seat, *moments: Moment, ended_by: Iterable[Moment]) -> int:
        """The same, since one of `ended_by` was last announced of them."""
        if not self._moments:  # as in a simulation, which asks at every move
            return 0
        names, enders = {one.name for one in moments}, {one.name for one in ended_by}
        theirs = (name for name, seat in reversed(self._moments) if seat == who)
        return sum(name in names for name in takewhile(lambda name: name not in enders, theirs))
