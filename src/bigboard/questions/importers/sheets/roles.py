"""Tells each column's role by what it holds, with its heading as a hint."""

import re
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from bigboard.questions.importers.drafts import likeness
from bigboard.questions.importers.sheets.answer_column import PLACES, without_labels
from bigboard.questions.importers.sheets.column import (
    LETTER,
    LIST,
    NUMBER,
    PICTURE,
    SOUND,
    TRUTH,
    Column,
    alike,
    listed,
)
from bigboard.questions.importers.sheets.grid import column_name
from bigboard.questions.importers.sheets.headings import are_enough, plain, roles_of, stem
from bigboard.questions.importers.sheets.kinds import PRICED, kind_called

_RESPONDS = re.compile(r"^(?:who|what|where) (?:is|are|was|were) ", re.IGNORECASE)
_CLUE = re.compile(r"\b(?:this|these|he|she|his|her)\b", re.IGNORECASE)
_SENTENCE = re.compile(r"(?:\S+ ){3}|[\u3040-\u9fff]{6}")
_STARRED = re.compile(r"^\*|\*$")
_LEVEL = re.compile(r"^(?:(?:very )?(?:easy|hard)|medium|f[aá]cile?|medio|diff?[ií]cile?)$", re.IGNORECASE)
_ASIDE = re.compile(r"\b(?:hints?|clues?|tags?|notes?|comments?|sources?|id|time|points?|score|value|date)\b")
_OF_PRIZES = ("name", "price", "cents", "prize_kind", "line", "make", "drawing")


class _Key(NamedTuple):
    column: Column
    choices: list[Column]
    is_bare_number: bool
    """It could as well be a level, or points."""
    merit: tuple[float, ...]


