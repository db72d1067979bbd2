"""XLSX and ODS workbooks. Calamine reads the values, after a survey has found it safe to."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from xml.parsers.expat import ExpatError

from bigboard.engine.errors import BadInput
from bigboard.questions.importers.grid import Row, row_of
from bigboard.questions.importers.limits import MOST_UNPACKED, at_most
from bigboard.questions.importers.number_formats import as_shown
from bigboard.questions.importers.ods_scan import OdsScan
from bigboard.questions.importers.xlsx_scan import XlsxScan

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SAVE_AGAIN = "Open it in a spreadsheet, and save it as .xlsx, .ods or .csv with no password."
_MOST_PARTS = 10_000
# What zipfile, expat and the surveys raise over broken bytes.
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    ExpatError,
    EOFError,
    OSError,
    LookupError,
    ValueError,
    RuntimeError,
)


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


class Workbook:
    def __init__(self, data: bytes) -> None:
        from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

        if data.startswith(_OLD_OFFICE):
            raise BadInput(f"It is an old Office file, or has a password. {_SAVE_AGAIN}")
        with _refusing_damage():
            self._survey = _survey(zipfile.ZipFile(io.BytesIO(data)))
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [sheet for sheet in self._book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        sheets.sort(key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible)
        self.tabs = [sheet.name for sheet in sheets]

    def rows(self, tab: str) -> list[Row]:
        """The rows that hold anything, as the sheet showed them."""
        with _refusing_damage():
            looks = self._survey.looks(tab)
            values = self._book.get_sheet_by_name(tab).to_python(skip_empty_area=False)
        rows = []
        for y, cells in enumerate(values):
            shown = [
                one if isinstance(one, str) else as_shown(one, looks.get((y, x)))
                for x, one in enumerate(cells)
            ]
            if (row := row_of(y + 1, y + 1, shown)).cells:
                rows.append(row)
        return rows


def _survey(archive: zipfile.ZipFile) -> XlsxScan | OdsScan:
    parts = archive.infolist()
    fix = "Copy the questions into a new workbook, or save them as .csv."
    at_most(_MOST_PARTS, len(parts), "parts", fix)
    at_most(MOST_UNPACKED, sum(part.file_size for part in parts), "bytes when unpacked", fix)
    # A part that is longer than it claims fails its checksum.
    if (
        any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts)
        or archive.testzip()
    ):
        raise zipfile.BadZipFile
    names = {name.lower() for name in archive.namelist()}
    if "xl/workbook.xml" in names and "content.xml" not in names:
        return XlsxScan(archive)
    if "content.xml" in names and not any(name.startswith("xl") for name in names):
        return OdsScan(archive)
    raise BadInput(
        "It is a zip file, but not an .xlsx or .ods workbook. Export the questions as a sheet or text."
    )


@contextmanager
def _refusing_damage() -> Iterator[None]:
    from python_calamine import CalamineError

    try:
        yield
    except BaseException as error:
        # A panic in Rust is no Exception, and its class cannot be imported.
        if (
            isinstance(error, (*_DAMAGE, CalamineError, OverflowError))
            or type(error).__name__ == "PanicException"
        ):
            raise BadInput(f"The workbook is damaged, or has a password. {_SAVE_AGAIN}") from None
        raise
