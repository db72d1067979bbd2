"""Checks a file's drafts, attaches their pictures and sounds, and gathers them into a pack."""

import base64
import re
from itertools import islice
from typing import Any
from urllib.parse import unquote

from bigboard.engine.errors import BadInput
from bigboard.questions.importers.drafts import NO_ANSWER, Fields, Files, ParsedFile, filed_under
from bigboard.questions.importers.hints_and_results import ImportResult, Skipped
from bigboard.questions.importers.limits import LONGEST_FIELD, MOST_COLUMNS, MOST_ENTRIES, at_most
from bigboard.questions.media.attachments import Attachment, as_data_url, attachment
from bigboard.questions.packs.entry_types import MULTIPLE_CHOICE, TRUE_FALSE, Question
from bigboard.questions.packs.needs import names_other_choices
from bigboard.questions.packs.pack_format import FACE, KINDS, Pack, entry, tidy

MOST_WRONG = 5
LONGEST_CHOICE, LONGEST_NOTE = 120, 300
_MOST_NAMED = 20
_AT_ODDS = "Kept, though the same question has another answer earlier"
_FLAWS = {
    "Kept with a damaged character": re.compile("\ufffd"),
    "Kept with LaTeX, which shows as it was typed": re.compile(r"\[\$]|\[latex]|\\[(\[]|\\[a-z]{3,}\{"),
    "Kept, though a file's name stands for words": re.compile(
        r"^\S+\.(png|jpe?g|gif|mp[34]|tex)$", re.M | re.I
    ),
}


def gather(findings: ParsedFile, name: str) -> ImportResult:
    drafts = list(islice(findings.drafts, MOST_ENTRIES + 1))
    at_most(MOST_ENTRIES, len(drafts), "questions")
    media = _Media(findings.files)
    title, credit, licence = _tidied([findings.name or name, findings.credit, findings.licence])
    pack = Pack(title, credit, licence, media=media.kept)
    reading = ImportResult(findings.format, pack, sheet=findings.sheet, unit=findings.unit)
    label = filed_under(re.sub("[-_]", " ", name).title()) if findings.name_is_category else {}
    kept: list[tuple[str, Any]] = []
    flawed: dict[str, list[int]] = {}
    answers: dict[object, str] = {}
    for line, written, problem, tab in drafts:
        fields = {key: _tidied(value) for key, value in (written | label).items() if key != "media"}
        choices = list(dict.fromkeys(filter(None, fields.pop("choices", ()))))
        fields = {key: one for key, one in _with_wrong(fields, choices).items() if one not in ("", [])}
        kind = fields.pop("kind")
        try:
            fields |= media.attach(kind, written.get("media", []))  # first, so that a mended row has them
            if problem:
                raise BadInput(problem)
            one = _entry(kind, fields)
        except BadInput as refusal:
            # A reason may quote the file, and will be printed.
            reason = tidy(f"{str(refusal).rstrip('.')}{f' (tab {tab!r})' if tab else ''}.")
            draft, has_choices = {"kind": kind} | fields, bool(problem and choices and "answer" not in fields)
            reading.skipped.append(
                Skipped(line, reason[0].upper() + reason[1:], draft, len(kept), has_choices)
            )
            continue
        kept.append((kind, one))
        if isinstance(one, Question):
            asked = (one.text, *one.attachments, frozenset((one.answer, *one.wrong) if one.wrong else ()))
            is_at_odds = answers.setdefault(asked, one.answer).casefold() != one.answer.casefold()
            if flaw := _AT_ODDS if is_at_odds else _flaw(one, choices):
                flawed.setdefault(flaw, []).append(line)
    reading.pack = pack.holding(kept)
    notices = [f"{flaw}: {findings.unit} {_listed(lines)}." for flaw, lines in flawed.items()]
    reading.notice = "\n".join(_tidied(list(dict.fromkeys(findings.notices + notices))))
    return reading


def _with_wrong(fields: Fields, choices: list[str]) -> Fields:
    """Only as many choices are kept as the stage can show."""
    if not choices:
        return fields | {"kind": fields["kind"] or MULTIPLE_CHOICE}
    answer = fields["answer"]
    wrong = [one for one in choices if one != answer and len(one) <= LONGEST_CHOICE][:MOST_WRONG]
    is_true_false = sorted(one.casefold() for one in (answer, *wrong)) == ["false", "true"]
    fields = fields | {"kind": fields["kind"] or (TRUE_FALSE if is_true_false else MULTIPLE_CHOICE)}
    if "answer_at" not in fields and len(answer) <= LONGEST_CHOICE and names_other_choices([answer, *wrong]):
        if not answer:  # mending the row will give it its place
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


class _Media:
    def __init__(self, files: Files | None) -> None:
        self.kept: dict[str, bytes] = {}
        self._files = files
        self._read: dict[str | bytes, Attachment] = {}

    def attach(self, kind: str, given: list[str | bytes]) -> Fields:
        if kind == FACE:  # which holds its own picture
            data = self._content(given[0])
            return {
                "picture": data.decode(errors="replace") if b"<svg" in data else as_data_url(".jpg", data)
            }
        fields: Fields = {}
        for source in dict.fromkeys(given):
            found = self._read[source] = self._read.get(source) or attachment(self._content(source))
            if found.kind in fields:
                raise BadInput(f"it has several {found.kind}s, and a question can have one")
            fields[found.kind], self.kept[found.id] = found.id, found.data
        return fields

    def _content(self, source: str | bytes) -> bytes:
        if isinstance(source, bytes):
            return source
        if inline := re.fullmatch(r"data:[^,]*;base64,((?:[A-Za-z0-9+/]{4})*+[A-Za-z0-9+/]*)=*", source):
            return base64.b64decode(inline[1][: len(inline[1]) - (len(inline[1]) % 4 == 1)] + "==")
        if self._files and (data := self._files(source) or self._files(unquote(source))):
            return data
        where = "is at an address, which the studio does not fetch" if "://" in source else "is missing"
        raise BadInput(f"its picture or sound, {source[:80]!r}, {where}: import a zip that has the file too")
