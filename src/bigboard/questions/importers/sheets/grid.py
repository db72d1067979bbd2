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
    """The column and file name of each picture that a workbook has in this row."""

    def at(self, column: int) -> str:
        return self.cells[column].strip() if column < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return sum(bool(cell.strip()) for cell in self.cells)


class Tab(NamedTuple):
    name: str
    rows: list[Row]
    is_hidden: bool = False


def heading_at(column: int, headings: Sequence[str]) -> str:
    return headings[column] if column < len(headings) else ""


def column_name(column: int, headings: Sequence[str]) -> str:
    """As in `C (Notes)`."""
    letters = (chr(64 + column // 26) if column >= 26 else "") + chr(65 + column % 26)
    heading = " ".join(heading_at(column, headings).split())
    return f"{letters} ({heading[:30].strip()})" if heading else letters


def row_of(number: int, line: int, cells: list[str]) -> Row:
    end = len(cells)
    while end and not cells[end - 1].strip():
        end -= 1
    return Row(number, line, cells[:end], len(cells))
