"""A sheet's answer column may give the right choice's text, its letter or its number."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from bigboard.engine.errors import BadInput
from bigboard.questions.importers.drafts import NO_ANSWER, SEVERAL_RIGHT, match_key
from bigboard.questions.importers.sheets.headings import QUIZ_TEMPLATES, normalized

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
        marked = [(match_key(mark), choices) for mark, choices in rows if any(choices)]
        self._labels = {
            name: place
            for place, label in enumerate(labels)
            for name in (label, label.rpartition(" ")[2])
            if name and not name.isdigit() and len(labels) > 1
        }
        self._first, is_sure = _first_number(marked, source)
        self.notices = [] if is_sure else [f"The right choice's number is counted from {self._first}."]
        votes = Counter(
            (self._at_place(mark, choices) is not None, _with_text(mark, choices) is not None)
            for mark, choices in marked
        )
        expects_places = source in QUIZ_TEMPLATES or heading.endswith(("letter", "number", "index"))
        self._for_places = votes[True, False] - votes[False, True] or int(expects_places)
        """Above 0 if most marks give a choice's place, and below 0 if most give its text."""

    def right_choice(self, written: str, choices: Sequence[str]) -> str:
        if not (mark := match_key(written)):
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
        # Among answers that are written out, a number that is no choice is a mistake, not a place.
        if placed and (not self._for_places or not (named or mark[0].isdigit())):
            return placed
        if named := named or self._labelled(mark, choices):
            return named
        raise BadInput(f"its answer, {written[:40]!r}, is not one of its choices")

    def _at_place(self, mark: str, choices: Sequence[str]) -> str | None:
        if found := _ONE.fullmatch(mark):
            place = ord(found[1]) - ord("a") if found[1] else int(found[2]) - self._first
        else:
            place = self._labels.get(normalized(mark), -1)
        return (choices[place] or None) if 0 <= place < len(choices) else None

    def _labelled(self, mark: str, choices: Sequence[str]) -> str | None:
        """As in `B) Paris`."""
        found = _LABELLED.fullmatch(mark)
        placed = self._at_place(found[1], choices) if found else None
        return placed if found and placed and match_key(placed) == found[2] else None


def without_labels(choices: list[str]) -> list[str]:
    """`A) Paris` and `B) Rome` lose their letters, which shuffling would make wrong."""
    for place, one in enumerate(choices):
        if one and not re.match(rf"\(?{chr(97 + place % 26)}(?:[):]|\. )\s*\S", one, re.IGNORECASE):
            return choices
    return [one.removeprefix("(")[2:].strip() for one in choices] if sum(map(bool, choices)) > 1 else choices


def _first_number(marked: list[tuple[str, Sequence[str]]], source: str) -> tuple[int, bool]:
    """Whether the choices are numbered from 0 or 1, and whether that is sure enough to go unmentioned."""
    if source in QUIZ_TEMPLATES:
        return 1, True
    numbers = [(mark, choices) for mark, choices in marked if mark.isdigit() and mark not in choices]
    zeros = sum(mark == "0" for mark, _ in numbers)
    lasts = sum(mark == str(sum(map(bool, choices))) for mark, choices in numbers)
    is_for_programs = source in ("json", "yaml")
    first = 0 if zeros > lasts or (is_for_programs and not lasts) else 1
    is_ambiguous = bool(numbers) and bool(zeros) == bool(lasts)
    return first, not is_ambiguous and (first == 1 or is_for_programs)


def _with_text(mark: str, choices: Sequence[str]) -> str | None:
    return next((choice for choice in choices if choice and match_key(choice) == mark), None)
