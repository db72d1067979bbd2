"""Reads other people's question files, which docs/importing.md describes. Nothing here stores anything."""

import re
from collections.abc import Callable
from pathlib import Path, PureWindowsPath

from bigboard.engine.errors import BadInput, unknown
from bigboard.engine.seats import as_plain_text
from bigboard.questions import file_reading
from bigboard.questions.importers import aiken, anki, gift, opentdb, opentriviaqa, quizlet, sheets
from bigboard.questions.importers.drafts import gather
from bigboard.questions.importers.headings import ROLES
from bigboard.questions.importers.hints_and_results import FORMATS, Hints, ImportResult, SheetPreview, Skipped
from bigboard.questions.importers.limits import MOST_ENTRIES, MOST_LINES, at_most
from bigboard.questions.importers.workbooks import is_workbook
from bigboard.questions.packs import pack_format
from bigboard.questions.packs.entry_types import QUESTION_KINDS

__all__ = ["FORMATS", "ROLES", "Hints", "ImportResult", "SheetPreview", "Skipped", "read"]

_NO_HINTS = Hints()
_READERS = {
    **dict.fromkeys(sheets.FORMATS, sheets.read_text),
    "opentdb": opentdb.read,
    "opentriviaqa": opentriviaqa.read,
    "quizlet": quizlet.read,
    "anki": anki.read,
    "aiken": aiken.read,
    "gift": gift.read,
}
_PACK = re.compile(
    rf"""^[ \t]*(?:\[\[ *["']?(?:{"|".join(pack_format.KINDS)})["']? *]]|format *= *"?\d)""", re.MULTILINE
)
# The surest signs come first.
_SIGNS: dict[str, Callable[[str], object]] = {
    "opentdb": opentdb.recognises,
    "anki": anki.recognises,
    "pack": _PACK.search,
    "sheet": sheets.has_headings,
    "opentriviaqa": opentriviaqa.recognises,
    "aiken": aiken.recognises,
    "gift": gift.recognises,
}
_FENCED = re.compile(r"```\w*(\n.*)\n```", re.DOTALL)
_ENTRY = re.compile(r"(?m)^[ \t]*\[\[|[\[,]\s*\{\s*\w+\s*=")
"""Where one begins in a pack: under a header, or as an item of a list."""
_SIGNS_WITHIN = 1_000_000


def read(data: bytes, name: str, hints: Hints = _NO_HINTS, folder: Path | None = None) -> ImportResult:
    """Read a file of this name. Only a pack file has use for its `folder`, where its pictures may be."""
    file = PureWindowsPath(as_plain_text(name))  # which takes either kind of slash
    file_reading.check_size(data, file.name)
    if hints.format and hints.format not in FORMATS:
        raise unknown("format", hints.format, FORMATS)
    title = file.stem.strip(". ") or "Imported"
    try:
        if is_workbook(data):
            if hints.format and hints.format not in sheets.FORMATS:
                raise BadInput(f"It is a workbook, not {FORMATS[hints.format]}. Leave the format out.")
            return gather(sheets.read_workbook(data, hints), title)
        text = _text(data, hints)
        if (
            format_ := hints.format or _format_of(text[:_SIGNS_WITHIN], file.suffix.lower(), hints)
        ) != "pack":
            return gather(_READERS[format_](text, hints), title)
        at_most(MOST_ENTRIES, len(_ENTRY.findall(text)), "questions")
    except BadInput as refusal:
        raise BadInput(f"Cannot import {file.name or 'this'}. {refusal}") from None
    pack = pack_format.parse_pack(text, file.name or title, folder)
    return ImportResult(
        "pack", pack, [one for kind, some in pack.entries.items() if kind in QUESTION_KINDS for one in some]
    )


def _text(data: bytes, hints: Hints) -> str:
    at_most(MOST_LINES, max(data.count(b"\n"), data.count(b"\r")), "lines")
    # Old programs end a file with Ctrl-Z, or pad it with zeros.
    text = file_reading.decode(data, hints.encoding).rstrip("\0\x1a")
    if fenced := _FENCED.fullmatch(text.rstrip()):  # as copied from a chat
        text = fenced[1]
    if not text.strip():
        raise BadInput("It is empty. Check that it was saved.")
    if text.startswith(("%PDF", "{\\rtf")) or text.count("\0", 0, 4000) > 2:
        raise BadInput("It is not plain text or a workbook. Save the questions as .csv, .xlsx or .txt.")
    return text


def _format_of(text: str, suffix: str, hints: Hints) -> str:
    if hints.within_card or hints.between_cards:
        return "quizlet"
    if hints.columns or hints.header_row is not None:
        return "sheet"
    for format_, recognises in _SIGNS.items():
        if recognises(text):
            return format_
    # What is left has no sign at all, so here the file's name may count.
    if suffix == ".toml":
        return "pack"
    if not hints.question_side and (suffix == ".csv" or sheets.is_a_table(text)):
        return "sheet"
    if quizlet.recognises(text):
        return "quizlet"
    raise BadInput(
        "Its format is not one that Big Board knows. Make it a sheet with the headings Question and Answer, "
        "or if it is flash cards, give the separators."
    )
