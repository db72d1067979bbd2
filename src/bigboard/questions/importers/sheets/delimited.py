"""CSV and its relatives: text with a separator between cells."""

import csv
import re
from collections.abc import Iterator

from bigboard.questions.importers.limits import MOST_COLUMNS, check_grid, check_limit
from bigboard.questions.importers.sheets.grid import Row, row_of

SEPARATORS = ("\t", ",", ";", "|")
FORMULA = re.compile("'*[-=+@\uff0d\uff1d\uff0b\uff20]")
"""What a spreadsheet would run. An export puts an apostrophe before it, and an import takes one off."""
_TALLEST_RECORD = 200
_EXCELS_COLUMNS = 16_384
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)


def declared_separator(text: str) -> str | None:
    return found[1] if (found := _DECLARED.match(text)) and found[1] != '"' else None


def rows(text: str, separator: str) -> Iterator[Row]:
    """The rows that hold anything."""
    first = 1 if declared_separator(text) else 0
    filled = widest = 0
    for number, (line, cells) in enumerate(records(text.split("\n"), separator, first), start=1):
        if (row := row_of(number, line, [_unguarded(cell) for cell in cells])).cells:
            filled, widest = filled + 1, max(widest, len(row.cells))
            check_grid(filled, widest)
            yield row


def records(
    lines: list[str], separator: str, at: int = 0, comment: str = ""
) -> Iterator[tuple[int, list[str]]]:
    """Each record, with the line that it starts on. A stray quotation mark spoils one line at most."""
    while at < len(lines):
        line, height = lines[at], 1
        # Excel may pad a row with empty cells as far as its last column.
        if line.count(separator) > _EXCELS_COLUMNS:
            check_limit(MOST_COLUMNS, line.count(separator), "columns", "Check that it is the right file.")
        if not line.strip(separator) or (comment and line.startswith(comment)):
            cells = []
        elif separator == ":" and not comment:  # a colon before a space is part of a sentence
            cells = re.split(":(?! )", line)
        elif '"' not in line:
            cells = line.split(separator)
        else:
            ahead = (lines[n] + "\n" for n in range(at, min(at + _TALLEST_RECORD, len(lines))))
            padded = f'{separator} "' in line and separator != " "
            reader = csv.reader(ahead, delimiter=separator, strict=True, skipinitialspace=padded)
            try:
                cells, height = next(reader), reader.line_num
            except csv.Error:
                cells = _with_stray_quotes(line, separator)
        yield at + 1, cells
        at += height


def _with_stray_quotes(line: str, separator: str) -> list[str]:
    """Only a cell that is quoted from end to end is unquoted, so `"Jaws" is by whom?` is kept as typed."""
    mark = re.escape(separator)
    found = re.findall(rf' *+"((?:[^"]|"")*+)" *{mark}|([^{mark}]*){mark}', line + separator)
    return [bare or quoted.replace('""', '"') for quoted, bare in found]


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell
