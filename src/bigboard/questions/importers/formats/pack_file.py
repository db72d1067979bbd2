"""A pack's own TOML file, alone or in a zip with its pictures and sounds."""

import tempfile
from pathlib import Path, PureWindowsPath

from bigboard.questions.importers.archives import Archive, refusing_damage
from bigboard.questions.importers.hints_and_results import ImportResult, Skipped
from bigboard.questions.packs.entry_types import QUESTION_KINDS, Question
from bigboard.questions.packs.pack_format import parse_pack


def read(text: str, name: str, folder: Path | None) -> ImportResult:
    pack = parse_pack(text, name, folder)
    skipped = [_skipped(n, one) for n, one in enumerate(pack.questions, start=1) if pack.lacks_media(one)]
    for kind in {one.draft["kind"] for one in skipped}:
        pack.entries[kind] = [one for one in pack.entries[kind] if not pack.lacks_media(one)]
    # The folder may be gone before the pack is stored.
    pack.media = {id_: pack.media[id_] for one in pack.questions for id_ in one.attachments}
    questions = [one for kind, some in pack.entries.items() if kind in QUESTION_KINDS for one in some]
    return ImportResult("pack", pack, questions, skipped, unit="item")


def read_zipped(text: str, file: PureWindowsPath, archive: Archive) -> ImportResult:
    with tempfile.TemporaryDirectory() as scratch:
        with refusing_damage(f"Cannot unpack the zip. Unpack it yourself, and import {file.name}."):
            archive.zip.extractall(scratch)
        # As in unpacking, a name cannot lead out of the folder.
        inside = [part for part in file.parent.parts if part.strip(".\\") and not {":", "\\"} & set(part)]
        return read(text, file.name, Path(scratch, *inside))


def _skipped(number: int, one: Question) -> Skipped:
    draft = {"kind": one.kind, "text": one.text, "answer": one.answer, "wrong": one.wrong}
    return Skipped(number, f"Its picture or sound is missing: {', '.join(one.attachments)[:80]!r}.", draft)
