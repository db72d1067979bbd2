"""The latest reactions from phones. They change nothing in the show, so they are not logged."""

from collections import deque
from typing import Literal, NamedTuple

from bigboard.engine.seats import Seat
from bigboard.studio.model.errors import TooMany

Feeling = Literal["bravo", "laugh", "gasp", "groan"]
SECONDS_APART = 2
MOST_KEPT = 8


class Reaction(NamedTuple):
    at: float
    person: Seat
    feeling: Feeling


class Reactions:
    def __init__(self) -> None:
        self.recent: deque[Reaction] = deque(maxlen=MOST_KEPT)
        self._next_at: dict[Seat, float] = {}

    @property
    def latest(self) -> Reaction | None:
        return self.recent[-1] if self.recent else None

    def add(self, reaction: Reaction) -> None:
        if reaction.at < self._next_at.get(reaction.person, 0):
            raise TooMany(f"Leave {SECONDS_APART} seconds between one reaction and the next.")
        self._next_at[reaction.person] = reaction.at + SECONDS_APART
        self.recent.append(reaction)
