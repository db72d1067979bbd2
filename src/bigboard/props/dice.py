"""Dice."""

from itertools import cycle, islice
from typing import Any, NamedTuple

from bigboard.engine.elements import DiceFace
from bigboard.engine.table import Table


class Dice(NamedTuple):
    """A pair of dice, as they lie."""

    first: int
    second: int

    def __str__(self) -> str:
        return f"{self.first}+{self.second}"

    @property
    def total(self) -> int:
        return self.first + self.second

    @property
    def is_double(self) -> bool:
        return self.first == self.second

    @property
    def face(self) -> DiceFace:
        return DiceFace((self.first, self.second))


SEVENS = (Dice(3, 4), Dice(2, 5), Dice(1, 6))


def boxed_dice(sevens: int) -> tuple[Dice, ...]:
    """For a board of boxes: each of the other ten totals once, and this many 7s."""
    others = (Dice(total // 2, total - total // 2) for total in range(2, 13) if total != 7)
    return *others, *islice(cycle(SEVENS), sevens)


def roll_two(table: Table[Any]) -> Dice:
    return Dice(table.draw("die", range(1, 7)), table.draw("die", range(1, 7)))
