"""Checks a file's drafts, and makes a pack of those that pass."""

import re
from itertools import islice
from typing import Any

from bigboard.engine.errors import BadInput
from bigboard.questions.importers.draft_media import DraftMedia
from bigboard.questions.importers.drafts import NO_ANSWER, Fields, Files, ParsedFile, category_fields
from bigboard.questions.importers.hints_and_results import ImportResult, Skipped
from bigboard.questions.importers.limits import LONGEST_FIELD, MOST_COLUMNS, MOST_ENTRIES, check_limit
from bigboard.questions.packs.entry_types import MULTIPLE_CHOICE, TRUE_FALSE, Question
from bigboard.questions.packs.needs import names_other_choices
from bigboard.questions.packs.pack_format import KINDS, Pack, entry, tidy

MOST_WRONG = 5
LONGEST_CHOICE, LONGEST_NOTE = 120, 300
_MOST_NAMED = 20
_FLAWS = {
    "Kept with a damaged character": re.compile("\ufffd"),
    "Kept with LaTeX, which shows as it was typed": re.compile(r"\[\$]|\[latex]|\\[(\[]|\\[a-z]{3,}\{"),
    "Kept, though a file's name stands for words": re.compile(
        r"^\S+\.(png|jpe?g|gif|mp[34]|tex)$", re.M | re.I
    ),
}


def gather(parsed: ParsedFile, name: str, beside: Files) -> ImportResult:
    """`beside` finds any picture or sound that is not inside the file itself."""
    drafts = list(islice(parsed.drafts, MOST_ENTRIES + 1))
    check_limit(MOST_ENTRIES, len(drafts), "questions")
    media = DraftMedia(parsed.files, beside)
    label = category_fields(re.sub("[-_]", " ", name).title()) if parsed.name_is_category else {}
    kept: list[tuple[str, Any]] = []
    skipped: list[Skipped] = []
    flawed: dict[str, list[int]] = {}
    answers: dict[object, str] = {}
    for line, written, problem, tab in drafts:
        fields = {key: _tidied(value) for key, value in (written | label).items() if key != "media"}
        choices = list(dict.fromkeys(filter(None, fields.pop("choices", ()))))
        fields = {key: one for key, one in _with_wrong(fields, choices).items() if one not in ("", [])}
        kind = fields.pop("kind")
        try:
            fields |= media.attach(kind, written.get("media", []))  # first, so a skipped row keeps them
            if problem:
                raise BadInput(problem)
            one = _entry(kind, fields)
        except BadInput as refusal:
            has_choices = bool(problem and choices and "answer" not in fields)
            skipped.append(
                Skipped(line, _reason(refusal, tab), {"kind": kind} | fields, len(kept), has_choices)
            )
            continue
        kept.append((kind, one))
        if isinstance(one, Question) and (flaw := _conflict(one, answers) or _flaw(one, choices)):
            flawed.setdefault(flaw, []).append(line)
    title, credit, licence = _tidied([parsed.name or name, parsed.credit, parsed.licence])
    pack = Pack(title, credit, licence, media=media.kept).holding(kept)
    notices = [f"{flaw}: {parsed.unit} {_listed(lines)}." for flaw, lines in flawed.items()]
    notice = "\n".join(_tidied(list(dict.fromkeys(parsed.notices + notices))))
    return ImportResult(parsed.format, pack, skipped, parsed.sheet, notice, parsed.unit)


def _reason(refusal: BadInput, tab: str) -> str:
    """As a sentence. It is tidied because it may quote the file, and will be printed."""
    reason: str = tidy(f"{str(refusal).rstrip('.')}{f' (tab {tab!r})' if tab else ''}.")
    return reason[0].upper() + reason[1:]


def _with_wrong(fields: Fields, choices: list[str]) -> Fields:
    """Turn the choices into a `kind`, as many `wrong` ones as the stage can show, and any `answer_at`."""
    if not choices:
        return fields | {"kind": fields["kind"] or MULTIPLE_CHOICE}
    answer = fields["answer"]
    wrong = [one for one in choices if one != answer and len(one) <= LONGEST_CHOICE][:MOST_WRONG]
    is_true_false = sorted(one.casefold() for one in (answer, *wrong)) == ["false", "true"]
    fields = fields | {"kind": fields["kind"] or (TRUE_FALSE if is_true_false else MULTIPLE_CHOICE)}
    if "answer_at" not in fields and len(answer) <= LONGEST_CHOICE and names_other_choices([answer, *wrong]):
        if not answer:  # it gets its true place when the host fixes the row
            return fields | {"wrong": wrong, "answer_at": 1}
        if answer not in choices:  # the file gives it no place, and "All of the above" belongs last
            choices = sorted([answer, *wrong], key=lambda one: names_other_choices([one]))
            wrong = [one for one in choices if one != answer]
        fields["answer_at"] = 1 + sum(one in wrong for one in choices[: choices.index(answer)])
    return fields | {"wrong": wrong}


def _entry(kind: str, fields: Fields) -> Any:
    if KINDS[kind] is not Question:  # a prize has a kind of its own
        return entry(kind, {key.removeprefix("prize_"): value for key, value in fields.items()})
    if "text" not in fields:
        if not fields.keys() & {"picture", "sound"}:
            raise BadInput("it has no question")
        fields["text"] = "What is this?"
    if "answer" not in fields:
        raise BadInput(NO_ANSWER)
    if kind == MULTIPLE_CHOICE and "wrong" not in fields:
        raise BadInput(f"it has fewer than two different choices of up to {LONGEST_CHOICE} characters")
    notes = {key: _cut(fields[key]) for key in fields.keys() & {"explanation", "alt"}}
    accept = [one for one in fields.get("accept", ()) if len(one) <= LONGEST_CHOICE]
    return entry(kind, {"literal": True} | fields | notes | {"accept": accept})


def _cut(note: str) -> str:
    """At the end of a sentence, or failing that of a word."""
    if len(note) <= LONGEST_NOTE:
        return note
    sentences = re.match(r".{40,}(?:[.!?](?= )|。(?=.))", note[: LONGEST_NOTE + 1])
    return sentences[0] if sentences else note[: LONGEST_NOTE - 1].rsplit(" ", 1)[0] + "…"


def _conflict(question: Question, answers: dict[object, str]) -> str:
    """`answers` collects the first answer to each question so far."""
    choices = frozenset((question.answer, *question.wrong) if question.wrong else ())
    first = answers.setdefault((question.text, *question.attachments, choices), question.answer)
    is_same = first.casefold() == question.answer.casefold()
    return "" if is_same else "Kept, though the same question has another answer earlier"


def _flaw(question: Question, choices: list[str]) -> str:
    shown = "\n".join((question.text, question.answer, *question.wrong))
    if flaw := next((flaw for flaw, sign in _FLAWS.items() if sign.search(shown)), None):
        return flaw
    is_cut = len({question.answer, *choices}) > len(question.wrong) + 1 and question.kind != TRUE_FALSE
    return "Kept without a wrong choice that was too long, or one too many" if is_cut else ""


def _listed(lines: list[int]) -> str:
    more = len(lines) - _MOST_NAMED
    return ", ".join(map(str, lines[:_MOST_NAMED])) + (f" and {more:,} more" if more > 0 else "")


def _tidied(value: Any) -> Any:
    if isinstance(value, list):
        return [_tidied(one) for one in value[:MOST_COLUMNS]]
    return tidy(value[:LONGEST_FIELD]) if isinstance(value, str) else value
