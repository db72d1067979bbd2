"""Checks that the cards and dice on the stage are the ones that were revealed. It uses no show's rules."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

_CARD_OR_PAIR = re.compile(r"([0-9]+|[AJQK])[♠♥♣♦]|[1-6]\+[1-6]")
_DIE = re.compile("[1-6]")


class ShownItems:
    """Follows a log. Items are spelled as draws spell them: `Q♠`, `3+4` or, for one die, `5`."""

    def __init__(self) -> None:
        self._on_stage: dict[str, set[str]] = {}
        self._revealed: set[str] = set()
        self._awaited: str | None = None
        self._rolled: list[str] = []

    def clear_the_stage(self) -> None:
        self._on_stage, self._awaited, self._rolled = {}, None, []

    def reveal(self, item: str) -> None:
        self._revealed.add(item)
        self._awaited = item if _CARD_OR_PAIR.fullmatch(item) else self._awaited
        self._rolled = [*self._rolled, item] if _DIE.fullmatch(item) else []

    def show(self, elements: Mapping[str, Any]) -> str | None:
        """Return a reveal that the stage does not match, if there is one."""
        return self._unmatched_die(elements) or self._unmatched_card(elements)

    def _unmatched_die(self, elements: Mapping[str, Any]) -> str | None:
        rolled, self._rolled = self._rolled, []
        throws = (_pips(one) for one in _shapes(elements) if one["kind"] == "throw")
        missing = (Counter(rolled[-len(pips) :]) - Counter(pips) for pips in throws if pips)
        return next((die for dice in missing for die in dice), None)

    def _unmatched_card(self, elements: Mapping[str, Any]) -> str | None:
        """The next new cards on the stage must include the last one revealed, and none that never was."""
        before = set[str]().union(*self._on_stage.values())
        self._on_stage |= {name: set(_faces(element)) for name, element in elements.items()}
        after, awaited = set[str]().union(*self._on_stage.values()), self._awaited
        if not awaited or not (after - before or awaited in after):
            return None
        self._awaited = None
        return None if awaited in after and after - before <= self._revealed else awaited


def _faces(element: Any) -> Iterator[str]:
    for shape in _shapes(element):
        if shape["kind"] == "card":
            yield f"{shape.get('rank')}{shape.get('suit')}"
        elif shape["kind"] == "dice":
            yield "+".join(_pips(shape))


def _shapes(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict) and "kind" in value:
        yield value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _shapes(inner)


def _pips(shape: dict[str, Any]) -> list[str]:
    return list(map(str, pips)) if isinstance(pips := shape.get("pips"), list) else []
