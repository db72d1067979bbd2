"""A sheet's answer column may give the right choice's text, its letter or its number."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from bigboard.engine.errors import BadInput
from bigboard.questions.importers.drafts import NO_ANSWER, SEVERAL_RIGHT, likeness
from bigboard.questions.importers.sheets.headings import plain

_PLACE = r"(?:(?:option|answer|choice)[ _]?)?\(?(?:([a-z])|([0-9]{1,2})(?:\.0+)?)[.)]?"
_ONE = re.compile(_PLACE)
_SEVERAL = re.compile(rf"{_PLACE}(?:(?: ?[,;&/+|] ?| and | ){_PLACE})+")
PLACES = re.compile(rf"^{_PLACE}(?:(?: ?[,;&/+|] ?| and ){_PLACE})*$".replace("a-z", "a-h"), re.IGNORECASE)
_LABELLED = re.compile(r"\(?([a-z])[.):] ?(.+)")


class AnswerColumn:
    """`2` could be either the second choice or the choice "2", so the sheet's other rows settle it."""

    def __init__(
        self, rows: Iterable[tuple[str, Sequence[str]]], heading: str, labels: Sequence[str], source: str
    ) -> None:
        """`labels` are the choices' headings, and `source` is the file's format."""
        marked = [(likeness(mark), choices) for mark, choices in rows if any(choices)]
        is_template, is_code = source in ("kahoot", "blooket", "quizizz"), source in ("json", "yaml")
        self._labels = {
            name: place
            for place, label in enumerate(labels)
            for name in (label, label.rpartition(" ")[2])
            if name and not name.isdigit() and len(labels) > 1
        }
        numbers = [(mark, choices) for mark, choices in marked if mark.isdigit() and mark not in choices]
        zeros = sum(mark == "0" for mark, _ in numbers)
        lasts = sum(mark == str(sum(map(bool, choices))) for mark, choices in numbers)
        self._first = 0 if not is_template and (zeros > lasts or (is_code and not lasts)) else 1
        is_in_doubt = numbers and not is_template and bool(zeros) == bool(lasts)
        is_said = is_in_doubt or not (self._first or is_code)
        self.doubts = [f"The right choice's number is counted from {self._first}."] if is_said else []
        votes = Counter(
            (self._at_place(mark, choices) is not None, _with_text(mark, choices) is not None)
            for mark, choices in marked
        )
        is_promised = is_template or heading.endswith(("letter", "number", "index"))
        self._for_places = votes[True, False] - votes[False, True] or int(is_promised)

    def right_choice(self, written: str, choices: Sequence[str]) -> str:
        if not (mark := likeness(written)):
            raise BadInput(NO_ANSWER)
        placed = self._at_place(mark, choices)
        if placed and self._for_places > 0:
            return placed
        named = written if written in choices else _with_text(mark, choices)
        if _SEVERAL.fullmatch(mark) and (named is None or self._for_places > 0):
            raise BadInput(SEVERAL_RIGHT)
        if placed and named and placed != named and not self._for_places:
            raise BadInput(
                f"its answer, {written}, could mean {named!r} or {placed!r}: give the letter instead"
            )
        # Among answers that are written out, a number that is no choice is a slip, not a place.
        if placed and (not self._for_places or not (named or mark[0].isdigit())):
            return placed
        if named := named or self._labelled(mark, choices):
            return named
        raise BadInput(f"its answer, {written[:40]!r}, is not one of its choices")

    def _at_place(self, mark: str, choices: Sequence[str]) -> str | None:
        if found := _ONE.fullmatch(mark):
            place = ord(found[1]) - ord("a") if found[1] else int(found[2]) - self._first
        else:
            place = self._labels.get(plain(mark), -1)
        return (choices[place] or None) if 0 <= place < len(choices) else None

    def _labelled(self, mark: str, choices: Sequence[str]) -> str | None:
        """As in `B) Paris`."""
        found = _LABELLED.fullmatch(mark)
        placed = self._at_place(found[1], choices) if found else None
        return placed if found and placed and likeness(placed) == found[2] else None


def without_labels(choices: list[str]) -> list[str]:
    """`A) Paris` and `B) Rome` lose their letters, which shuffling would make wrong."""
    for place, one in enumerate(choices):
        if one and not re.match(rf"\(?{chr(97 + place % 26)}(?:[):]|\. )\s*\S", one, re.IGNORECASE):
            return choices
    return [one.removeprefix("(")[2:].strip() for one in choices] if sum(map(bool, choices)) > 1 else choices


def _with_text(mark: str, choices: Sequence[str]) -> str | None:
    for choice in choices:
        if choice and likeness(choice) == mark:
            return choice
    return None
