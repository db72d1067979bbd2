"""Guesses each column's role from what it holds, with its heading as a hint."""

import re
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from bigboard.questions.importers.drafts import match_key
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
from bigboard.questions.importers.sheets.headings import are_enough, normalized, roles_of, stem
from bigboard.questions.importers.sheets.kinds import PRICED, kind_called

_RESPONDS = re.compile(r"^(?:who|what|where) (?:is|are|was|were) ", re.IGNORECASE)
_CLUE = re.compile(r"\b(?:this|these|he|she|his|her)\b", re.IGNORECASE)
_SENTENCE = re.compile(r"(?:\S+ ){3}|[\u3040-\u9fff]{6}")
_STARRED = re.compile(r"^\*|\*$")
_LEVEL = re.compile(r"^(?:(?:very )?(?:easy|hard)|medium|f[aá]cile?|medio|diff?[ií]cile?)$", re.IGNORECASE)
_IGNORED_HEADING = re.compile(
    r"\b(?:hints?|clues?|tags?|notes?|comments?|sources?|id|time|points?|score|value|date)\b"
)
_PRIZE_ROLES = ("name", "price", "cents", "prize_kind", "line", "make", "drawing")


class _Key(NamedTuple):
    """A column that names the right choice: it repeats it, or gives its letter or its number."""

    column: Column
    choices: list[Column]
    is_bare_number: bool
    """It could as well be a level, or points."""
    score: tuple[float, ...]


