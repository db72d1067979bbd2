"""A pack as a sheet, which imports as the same pack. Only a zip has room for its pictures and sounds."""

import csv
import hashlib
import io
import zipfile
from collections.abc import Iterable
from typing import Any

from bigboard.props.prizes import Prize
from bigboard.questions.importers.sheets.delimited import FORMULA
from bigboard.questions.media.portrait_encoding import from_data_url
from bigboard.questions.packs.entry_types import TRUE_FALSE, Grocery, Portrait, Question
from bigboard.questions.packs.pack_format import FACE, Pack

_ALWAYS = ("Kind", "Category", "Difficulty", "Question", "Answer")
_ORDER = (
    *_ALWAYS,
    "Wrong",
    "Accept",
    "Explanation",
    "Picture",
    "Sound",
    "Alt text",
    "Needs choices",
    "Answer at",
    "Notation",
    "Face clue",
    "Name",
    "Price",
    "Prize kind",
    "Line",
    "Make",
    "Drawing",
)
_WIDE = {"Question": 60, "Explanation": 60, "Line": 40}


def left_behind(pack: Pack) -> str:
    """What a sheet with no files beside it will lack, if anything."""
    faces, attached = len(pack.entries.get(FACE, ())), sum(bool(one.attachments) for one in pack.questions)
    lacks = [f"{faces:,} faces"] * bool(faces) + [f"the picture or sound of {attached:,} questions"] * bool(
        attached
    )
    return f"A sheet leaves behind {' and '.join(lacks)}. A .zip or .toml file keeps them." if lacks else ""


def as_zip(pack: Pack) -> bytes:
    """A workbook, and the files that it names."""
    files = dict(map(_portrait_file, pack.entries.get(FACE, ())))
    files |= {
        _file_name(id_): pack.media[id_]
        for one in pack.questions
        for id_ in one.attachments
        if id_ in pack.media
    }
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in {"questions.xlsx": _workbook(_table(pack, with_faces=True)), **files}.items():
            archive.writestr(name, data)
    return file.getvalue()


def as_csv(pack: Pack) -> bytes:
    return rows_as_csv(_table(pack))


def rows_as_csv(rows: Iterable[Iterable[str | int]]) -> bytes:
    """Numbers stay numbers, and text stays text."""
    text = io.StringIO()
    guarded = (
        [f"'{one}" if isinstance(one, str) and FORMULA.match(one) else one for one in row] for row in rows
    )
    # Quoted, so that a spreadsheet that splits at semicolons finds no formula in the middle of a cell.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(guarded)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def as_xlsx(pack: Pack) -> bytes:
    return _workbook(_table(pack))


def _workbook(table: list[list[str]]) -> bytes:
    import xlsxwriter  # type: ignore[import-untyped]

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet("Questions")
        # Formatted as text, a cell stays text when it is edited, too.
        text, bold = book.add_format({"num_format": "@"}), book.add_format({"bold": True})
        sheet.freeze_panes(1, 0)
        for x, heading in enumerate(table[0]):
            sheet.set_column(x, x, _WIDE.get(heading, 18), text)
        for y, row in enumerate(table):
            for x, cell in enumerate(row):
                if cell.startswith("<r>"):  # which XlsxWriter would take for its own XML
                    sheet.write_rich_string(y, x, cell[0], cell[1], cell[2:], text)
                elif cell:
                    sheet.write_string(y, x, cell, text if y else bold)
    return file.getvalue()


def _table(pack: Pack, with_faces: bool = False) -> list[list[str]]:
    rows = [
        _row(kind, entry)
        for kind, entries in pack.entries.items()
        if with_faces or kind != FACE
        for entry in entries
    ]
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
