"""Writes rows as CSV or as a workbook. Numbers stay numbers, and no text becomes a formula."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence

from bigboard.questions.importers.sheets.delimited import FORMULA

Row = Sequence[str | int]
_WIDE = {"question": 60, "explanation": 60, "line": 40, "wrong answers": 60}


def rows_as_csv(rows: Iterable[Row]) -> bytes:
    text = io.StringIO()
    guarded = (
        [f"'{one}" if isinstance(one, str) and FORMULA.match(one) else one for one in row] for row in rows
    )
    # Quoted, so that a spreadsheet that splits at semicolons finds no formula in the middle of a cell.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(guarded)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def as_workbook(sheets: Mapping[str, Iterable[Row]]) -> bytes:
    """The first row of each sheet holds its headings."""
    import xlsxwriter  # type: ignore[import-untyped]

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        # Formatted as text, a cell stays text when it is edited, too.
        text, bold = book.add_format({"num_format": "@"}), book.add_format({"bold": True})
        number = book.add_format({"num_format": "0"})
        for title, rows in sheets.items():
            (sheet := book.add_worksheet(title)).freeze_panes(1, 0)
            for y, row in enumerate(rows):
                for x, cell in enumerate(row):
                    if not y:
                        sheet.set_column(x, x, _WIDE.get(str(cell).lower(), 18), text)
                    if isinstance(cell, int):
                        sheet.write_number(y, x, cell, number)
                    elif cell.startswith("<r>"):  # which XlsxWriter would take for its own XML
                        sheet.write_rich_string(y, x, cell[0], cell[1], cell[2:], text)
                    elif cell:
                        sheet.write_string(y, x, cell, text if y else bold)
    return file.getvalue()
