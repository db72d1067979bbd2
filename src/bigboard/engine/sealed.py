"""The only place where a secret may live."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from bigboard.engine.chance import Chance
from bigboard.engine.events import Draw, Event, Reveal, Source

T = TypeVar("T")

Publish = Callable[[Event], None]


class Sealed(Generic[T]):
    """Items in an order that nobody has seen. Looking at one tells everybody."""

    __slots__ = ("__items", "_publish", "label")

    def __init__(
        self,
        label: str,
        items: list[T],
        parts: "tuple[UnseenItems[T], ...]",
        chance: Chance,
        publish: Publish | None,
    ) -> None:
        unseen = [item for part in parts for item in part.sealed.__items[part.start :][: part.count]]
        self.__items: list[T] = chance.shuffle(label, items + unseen)
        self._publish = publish
        self.label = label
        if publish:
            sources = tuple(Source(part.sealed.label, part.count, part.start) for part in parts)
            publish(Event("draw", draw=Draw(label, tuple(map(str, items)), sources)))

    def __len__(self) -> int:
        return len(self.__items)

    def open(self, position: int) -> T:
        """Show everyone the item at a position, counted from 0."""
        item = self.__items[position]
        if self._publish:
            self._publish(Event("reveal", reveal=Reveal(self.label, position, str(item))))
        return item

    def open_all(self) -> list[T]:
        return [self.open(position) for position in range(len(self))]

    def top(self, count: int) -> "UnseenItems[T]":
        """The first few items, still unseen, to be shuffled into another draw."""
        return UnseenItems(self, count)

    def after(self, count: int) -> "UnseenItems[T]":
        """All but the first few, likewise."""
        return UnseenItems(self, len(self) - count, count)

    def clues(self, clue: Callable[[T], int]) -> list[int]:
        """Something about every item, for a rule that publishes it. The log says that this was done."""
        if self._publish:
            self._publish(Event("clue", clue=self.label))
        return [clue(item) for item in self.__items]


@dataclass(frozen=True, slots=True)
class UnseenItems(Generic[T]):
    sealed: Sealed[T]
    count: int
    start: int = 0
