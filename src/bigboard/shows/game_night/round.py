"""What every round has: a spec, and a public state in which players are grouped into sides."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, TypeVar

from bigboard.kit import Crowd, Element, Member, Picture, Row, Script, Seat, Side
from bigboard.shows.game_night.moves import CALLS, WORDS, Move, Words
from bigboard.shows.game_night.night import Night
from bigboard.shows.game_night.settings import RoundId, Settings, Table
from bigboard.shows.game_night.takings import Takings


def banks(table: Table) -> dict[Seat, int]:
    """Each bank as the stage shows it, with the host's corrections. Never use it to pay or to pick."""
    return {seat: table.podium(seat).amount for seat in table.cast.seats}


class Round:
    outcomes: ClassVar[tuple[str, str]]
    """The two outcomes that a player can call, if the round has calls."""

    def __init__(self, table: Table, night: Night, rate: int, numbers: range | None = None) -> None:
        self.rules, self.night, self.rate = table.rules, night, rate
        self.question_numbers = numbers
        """When every question is asked: the numbers of those that this round has still to ask."""
        self.seats, self.banks = table.cast.seats, banks(table)
        self.takings = {seat: Takings() for seat in self.seats}
        self.picks = Counter[Seat]()
        self.gather()
        self.reset_board()

    @property
    def is_solo(self) -> bool:
        return len(self.seats) == 1

    def questions(self, usually: int) -> int:
        return usually if self.question_numbers is None else len(self.question_numbers)

    def reset_board(self) -> None:
        """Start a new board."""

    def elements(self) -> dict[str, Element]:
        return {}

    def own(self, seat: Seat) -> dict[str, Element]:
        return {}

    def note(self, seat: Seat) -> str:
        """What the stage says under their face."""
        return ""

    def words(self, move: Move) -> Words:
        if move not in CALLS:
            return WORDS[move]
        outcome = self.outcomes[CALLS.index(move)]
        return Words(f"Calling {outcome}", f"calls {outcome}", f"call {outcome}")

    def detail(self, move: Move, seats: list[Seat]) -> str:
        """What the host adds to the news of a move, such as how much they bank."""
        return ""

    def gather(self) -> None:
        """Put everyone back in one group."""
        self.take_sides({"": self.seats})

    def take_sides(self, sides: Mapping[str, Sequence[Seat]], others: str = "Waiting") -> None:
        placed = {seat for seats in sides.values() for seat in seats}
        rest = [seat for seat in self.seats if seat not in placed]
        self.sides = {**sides, others: [*sides.get(others, ()), *rest]} if rest else dict(sides)
        self.verdicts: dict[str, Literal["good", "bad"]] = {}
        self.gains: dict[Seat, int] = {}

    def mark(self, side: str, *, good: bool, by_luck: bool = True) -> None:
        self.verdicts[side] = "good" if good else "bad"
        for seat in self.sides.get(side, ()):
            self.night.records[seat].lucky += good and by_luck

    def share(self, pot: int, among: int, most: int) -> int:
        """One winner's share, to the nearest ten. The `pot` is for each person in the room."""
        return round(min(most, pot * len(self.seats) // max(1, among)), -1) * self.rate

    def picture(self, table: Table) -> Picture:
        sides = (
            Side(label, tuple(map(self._member, seats)), self.verdicts.get(label))
            for label, seats in self.sides.items()
        )
        own = {seat: self.own(seat) for seat in self.seats}
        return Picture({**self.elements(), "crowd": Crowd(tuple(sides))}, self.seats, own)

    def _member(self, seat: Seat) -> Member:
        return Member(seat, self.note(seat), self.gains.get(seat, 0))


State = TypeVar("State", bound=Round)


@dataclass(frozen=True, kw_only=True)
class RoundSpec(Generic[State]):
    id: RoundId
    title: str
    theme: str
    """The id of the show whose look it borrows."""
    has_questions: bool
    most_questions: Callable[[Settings], int] = lambda _: 0
    """How many questions it has room for, when every question is asked."""
    needs_company: bool = False
    """It depends on what others choose, so a lone player does not get it."""
    seconds: Callable[[Settings], float]
    """How long it takes eight people at the relaxed pace, from its title card to the standings."""
    how_to_play: Callable[[Settings], tuple[str, ...]]
    example: Callable[[State], tuple[Row, ...]]
    state: type[State]
    play: Callable[[Table, State], Script[None]]


AnyRoundSpec = RoundSpec[Any]
