"""What a format's reader makes of a file, and how that is checked and gathered into a pack."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from bigboard.engine.errors import BadInput
from bigboard.questions.importers.hints_and_results import ImportResult, SheetPreview, Skipped
from bigboard.questions.importers.limits import LONGEST_FIELD, MOST_COLUMNS, MOST_ENTRIES, at_most
from bigboard.questions.packs import pack_format
from bigboard.questions.packs.entry_types import MULTIPLE_CHOICE, TRUE_FALSE, TYPED, Question

Fields = dict[str, Any]

BLANK = "_____"
NO_ANSWER = "it has no right answer"
SEVERAL_RIGHT = "it has several right answers"
MOST_WRONG = 5
LONGEST_CATEGORY = 40
_DIFFICULTIES = {
    **dict.fromkeys(("easy", "very easy", "e", "1", "low", "simple", "beginner"), "easy"),
    **dict.fromkeys(("hard", "very hard", "h", "3", "4", "5", "high", "difficult", "expert"), "hard"),
}


class Draft(NamedTuple):
    line: int
    fields: Fields
    problem: str = ""


@dataclass
class ParsedFile:
    format: str
    drafts: Iterable[Draft] = ()
    name: str = ""
    credit: str = ""
    licence: str = ""
    sheet: SheetPreview | None = None
    notice: str = ""
    name_is_category: bool = False


def typed(text: str, answers: Sequence[str] = ()) -> Fields:
    answer, *accept = [one for one in answers if one.strip()] or [""]
    return {"kind": TYPED, "text": text, "answer": answer, "accept": accept}


def choice(text: str, answer: str, options: Iterable[str]) -> Fields:
    """The options may include the answer. Repeats are merged, and only as many kept as the stage shows."""
    distinct: dict[str, str] = {}
    for option in options:
        distinct.setdefault(likeness(option), option)
    right = likeness(answer)
    wrong = [option for key, option in distinct.items() if key not in ("", right)]
    kind = TRUE_FALSE if {right, *distinct} - {""} == {"true", "false"} else MULTIPLE_CHOICE
    return {"kind": kind, "text": text, "answer": answer, "wrong": wrong[:MOST_WRONG]}


def filed_under(category: str, difficulty: str = "") -> Fields:
    """No question is lost over its label: a long category is cut, and an odd difficulty is medium."""
    return {
        "category": pack_format.tidy(category[:LONGEST_FIELD])[:LONGEST_CATEGORY].rstrip(),
        "difficulty": _DIFFICULTIES.get(likeness(difficulty), ""),
    }


def likeness(text: str) -> str:
    return " ".join(text[:LONGEST_FIELD].casefold().split())


def gather(findings: ParsedFile, name: str) -> ImportResult:
    drafts = list(islice(findings.drafts, MOST_ENTRIES + 1))
    at_most(MOST_ENTRIES, len(drafts), "questions")
    pack = pack_format.Pack(
        *pack_format.tidy(_bounded([findings.name or name, findings.credit, findings.licence]))
    )
    reading = ImportResult(findings.format, pack, sheet=findings.sheet, notice=findings.notice)
    label = filed_under(re.sub("[-_]", " ", name).title()) if findings.name_is_category else {}
    for line, written, problem in drafts:
        fields = {key: _bounded(value) for key, value in (written | label).items() if value not in ("", [])}
        kind = fields.pop("kind")
        try:
            entry = _entry(kind, fields, problem)
        except BadInput as refusal:
            # A reason may quote the file, and will be printed.
            reason = pack_format.tidy(str(refusal)).rstrip(".")
            draft = {"kind": kind} | {key: pack_format.tidy(value) for key, value in fields.items()}
            reading.skipped.append(Skipped(line, f"{reason[0].upper()}{reason[1:]}.", draft))
            continue
        pack.entries.setdefault(kind, []).append(entry)
        if isinstance(entry, Question):
            reading.questions.append(entry)
    return reading


def _entry(kind: str, fields: Fields, problem: str) -> Any:
    if problem:
        raise BadInput(problem)
    if pack_format.KINDS[kind] is Question:
        if not fields.get("text", "").strip():
            raise BadInput("it has no question")
        if not fields.get("answer", "").strip():
            raise BadInput(NO_ANSWER)
        if kind == MULTIPLE_CHOICE and "wrong" not in fields:
            raise BadInput("it has fewer than two different choices")
    # A prize has a kind of its own.
    return pack_format.entry(kind, {key.removeprefix("prize_"): value for key, value in fields.items()})


def _bounded(value: Any) -> Any:
    if isinstance(value, list):
        return [one[:LONGEST_FIELD] for one in value[:MOST_COLUMNS]]
    return value[:LONGEST_FIELD] if isinstance(value, str) else value
