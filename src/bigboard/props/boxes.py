"""A board of numbered boxes, as everyone sees it. What they hide is kept apart, in a Sealed."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Generic, Protocol, TypeVar

from bigboard.engine.elements import Box, Boxes, Face, Verdict
from bigboard.engine.reply_forms import Choice, Wording
from bigboard.engine.sealed import Sealed
from bigboard.engine.seats import Seat


class Showable(Protocol):
    @property
    def face(self) -> Face: ...


Item = TypeVar("Item", bound=Showable)


class Board(Generic[Item]):
    ELEMENT = "boxes"

    def __init__(self, size: int, look: str = "box", labels: Sequence[str] = ()) -> None:
        self.size, self.look = size, look
        self.free = list(range(1, size + 1))
        self.focus: int | None = None
        self.found: dict[int, Item] = {}
        self.verdicts: dict[int, Verdict] = {}
        self.holders: dict[int, Seat] = {}
        self._labels = labels

    def label(self, number: int) -> str:
        return self._labels[number - 1] if self._labels else str(number)

    def choice(self) -> Choice[int]:
        """Any box that nobody has picked."""
        return Choice(free := tuple(self.free), self._wording, self.ELEMENT, free)

    def pick(self, number: int, holder: Seat | None = None) -> None:
        self.free.remove(number)
        self.focus = number
        if holder:
            self.holders[number] = holder

    def open(self, number: int, contents: Sealed[Item]) -> Item:
        self.found[number] = item = contents.open(number - 1)
        return item

    def mark(self, number: int, *, good: bool) -> None:
        self.verdicts[number] = "good" if good else "bad"

    def element(self) -> Boxes:
        boxes = list(_closed(self.size, tuple(self._labels)))
        for number in {*self.found, *self.verdicts, *self.holders}:
            boxes[number - 1] = self._box(number)
        return Boxes(tuple(boxes), self.look, self.focus)

    def _box(self, number: int) -> Box:
        face = self.found[number].face if number in self.found else None
        return Box(number, self.label(number), face, self.verdicts.get(number), self.holders.get(number))

    def _wording(self, number: int) -> Wording:
        lettered = f": {self.label(number)}" if self._labels else ""
        return Wording(f"{self.look.capitalize()} {number}{lettered}")


@lru_cache(maxsize=64)
def _closed(size: int, labels: tuple[str, ...]) -> tuple[Box, ...]:
    return tuple(Box(number, labels[number - 1] if labels else str(number)) for number in range(1, size + 1))
