"""What a format's reader makes of a file, before any of it is checked."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bigboard.questions.importers.hints_and_results import SheetPreview
from bigboard.questions.importers.limits import LONGEST_FIELD
from bigboard.questions.packs import pack_format
from bigboard.questions.packs.entry_types import TRUE_FALSE, TYPED

Fields = dict[str, Any]
"""A pack entry's fields, with its `kind`. In place of `wrong` it has `choices`, in the file's order.
In place of `picture` and `sound` it has `media`, a list of file names or `data:` URLs."""
Files = Callable[[str], bytes | None]
"""Finds a file that came with the questions, by name."""

BLANK = "_____"
NO_ANSWER = "it has no right answer"
SEVERAL_RIGHT = "it has several right answers"
A_RANGE = "its answer is a range of numbers"
LONGEST_CATEGORY = 40
DIFFICULTIES = {
    **dict.fromkeys(("easy", "very easy", "e", "1", "low", "simple", "beginner", "facil", "fácil"), "easy"),
    **dict.fromkeys(("hard", "very hard", "h", "3", "4", "5", "high", "difficult", "expert"), "hard"),
    **dict.fromkeys(("dificil", "difícil", "difficile", "schwer"), "hard"),
}
_OPEN_QUESTION = re.compile(r"\b(what|which|who|how|where|when)\b", re.IGNORECASE)


class Draft(NamedTuple):
    line: int
    fields: Fields
    problem: str = ""
    tab: str = ""
    """Its workbook tab, if several are read."""


@dataclass
class ParsedFile:
    format: str
    drafts: Iterable[Draft] = ()
    name: str = ""
    credit: str = ""
    licence: str = ""
    sheet: SheetPreview | None = None
    notices: list[str] = field(default_factory=list)
    name_is_category: bool = False
    unit: str = "line"
    """What a draft's `line` counts."""
    files: Files = lambda _name: None


def typed(text: str, answers: Sequence[str] = ()) -> Fields:
    answer, *accept = [one for one in answers if one.strip()] or [""]
    return {"kind": TYPED, "text": text, "answer": answer, "accept": accept}


def choice(text: str, answer: str, options: Iterable[str]) -> Fields:
    """The options may leave out the answer. Its kind is decided later, from the options."""
    return {"kind": "", "text": text, "answer": answer, "choices": list(options)}


def plain_question(text: str, answers: Sequence[str], options: Sequence[str] = ()) -> Fields:
    """For a file with no kinds. Yes or no makes it true-or-false, unless it asks what, who and so on."""
    said = {match_key(one).rstrip(".!") for one in (*answers, *options)} - {""}
    answer = next(iter(answers), "")
    is_yes_or_no = said <= {"yes", "no"} and not _OPEN_QUESTION.match(text)
    if answer and len({*answers, *options}) <= len(said) and (is_yes_or_no or said <= {"true", "false"}):
        return {"kind": TRUE_FALSE, "text": text, "answer": answer.rstrip(".!")}
    return choice(text, answer, options) if options else typed(text, answers)


def category_fields(category: str, difficulty: str = "") -> Fields:
    """No question is lost over its label: a long category is cut, and an odd difficulty is medium."""
    return {
        "category": pack_format.tidy(category[:LONGEST_FIELD])[:LONGEST_CATEGORY].rstrip(),
        "difficulty": DIFFICULTIES.get(match_key(difficulty), ""),
    }


def unknown_kind(kind: str) -> str:
    return f"its kind, {kind[:40]!r}, is not a choice or a typed answer"


def match_key(text: str) -> str:
    """Equal for texts that differ only in case and spacing."""
    return " ".join(text[:LONGEST_FIELD].casefold().split())
