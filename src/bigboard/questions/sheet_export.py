"""A pack as a sheet, which imports as the same pack. Only a zip has room for its pictures and sounds."""

import hashlib
import io
import zipfile
from collections.abc import Iterable
from typing import Any

from bigboard.props.prizes import Prize
from bigboard.questions.media.portrait_encoding import from_data_url
from bigboard.questions.packs.entry_types import TRUE_FALSE, Grocery, Portrait, Question
from bigboard.questions.packs.pack_format import FACE, Pack, as_toml
from bigboard.questions.spreadsheets import as_workbook, rows_as_csv

SUFFIXES = ("toml", "zip", "csv", "xlsx")
_ALWAYS = ("Kind", "Category", "Difficulty", "Question", "Answer")
_ORDER = (
    *_ALWAYS,
    *("Wrong", "Accept", "Explanation", "Picture", "Sound", "Alt text", "Needs choices", "Answer at"),
    *("Notation", "Face clue", "Name", "Price", "Prize kind", "Line", "Make", "Drawing"),
)


def exported(pack: Pack, suffix: str) -> bytes:
    """As a file with one of `SUFFIXES`."""
    if suffix == "toml":
        return as_toml(pack).encode()
    return {"zip": as_zip, "csv": as_csv, "xlsx": as_xlsx}[suffix](pack)


def left_behind(pack: Pack) -> str:
    """What a sheet with no files beside it will lack, if anything."""
    lacks = []
    if faces := len(pack.entries.get(FACE, ())):
        lacks.append(f"{faces:,} face{'s' * (faces > 1)}")
    if attached := len(pack.with_attachments):
        lacks.append(f"the picture or sound of {attached:,} question{'s' * (attached > 1)}")
    return f"A sheet leaves behind {' and '.join(lacks)}. A .zip or .toml file keeps them." if lacks else ""


def as_zip(pack: Pack) -> bytes:
    """A workbook, and the files that it names."""
    files = dict(map(_portrait_file, pack.entries.get(FACE, ())))
    ids = (id_ for one in pack.questions for id_ in one.attachments)
    files |= {_file_name(id_): pack.media[id_] for id_ in ids if id_ in pack.media}
    workbook = as_workbook({"Questions": _table(pack, with_faces=True)})
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in {"questions.xlsx": workbook, **files}.items():
            archive.writestr(name, data)
    return file.getvalue()


def as_csv(pack: Pack) -> bytes:
    return rows_as_csv(_table(pack))


def as_xlsx(pack: Pack) -> bytes:
    return as_workbook({"Questions": _table(pack)})


def _table(pack: Pack, with_faces: bool = False) -> list[list[str]]:
    rows = [_row(kind, entry) for kind, entry in pack.in_order if with_faces or kind != FACE]
    used = {*_ALWAYS, *(heading for row in rows for heading, cell in row.items() if cell)}
    headings = sorted(used, key=_position)
    # On every row, so that the credit survives sorting, deleting and copying.
    about = {"Pack name": pack.name, "Credit": pack.credit, "Licence": pack.licence}
    body = ([*(row.get(heading, "") for heading in headings), *about.values()] for row in rows or [{}])
    return [[*headings, *about], *body]


def _position(heading: str) -> tuple[int, int]:
    name = heading.rstrip("0123456789")
    return _ORDER.index(name.strip()), int(heading.removeprefix(name) or 0)


def _row(kind: str, entry: Any) -> dict[str, str]:
    if isinstance(entry, Grocery):
        return {"Kind": kind, "Name": entry.name, "Price": f"{entry.cents // 100}.{entry.cents % 100:02}"}
    if isinstance(entry, Prize):
        extras = {
            "Prize kind": entry.kind,
            "Line": entry.line,
            "Make": entry.make,
            "Drawing": entry.drawing or "",
        }
        return {"Kind": kind, "Name": entry.name, "Price": str(entry.value)} | extras
    if isinstance(entry, Portrait):
        lists = _numbered("Accept", entry.accept) | _numbered("Face clue", entry.clues)
        return {"Kind": kind, "Answer": entry.answer, "Picture": _portrait_file(entry)[0]} | lists
    return _question(entry)


def _portrait_file(face: Portrait) -> tuple[str, bytes]:
    photograph = from_data_url(face.picture)
    data = photograph or face.picture.encode()
    return f"faces/{hashlib.sha256(data).hexdigest()[:32]}.{'jpg' if photograph else 'svg'}", data


def _file_name(id_: str) -> str:
    """A built-in drawing is exported as it is served."""
    return id_ and f"media/{id_.replace('.svg', '.png')}"


def _question(question: Question) -> dict[str, str]:
    cells = (question.kind, question.category, question.difficulty, question.text, question.answer)
    return {
        **dict(zip(_ALWAYS, cells, strict=True)),
        **_numbered("Wrong", () if question.kind == TRUE_FALSE else question.wrong),
        **_numbered("Accept", question.accept),
        "Needs choices": "yes" if question.needs_choices else "",
        "Explanation": question.explanation,
        "Picture": _file_name(question.picture),
        "Sound": _file_name(question.sound),
        "Alt text": question.alt,
        "Answer at": str(question.answer_at or ""),
        "Notation": "" if question.literal else "yes",
    }


def _numbered(heading: str, cells: Iterable[str]) -> dict[str, str]:
    return {f"{heading} {number}": cell for number, cell in enumerate(cells, start=1)}
