"""Calamine reads a workbook's values, after a scan has found it safe to."""

import io

from bigboard.questions.importers.archives import Archive, refusing_damage
from bigboard.questions.importers.limits import check_grid
from bigboard.questions.importers.sheets.grid import Row, Tab, row_of
from bigboard.questions.importers.workbooks.number_formats import as_shown
from bigboard.questions.importers.workbooks.ods_scan import OdsScan
from bigboard.questions.importers.workbooks.xlsx_scan import XlsxScan

_DAMAGED = (
    "It is damaged, has a password, or is an old Word file. "
    "Open it, and save it as .xlsx, .docx or .csv with no password."
)


def is_old_office(data: bytes) -> bool:
    return data.startswith(b"\xd0\xcf\x11\xe0")


def scanner(archive: Archive) -> type[XlsxScan | OdsScan] | None:
    """Calamine goes by what is inside, so nothing that could be taken for the other kind is a workbook."""
    if "xl/workbook.xml" in archive and "content.xml" not in archive:
        return XlsxScan
    is_ods = "content.xml" in archive and "mimetype" in archive
    return OdsScan if is_ods and not any(name.lower().startswith("xl") for name in archive.names) else None


def tabs_of(data: bytes, archive: Archive | None) -> list[Tab]:
    """The rows that hold anything, as the sheet showed them. An XLS file is no archive, and has no scan."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    tabs = []
    with refusing_damage(_DAMAGED, CalamineError):
        scan = kind(archive.zip) if archive and (kind := scanner(archive)) else None
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in book.sheets_metadata:
            if about.typ != SheetTypeEnum.WorkSheet:
                continue
            formats, pictures = scan.tab(about.name) if scan else ({}, {})
            sheet = book.get_sheet_by_name(about.name)
            check_grid(sheet.total_height, sheet.total_width)
            rows: list[Row] = []
            for y, cells in enumerate(sheet.to_python(skip_empty_area=False)):
                shown = [
                    one if isinstance(one, str) else as_shown(one, formats.get((y, x)))
                    for x, one in enumerate(cells)
                ]
                if (row := row_of(y + 1, y + 1, shown)).cells:
                    rows.append(row._replace(pictures=pictures[y]) if y in pictures else row)
            tabs.append(Tab(about.name, rows, is_hidden=about.visible != SheetVisibleEnum.Visible))
    return tabs
