"""A pack's own TOML file, alone or in a zip with its pictures and sounds."""

import tempfile
from pathlib import Path, PureWindowsPath
from typing import Any

from bigboard.questions.importers.archives import Archive, refusing_damage
from bigboard.questions.importers.hints_and_results import ImportResult, Skipped
from bigboard.questions.packs.entry_types import Question
from bigboard.questions.packs.pack_format import parse_pack


def read(text: str, name: str, folder: Path | None) -> ImportResult:
    pack = parse_pack(text, name, folder)
    kept: list[tuple[str, Any]] = []
    skipped = []
    for number, (kind, one) in enumerate(pack.in_order, start=1):
        if isinstance(one, Question) and pack.lacks_media(one):
            skipped.append(_skipped(number, one, len(kept)))
        else:
            kept.append((kind, one))
    pack = pack.holding(kept)
    # The folder may be gone before the pack is stored.
    pack.media = {id_: pack.media[id_] for one in pack.questions for id_ in one.attachments}
    return ImportResult("pack", pack, skipped, unit="item")


def read_zipped(text: str, file: PureWindowsPath, archive: Archive) -> ImportResult:
    with tempfile.TemporaryDirectory() as scratch:
        with refusing_damage(f"Cannot unpack the zip. Unpack it yourself, and import {file.name}."):
            archive.zip.extractall(scratch)
        # As in unpacking, a name cannot lead out of the folder.
        inside = [part for part in file.parent.parts if part.strip(".\\") and not {":", "\\"} & set(part)]
        return read(text, file.name, Path(scratch, *inside))


def _skipped(number: int, one: Question, place: int) -> Skipped:
    draft = {"kind": one.kind, "text": one.text, "answer": one.answer, "wrong": one.wrong}
    reason = f"Its picture or sound is missing: {', '.join(one.attachments)[:80]!r}."
    return Skipped(number, reason, draft, place)
