"""Reads other people's question files (docs/reference/question-formats.md). Nothing here stores anything."""

from functools import partial
from pathlib import Path, PureWindowsPath

from bigboard.engine.errors import BadInput, unknown
from bigboard.engine.seats import as_plain_text
from bigboard.questions import file_reading
from bigboard.questions.importers.archives import Archive
from bigboard.questions.importers.drafts import ParsedFile
from bigboard.questions.importers.formats import pack_file
from bigboard.questions.importers.gathering import gather
from bigboard.questions.importers.hints_and_results import FORMATS, Hints, ImportResult, SheetPreview, Skipped
from bigboard.questions.importers.parsing import parse
from bigboard.questions.importers.sheets.headings import ROLES
from bigboard.questions.packs.attaching import beside_the_pack

__all__ = ["FORMATS", "ROLES", "Hints", "ImportResult", "SheetPreview", "Skipped", "read"]

_NO_HINTS = Hints()
_IN_A_ZIP = ("toml", "xlsx", "ods", "xls", "csv", "tsv", "docx", "json", "yaml", "yml", "xml", "gift", "txt")
"""The likeliest to hold the questions come first."""


def read(data: bytes, name: str, hints: Hints = _NO_HINTS, folder: Path | None = None) -> ImportResult:
    """Read a file of this name. The pictures and sounds that it names may be in its `folder`."""
    file = PureWindowsPath(as_plain_text(name))  # which takes either kind of slash
    file_reading.check_size(data, file.name)
    if hints.format and hints.format not in FORMATS:
        raise unknown("format", hints.format, FORMATS)
    title = file.stem.strip(". ") or "Imported"
    try:
        if isinstance(parsed := parse(data, file, hints), Archive):
            return _read_zip(parsed, title, hints)
        if isinstance(parsed, ParsedFile):
            return gather(parsed, title, partial(_beside, folder))
    except BadInput as refusal:
        raise BadInput(f"Cannot import {file.name or 'this'}. {refusal}") from None
    return pack_file.read(parsed, file.name or title, folder)


def _read_zip(archive: Archive, title: str, hints: Hints) -> ImportResult:
    names = (name for suffix in _IN_A_ZIP for name in archive.names if name.lower().endswith(f".{suffix}"))
    files = list(map(PureWindowsPath, names))
    if not files or "[Content_Types].xml" in archive or "mimetype" in archive:
        raise BadInput(
            "It is a zip file with no sheet of questions in it. Save them as .xlsx, .docx or text."
        )
    file, *others = files
    file_reading.check_size(data := archive.find(str(file)) or b"", "The file in it")
    if isinstance(parsed := parse(data, file, hints), Archive):
        raise BadInput("It has another zip inside. Unpack that, and import it.")
    if isinstance(parsed, str):
        result = pack_file.read_zipped(parsed, file, archive)
    else:
        result = gather(parsed, title, archive.find)
    if others:
        unread = ", ".join(one.name for one in others[:20])
        notice = as_plain_text(f"Only {file.name} is read, and not {unread}.")
        result.notice = f"{result.notice}\n{notice}".strip()
    return result


def _beside(folder: Path | None, name: str) -> bytes | None:
    file = beside_the_pack(name.replace("\\", "/"), folder)
    return file_reading.read_bytes(file) if file else None
