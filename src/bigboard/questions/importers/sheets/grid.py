"""A sheet as rows of text, whatever kind of file it came in."""

from collections.abc import Sequence
from typing import NamedTuple


class Row(NamedTuple):
    number: int
    """As a spreadsheet would number it."""
    line: int
    """Where it starts in a text file, whose cells may hold line breaks."""
    cells: list[str]
    """Untrimmed, up to the last that is filled."""
    width: int
    """How many cells were written, with the empty ones at the end."""
    pictures: Sequence[tuple[int, str]] = ()
    """The column and the file's name of each that a workbook has in this row."""

    def at(self, column: int) -> str:
        return self.cells[column].strip() if column < len(self.cells) else ""


class Tab(NamedTuple):
    name: str
    rows: list[Row]
    is_hidden: bool = False


def column_name(column: int, headings: Sequence[str]) -> str:
    """As in `C (Notes)`."""
    letters = (chr(64 + column // 26) if column >= 26 else "") + chr(65 + column % 26)
    heading = " ".join("".join(headings[column : column + 1]).split())
    return f"{letters} ({heading[:30].strip()})" if heading else letters


def row_of(number: int, line: int, cells: list[str]) -> Row:
    end = len(cells)
    while end and not cells[end - 1].strip():
        end -= 1
    return Row(number, line, cells[:end], len(cells))