class RoleGuesser:
    """Sets the `role` of the columns of one block of questions."""

    def __init__(self, columns: Sequence[Column], headings: Sequence[str]) -> None:
        self._columns, self._headings = columns, headings
        self.notices: list[str] = []
        self.is_guess = False
        """Whether the question column was chosen by its length alone."""
        for column, role in zip(columns, roles_of([one.heading for one in columns]), strict=True):
            column.role = role

    def guess(self) -> None:
        kinds = {kind_called(cell) for column in self._with("kind") for cell in column.filled}
        prices = [role for column in self._columns if (role := column.role) in _PRIZE_ROLES]
        if are_enough(prices) and not (self._with("text") or any(one.asks > 0.5 for one in self._columns)):
            return
        for column in self._columns:
            # A heading such as Type, Name, Value or Image may be about anything.
            is_no_prize = column.role in _PRIZE_ROLES and kinds.isdisjoint(PRICED)
            if is_no_prize or (column.role == "kind" and not any(kinds)) or _is_no_file(column):
                column.role = ""
            column.role = column.role or _media_role(column)
        self._find_question()
        if self._with("text", "picture", "sound") and not self._find_key():
            for answer in self._with("answer"):
                self._find_wrong(answer)
            if not self._with("answer"):
                self._find_answer()
        self._find_labels()

    def _find_labels(self) -> None:
        for column in self._unassigned():
            if column.share(_LEVEL) > 0.7 and not self._with("difficulty"):
                column.role = "difficulty"
            elif _is_category(column) and not self._with("category"):
                column.role = "category"

    def _find_question(self) -> None:
        text, answer = next(iter(self._with("text")), None), next(iter(self._with("answer")), None)
        if text and answer and not self._with("choice", "wrong") and _are_swapped(text, answer):
            text.role, answer.role = "answer", "text"
            self._notice(answer, "reads like the questions, so it is asked, whatever its heading says")
        elif not text or text.share(NUMBER) > 0.9:
            best = max(self._unassigned(), key=lambda one: (one.asks, one.length), default=None)
            if best := best if best and best.asks > 0.2 else self._likeliest_question():
                self._assign("", self._with("text"))
                best.role = "text"

    def _likeliest_question(self) -> Column | None:
        """The first column of sentences. Any words will do in flash cards, or where there is a key."""
        words = [one for one in self._unassigned() if one.fullness > 0.6 and not one.is_label]
        sentences = [one for one in words if one.share(_SENTENCE) > 0.5]
        is_card = len(words) + len(self._with("answer")) == 2 and not self._with("picture", "sound")
        has_key = len(self._columns) > 3 and any(one.share(LETTER) > 0.9 for one in self._columns)
        if not (sentences or (words and len(words[0].cells) > 2 and (is_card or has_key))):
            return None
        self.is_guess = True
        self._notice((sentences or words)[0], "is asked, though it has few question marks")
        return (sentences or words)[0]

    def _find_key(self) -> bool:
        keys = [key for column in self._with("answer") or self._unassigned() if (key := self._as_key(column))]
        if not keys:
            return False
        key = max(keys, key=lambda one: one.score)
        if key.is_bare_number:
            self._notice(key.column, "is taken as the number of the right choice")
        key.column.role = "answer"
        self._assign("choice", key.choices)
        return True

    def _as_key(self, column: Column) -> _Key | None:
        if len(choices := self._with("choice")) < 2:
            choices = self._choices_beside(column, choices)
        rows = [
            (mark, row) for mark, row in zip(column.cells, _rows(choices), strict=False) if mark and row[1:]
        ]
        repeats = sum(match_key(mark) in map(match_key, row + without_labels(row)) for mark, row in rows)
        names = {
            name
            for one in choices
            for name in (normalized(one.heading), normalized(one.heading)[-1:])
            if name
        }
        places = [mark for mark, row in rows if _is_place(mark, len(row)) or normalized(mark) in names]
        fits = max(repeats, len(places)) / max(1, len(rows))
        if fits < (0.3 if column.role and choices and choices[0].role else 0.7):
            return None
        is_number = not column.role and repeats < len(places) and places[0].isdigit()
        distance = min(abs(column.place - one.place) for one in choices)
        score = (round(fits, 1), not is_number, len(set(column.filled)) > 1, -distance, column.place)
        return _Key(column, choices, is_number, score)

    def _choices_beside(self, key: Column, hinted: list[Column]) -> list[Column]:
        others = [one for one in hinted + self._unassigned() + self._with("answer") if one is not key]
        lists = [one for one in others if median(len(listed(cell)) for cell in one.filled or [""]) > 1.5]
        sure = [one for one in lists if one.role or one.share(LIST) > 0.5]  # any sentence may have a comma
        run = alike(others)
        return run if len(run) > 1 and not (sure and len(run) < 3) else sure[:1]

    def _find_wrong(self, answer: Column) -> None:
        """Choices that never hold the answer are wrong ones, and so is a series of columns like it."""
        series = [one for one in alike(self._unassigned()) if stem(one.heading) != normalized(one.heading)]
        is_like = len(series) > 1 and series[0].length < 2 * answer.length + 3
        others = self._with("choice") or (series if is_like else [])
        is_apart = others and (answer.place < others[0].place or len(answer.filled) > 2)
        if is_apart and not answer.is_label and not self._with("kind"):
            self._assign("wrong", others)
            self._notice(answer, "is not among the choices beside it, so they are taken as wrong ones")

    def _find_answer(self) -> None:
        """With no key and no heading, it is the first thing after the question."""
        choices = self._with("choice")
        if choices and not all(stem(one.heading).startswith("answer") for one in choices):
            return
        start = self._with("text", "picture", "sound")[0].place
        free = sorted(self._unassigned(), key=lambda one: one.place < start)
        run = choices or alike([one for one in free if one.place > start]) or alike(free) or free[:1]
        if not run or (len(run) == 2 and run[1].fullness > 0.8 and not choices and not self._with("wrong")):
            return
        # Letters or stars mark the answer in a way that was not understood, so the first may be wrong.
        is_marked = any(one.share(LETTER) > 0.9 or one.share(_STARRED) > 0.1 for one in (*free, *choices))
        is_far = run[-1].place < start - 1 and run[0].share(NUMBER) > 0.9
        if is_marked or is_far or (run[0].is_label and run[0].place < start):
            return
        run[0].role = "answer"
        if len(run) > 1 and not self._with("wrong"):
            role, rest = ("wrong", "wrong") if run[1].fullness > 0.8 else ("accept", "right too")
            self._assign(role, run[1:])
            why = f"is taken as the right answer and those after it as {rest}, since none is marked"
            self._notice(run[0], why)
        elif len(free) > 1:
            self._notice(run[0], "is taken as the answer")

    def _with(self, *roles: str) -> list[Column]:
        return [one for one in self._columns if one.role in roles]

    def _unassigned(self) -> list[Column]:
        return [
            one
            for one in self._with("")
            if one.filled and not _IGNORED_HEADING.search(normalized(one.heading))
        ]

    def _assign(self, role: str, columns: Sequence[Column]) -> None:
        for column in columns:
            column.role = role

    def _notice(self, column: Column, why: str) -> None:
        self.notices.append(f"Column {column_name(column.place, self._headings)} {why}.")


def _are_swapped(text: Column, answer: Column) -> bool:
    """Some shows call the clue the answer, and its response the question."""
    if "question" not in normalized(text.heading) or answer.share(_SENTENCE) < 0.6:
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
    has_names = any(re.search("[./]", cell) for cell in column.filled)
    return column.role in ("picture", "sound") and bool(column.filled) and not has_names


def _media_role(column: Column) -> str:
    if re.search("answer|option|choice|expla|solution", normalized(column.heading)):
        return ""
    return "picture" if column.share(PICTURE) > 0.7 else "sound" if column.share(SOUND) > 0.7 else ""


def _is_category(column: Column) -> bool:
    is_words = column.share(NUMBER) + column.share(TRUTH) < 0.5 and 2 < column.length < 40
    return is_words and column.variety < 0.7 and len(set(column.filled)) > 1 and column.fullness > 0.8