class Roles:
    """Sets the `role` of the columns of one block of questions."""

    def __init__(self, columns: Sequence[Column], headings: Sequence[str]) -> None:
        self._columns, self._headings = columns, headings
        self.doubts: list[str] = []
        self.is_guess = False
        """Nothing but length says that these are questions at all."""
        for column, role in zip(columns, roles_of([one.heading for one in columns]), strict=True):
            column.role = role

    def tell(self) -> None:
        kinds = {kind_called(cell) for column in self._with("kind") for cell in column.filled}
        prices = [role for column in self._columns if (role := column.role) in _OF_PRIZES]
        if are_enough(prices) and not (self._with("text") or any(one.asks > 0.5 for one in self._columns)):
            return
        for column in self._columns:
            # Type, Name and Value may be about anything, and so may Image.
            is_idle = column.role in _OF_PRIZES and kinds.isdisjoint(PRICED)
            if is_idle or (column.role == "kind" and not any(kinds)) or _is_no_file(column):
                column.role = ""
            if not column.role and not re.search(
                "answer|option|choice|expla|solution", plain(column.heading)
            ):
                column.role = (
                    "picture" if column.share(PICTURE) > 0.7 else "sound" * (column.share(SOUND) > 0.7)
                )
        self._find_question()
        if self._with("text", "picture", "sound") and not self._find_key():
            for answer in self._with("answer"):
                self._find_wrong(answer)
            if not self._with("answer"):
                self._find_answer()
        self._find_labels()

    def _find_labels(self) -> None:
        for column in self._free():
            if column.share(_LEVEL) > 0.7 and not self._with("difficulty"):
                column.role = "difficulty"
            elif _is_category(column) and not self._with("category"):
                column.role = "category"

    def _find_question(self) -> None:
        text, answer = next(iter(self._with("text")), None), next(iter(self._with("answer")), None)
        if text and answer and not self._with("choice", "wrong") and _are_swapped(text, answer):
            text.role, answer.role = "answer", "text"
            self._doubt(answer, "reads like the questions, so it is asked, whatever its heading says")
        elif not text or text.share(NUMBER) > 0.9:
            best = max(self._free(), key=lambda one: (one.asks, one.length), default=None)
            if best := best if best and best.asks > 0.2 else self._likeliest_question():
                self._give("", self._with("text"))
                best.role = "text"

    def _likeliest_question(self) -> Column | None:
        """The first column of sentences; or of any words, on a card or before a key."""
        words = [one for one in self._free() if one.fullness > 0.6 and not one.is_label]
        sentences = [one for one in words if one.share(_SENTENCE) > 0.5]
        is_card = len(words) + len(self._with("answer")) == 2 and not self._with("picture", "sound")
        has_key = len(self._columns) > 3 and any(one.share(LETTER) > 0.9 for one in self._columns)
        if not (sentences or (words and len(words[0].cells) > 2 and (is_card or has_key))):
            return None
        self.is_guess = True
        self._doubt((sentences or words)[0], "is asked, though it has few question marks")
        return (sentences or words)[0]

    def _find_key(self) -> bool:
        """The key names the right choice: it repeats it, or gives its letter or its number."""
        keys = [key for column in self._with("answer") or self._free() if (key := self._as_key(column))]
        if not keys:
            return False
        key = max(keys, key=lambda one: one.merit)
        if key.is_bare_number:
            self._doubt(key.column, "is taken as the number of the right choice")
        key.column.role = "answer"
        self._give("choice", key.choices)
        return True

    def _as_key(self, column: Column) -> _Key | None:
        if len(choices := self._with("choice")) < 2:
            choices = self._choices_beside(column, choices)
        rows = [
            (mark, row) for mark, row in zip(column.cells, _rows(choices), strict=False) if mark and row[1:]
        ]
        repeats = sum(likeness(mark) in map(likeness, row + without_labels(row)) for mark, row in rows)
        names = {name for one in choices for name in (plain(one.heading), plain(one.heading)[-1:]) if name}
        places = [mark for mark, row in rows if _is_place(mark, len(row)) or plain(mark) in names]
        fits = max(repeats, len(places)) / max(1, len(rows))
        if fits < (0.3 if column.role and choices and choices[0].role else 0.7):
            return None
        is_number = not column.role and repeats < len(places) and places[0].isdigit()
        distance = min(abs(column.place - one.place) for one in choices)
        merit = (round(fits, 1), not is_number, len(set(column.filled)) > 1, -distance, column.place)
        return _Key(column, choices, is_number, merit)

    def _choices_beside(self, key: Column, hinted: list[Column]) -> list[Column]:
        others = [one for one in hinted + self._free() + self._with("answer") if one is not key]
        lists = [one for one in others if median(len(listed(cell)) for cell in one.filled or [""]) > 1.5]
        sure = [one for one in lists if one.role or one.share(LIST) > 0.5]  # any sentence may have a comma
        run = alike(others)
        return run if len(run) > 1 and not (sure and len(run) < 3) else sure[:1]

    def _find_wrong(self, answer: Column) -> None:
        """Choices that never hold the answer are wrong ones, and so is a series of columns like it."""
        series = [one for one in alike(self._free()) if stem(one.heading) != plain(one.heading)]
        is_like = len(series) > 1 and series[0].length < 2 * answer.length + 3
        others = self._with("choice") or series * is_like
        is_apart = others and (answer.place < others[0].place or len(answer.filled) > 2)
        if is_apart and not answer.is_label and not self._with("kind"):
            self._give("wrong", others)
            self._doubt(answer, "is not among the choices beside it, so they are taken as wrong ones")

    def _find_answer(self) -> None:
        """With no key and no heading, it is the first thing after the question."""
        choices = self._with("choice")
        if choices and not all(stem(one.heading).startswith("answer") for one in choices):
            return
        start = self._with("text", "picture", "sound")[0].place
        free = sorted(self._free(), key=lambda one: one.place < start)
        run = choices or alike([one for one in free if one.place > start]) or alike(free) or free[:1]
        if not run or (len(run) == 2 and run[1].fullness > 0.8 and not choices and not self._with("wrong")):
            return
        # A key or a star that could not be followed says that the first is not simply right.
        is_marked = any(one.share(LETTER) > 0.9 or one.share(_STARRED) > 0.1 for one in (*free, *choices))
        is_far = run[-1].place < start - 1 and run[0].share(NUMBER) > 0.9
        if is_marked or is_far or (run[0].is_label and run[0].place < start):
            return
        run[0].role = "answer"
        if len(run) > 1 and not self._with("wrong"):
            self._give(role := "wrong" if run[1].fullness > 0.8 else "accept", run[1:])
            rest = "wrong" if role == "wrong" else "right too"
            self._doubt(
                run[0], f"is taken as the right answer and those after it as {rest}, since none is marked"
            )
        elif len(free) > 1:
            self._doubt(run[0], "is taken as the answer")

    def _with(self, *roles: str) -> list[Column]:
        return [one for one in self._columns if one.role in roles]

    def _free(self) -> list[Column]:
        return [one for one in self._with("") if one.filled and not _ASIDE.search(plain(one.heading))]

    def _give(self, role: str, columns: Sequence[Column]) -> None:
        for column in columns:
            column.role = role

    def _doubt(self, column: Column, why: str) -> None:
        self.doubts.append(f"Column {column_name(column.place, self._headings)} {why}.")


def _are_swapped(text: Column, answer: Column) -> bool:
    """Some shows call the clue the answer, and its response the question."""
    if "question" not in plain(text.heading) or answer.share(_SENTENCE) < 0.6:
        return False
    if text.share(_RESPONDS) > 0.8:
        return answer.share(_CLUE) > 0.3 and answer.length > text.length
    return text.asks < 0.2 and (answer.asks > 0.5 or answer.length > 2 * text.length)


def _rows(choices: Sequence[Column]) -> list[list[str]]:
    if len(choices) == 1:
        return [listed(cell) for cell in choices[0].cells]
    return [list(cells) for cells in zip(*(one.cells for one in choices), strict=True)]


def _is_place(mark: str, choices: int) -> bool:
    return bool(PLACES.search(mark)) and not (mark.isdecimal() and int(mark) > choices)


def _is_no_file(column: Column) -> bool:
    return (
        column.role in ("picture", "sound") and bool(column.filled) and not column.share(re.compile("[./]"))
    )


def _is_category(column: Column) -> bool:
    is_words = column.share(NUMBER) + column.share(TRUTH) < 0.5 and 2 < column.length < 40
    return is_words and column.variety < 0.7 and len(set(column.filled)) > 1 and column.fullness > 0.8
