"""What a show can say about its odds: exact solutions of its games, and what each choice is worth."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, ClassVar, NamedTuple, Protocol

from bigboard.engine.prompts import Prompt
from bigboard.engine.seats import Seat


class Goal(StrEnum):
    """What a bot plays for when it has no rival."""

    MONEY = "money"
    WIN = "win"


class Problem(NamedTuple):
    """A game on its own, with every seat played in one style."""

    rules: Any
    edition: str | None
    bots: str
    goal: Goal


@dataclass(frozen=True)
class Advice:
    """Good play, as a table small enough to learn."""

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""


@dataclass(frozen=True)
class Solution:
    win: Sequence[float]
    """Each seat's chance, in turn order. Alone, the chance of the best result."""
    prizes: Mapping[int, float]
    """The chance of each prize that the winner, or the lone player, may get."""
    mean_prize: float
    note: str = ""


class Unsolved(Exception):
    """This problem has no exact solution here. The message says why, and the odds are then simulated."""


class Worth(NamedTuple):
    """Of one reply, to whoever makes it and then plays their best."""

    win: float
    prize: float | None = None
    """For someone who plays alone: what this game will pay them from now on, on average."""


@dataclass(frozen=True)
class Appraisal:
    replies: Mapping[str, Worth]
    """By id. When a choice is as good as another, the one to prefer comes first."""
    goal: Goal
    """Against a rival it is always the win."""
    exact: bool

    def value(self, reply: str) -> float:
        worth = self.replies[reply]
        return worth.win if self.goal is Goal.WIN or worth.prize is None else worth.prize

    @property
    def best(self) -> str:
        """Rounding must not break a tie."""
        top = max(map(self.value, self.replies))
        return next(reply for reply in self.replies if self.value(reply) >= top - 1e-9 * max(1.0, abs(top)))


Solver = Callable[[Problem], Solution]
Adviser = Callable[[Problem], Advice]
Appraiser = Callable[[Prompt, Seat, Goal], Appraisal | None]
"""Decides from the prompt's public state alone. None when there is nothing to choose between."""


@dataclass(frozen=True)
class Strategy:
    """Solvers and advisers are by the id of their game."""

    solvers: Mapping[str, Solver]
    advisers: Mapping[str, Adviser]
    appraise: Appraiser


NO_STRATEGY = Strategy({}, {}, lambda prompt, seat, goal: None)


class CacheStore(Protocol):
    def get(self, key: str, /) -> bytes | None: ...

    def __setitem__(self, key: str, page: bytes, /) -> None: ...


class SolverCache:
    """Keeps a solver's slow results. Shows do no I/O, so `odds` replaces `pages` with a store on disk."""

    pages: ClassVar[CacheStore] = {}

    @classmethod
    def worked_out(cls, key: str, work: Callable[[], bytes]) -> bytes:
        """The key must name the method's version, and every setting that the result depends on."""
        if (page := cls.pages.get(key)) is None:
            cls.pages[key] = page = work()
        return page
