"""Dice."""

from typing import NamedTuple

from bigboard.engine.elements import DiceFace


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
    def face(self) -> DiceFace:
        return DiceFace((self.first, self.second))
