"""Hands a file's bytes to the reader of its format."""

import re
from pathlib import PureWindowsPath

from bigboard.engine.errors import BadInput
from bigboard.questions import file_reading
from bigboard.questions.importers.archives import Archive, is_zip
from bigboard.questions.importers.drafts import ParsedFile
from bigboard.questions.importers.formats import anki_package, sigame, word
from bigboard.questions.importers.hints_and_results import FORMATS, Hints
from bigboard.questions.importers.limits import MOST_ENTRIES, MOST_LINES, check_limit
from bigboard.questions.importers.recognising import READERS, format_of
from bigboard.questions.importers.sheets import reading as sheets
from bigboard.questions.importers.workbooks import workbook

_XLS_NOTICE = "In an .xls file, 50% reads as 0.5. Save it as .xlsx to keep how numbers look."
_FENCED = re.compile(r"```\w*(\n.*)\n```", re.DOTALL)
_ENTRY = re.compile(r"(?m)^[ \t]*\[\[|[\[,]\s*\{\s*\w+\s*=")
"""Where an entry begins in a pack: under a header, or as an item of a list."""


def parse(data: bytes, file: PureWindowsPath, hints: Hints) -> ParsedFile | Archive | str:
    """An `Archive` is a zip with the questions somewhere inside it. A `str` is the text of a pack."""
    if workbook.is_old_office(data):
        parsed = _parse_workbook(data, None, hints)
        parsed.notices.append(_XLS_NOTICE)
        return parsed
    if not is_zip(data):
        return _parse_text(data, file.suffix.lower(), hints)
    archive = Archive(data)
    if word.recognises(archive):
        return word.read(data, archive, hints)
    if anki_package.recognises(archive):
        return anki_package.read(archive)
    if sigame.recognises(archive):
        return sigame.read(archive)
    return _parse_workbook(data, archive, hints) if workbook.scanner(archive) else archive


def _parse_workbook(data: bytes, archive: Archive | None, hints: Hints) -> ParsedFile:
    if hints.format and hints.format not in sheets.FORMATS:
        raise BadInput(f"It is a workbook, not {FORMATS[hints.format]}. Leave the format out.")
    parsed = sheets.read_tabs(workbook.tabs_of(data, archive), hints)
    if archive:
        parsed.files = archive.find
    return parsed


def _parse_text(data: bytes, suffix: str, hints: Hints) -> ParsedFile | str:
    check_limit(MOST_LINES, max(data.count(b"\n"), data.count(b"\r")), "lines")
    encoding = hints.encoding or file_reading.encoding_of(data)
    text = _text(data, encoding)
    is_guess = not (hints.encoding or data.isascii() or encoding.lower().startswith("utf"))
    if (format_ := format_of(text, suffix, hints)) == "pack":
        check_limit(MOST_ENTRIES, len(_ENTRY.findall(text)), "questions")
        return text
    if format_ not in READERS:
        raise BadInput(f"It is not a {FORMATS[format_]}. Leave the format out.")
    if is_guess and format_ == "opentriviaqa":  # which is UTF-8, with a few damaged lines
        text, is_guess = _text(data, "utf-8"), False
    parsed = READERS[format_](text, hints)
    if is_guess:
        parsed.notices.append(
            f"It is not Unicode, and is read as {encoding}. If letters look wrong, give its encoding."
        )
    return parsed


def _text(data: bytes, encoding: str) -> str:
    # Old programs end a file with Ctrl-Z, or pad it with zeros.
    text = file_reading.decode(data, encoding).rstrip("\0\x1a")
    if fenced := _FENCED.fullmatch(text.rstrip()):  # as copied from a chat
        text = fenced[1]
    if not text.strip():
        raise BadInput("It is empty. Check that it was saved.")
    if text.startswith(("%PDF", "{\\rtf")) or text.count("\0", 0, 4000) > 2:
        raise BadInput("It is not plain text or a workbook. Save the questions as .csv, .xlsx or .txt.")
    return text
