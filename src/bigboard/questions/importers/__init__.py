"""Reads other people's question files, which docs/importing.md describes. Nothing here stores anything."""

import re
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path, PureWindowsPath

from bigboard.engine.errors import BadInput, unknown
from bigboard.engine.seats import as_plain_text
from bigboard.questions import file_reading
from bigboard.questions.importers.archives import Archive, is_zip, refusing_damage
from bigboard.questions.importers.drafts import Files, ParsedFile
from bigboard.questions.importers.formats import anki_package, sigame, word
from bigboard.questions.importers.gathering import gather
from bigboard.questions.importers.hints_and_results import FORMATS, Hints, ImportResult, SheetPreview, Skipped
from bigboard.questions.importers.limits import MOST_ENTRIES, MOST_LINES, at_most
from bigboard.questions.importers.recognising import READERS, format_of
from bigboard.questions.importers.sheets import reading as sheets
from bigboard.questions.importers.sheets.headings import ROLES
from bigboard.questions.importers.workbooks import workbook
from bigboard.questions.packs import pack_format
from bigboard.questions.packs.attaching import beside_the_pack
from bigboard.questions.packs.entry_types import QUESTION_KINDS

__all__ = ["FORMATS", "ROLES", "Hints", "ImportResult", "SheetPreview", "Skipped", "read"]

_NO_HINTS = Hints()
_FENCED = re.compile(r"```\w*(\n.*)\n```", re.DOTALL)
_ENTRY = re.compile(r"(?m)^[ \t]*\[\[|[\[,]\s*\{\s*\w+\s*=")
"""Where one begins in a pack: under a header, or as an item of a list."""
_IN_A_ZIP = (
    ".toml",
    ".xlsx",
    ".ods",
    ".xls",
    ".csv",
    ".tsv",
    ".docx",
    ".json",
    ".yaml",
    ".yml",
    ".xml",
    ".gift",
    ".txt",
)


def read(data: bytes, name: str, hints: Hints = _NO_HINTS, folder: Path | None = None) -> ImportResult:
    """Read a file of this name. The pictures and sounds that it names may be in its `folder`."""
    file = PureWindowsPath(as_plain_text(name))  # which takes either kind of slash
    file_reading.check_size(data, file.name)
    if hints.format and hints.format not in FORMATS:
        raise unknown("format", hints.format, FORMATS)
    title = file.stem.strip(". ") or "Imported"
    try:
        findings, inner, bundle = _parse(data, file, hints), file, None
        if isinstance(findings, Archive):
            bundle, (inner, *others) = findings, _question_files(findings)
            file_reading.check_size(data := bundle.read(str(inner)), inner.name)
            if isinstance(findings := _parse(data, inner, hints), Archive):
                raise BadInput("It has another zip inside. Unpack that, and import it.")
            if others and isinstance(findings, ParsedFile):
                findings.notices.append(
                    f"Only {inner.name} is read, and not {', '.join(one.name for one in others[:20])}."
                )
        if isinstance(findings, ParsedFile):
            findings.files = _first_of(findings.files, bundle.find if bundle else partial(_beside, folder))
            return gather(findings, title)
    except BadInput as refusal:
        raise BadInput(f"Cannot import {file.name or 'this'}. {refusal}") from None
    if bundle is None:
        return _pack(findings, file.name or title, folder)
    with tempfile.TemporaryDirectory() as scratch:
        with refusing_damage(f"Cannot unpack {file.name}. Unpack it yourself, and import {inner.name}."):
            bundle.zip.extractall(scratch)
        return _pack(
            findings,
            inner.name,
            Path(scratch, *(part for part in inner.parent.parts if part.strip(".\\") and ":" not in part)),
        )


def _parse(data: bytes, file: PureWindowsPath, hints: Hints) -> ParsedFile | Archive | str:
    """Or else a zip with the questions somewhere inside, or the text of a pack."""
    archive = Archive(data) if is_zip(data) else None
    if archive and word.recognises(archive):
        return word.read(data, archive, hints)
    if archive and anki_package.recognises(archive):
        return anki_package.read(archive)
    if archive and sigame.recognises(archive):
        return sigame.read(archive)
    if archive and not workbook.scanner(archive):
        return archive
    if archive or workbook.is_old_office(data):
        if hints.format and hints.format not in sheets.FORMATS:
            raise BadInput(f"It is a workbook, not {FORMATS[hints.format]}. Leave the format out.")
        findings = sheets.read_tabs(workbook.tabs_of(data, archive), hints)
        if archive:
            return replace(findings, files=archive.find)
        findings.notices.append(
            "In an .xls file, 50% reads as 0.5. Save it as .xlsx to keep how numbers look."
        )
        return findings
    return _parse_text(data, file.suffix.lower(), hints)


def _parse_text(data: bytes, suffix: str, hints: Hints) -> ParsedFile | str:
    at_most(MOST_LINES, max(data.count(b"\n"), data.count(b"\r")), "lines")
    encoding = hints.encoding or file_reading.encoding_of(data)
    text = _text(data, encoding)
    is_guess = not (hints.encoding or data.isascii() or encoding.lower().startswith("utf"))
    if (format_ := format_of(text, suffix, hints)) == "pack":
        at_most(MOST_ENTRIES, len(_ENTRY.findall(text)), "questions")
        return text
    if format_ not in READERS:
        raise BadInput(f"It is not a {FORMATS[format_]}. Leave the format out.")
    if is_guess and format_ == "opentriviaqa":  # which is UTF-8, with a few damaged lines
        text, is_guess = _text(data, "utf-8"), False
    findings = READERS[format_](text, hints)
    if is_guess:
        findings.notices.append(
            f"It is not Unicode, and is read as {encoding}. If letters look wrong, give its encoding."
        )
    return findings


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


def _question_files(bundle: Archive) -> list[PureWindowsPath]:
    """The likeliest first."""
    files = [one for one in map(PureWindowsPath, bundle.names) if one.suffix.lower() in _IN_A_ZIP]
    if not files or "[Content_Types].xml" in bundle or "mimetype" in bundle:
        raise BadInput(
            "It is a zip file with no sheet of questions in it. Save them as .xlsx, .docx or text."
        )
    return sorted(files, key=lambda one: _IN_A_ZIP.index(one.suffix.lower()))


def _pack(text: str, name: str, folder: Path | None) -> ImportResult:
    pack = pack_format.parse_pack(text, name, folder)
    skipped = [
        Skipped(
            number,
            f"Its picture or sound is missing: {', '.join(one.attachments)[:80]!r}.",
            {"kind": one.kind, "text": one.text, "answer": one.answer, "wrong": one.wrong},
        )
        for number, one in enumerate(pack.questions, start=1)
        if pack.lacks_media(one)
    ]
    for kind in {one.draft["kind"] for one in skipped}:
        pack.entries[kind] = [one for one in pack.entries[kind] if not pack.lacks_media(one)]
    # The folder may be gone before the pack is stored.
    pack.media = {id_: pack.media[id_] for one in pack.questions for id_ in one.attachments}
    questions = [one for kind, some in pack.entries.items() if kind in QUESTION_KINDS for one in some]
    return ImportResult("pack", pack, questions, skipped, unit="item")


def _first_of(own: Files | None, others: Files) -> Files:
    return lambda name: (own(name) if own else None) or others(name)


def _beside(folder: Path | None, name: str) -> bytes | None:
    file = beside_the_pack(name.replace("\\", "/"), folder)
    return file_reading.read_bytes(file) if file else None
