"""Keeps the posts and pictures that were made last, since a console asks for them again and again."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock
from typing import Generic, TypeVar

from bigboard.studio.model.record import Record

T = TypeVar("T")


class Recent(Generic[T]):
    def __init__(self, most: int) -> None:
        self._most, self._kept, self._lock = most, OrderedDict[Hashable, T](), Lock()

    def get(self, record: Record, which: Hashable, make: Callable[[], T]) -> T:
        """A change to a name or a note makes it afresh, so nothing erased is served again."""
        key = record.code, record.seed, tuple(record.people), tuple(record.notes), which
        with self._lock:
            made = self._kept.pop(key, None)
        made = make() if made is None else made
        with self._lock:
            self._kept[key] = made
            while len(self._kept) > self._most:
                self._kept.popitem(last=False)
        return made
