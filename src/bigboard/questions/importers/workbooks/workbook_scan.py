"""What a scan of a workbook's XML finds, since calamine does not say: its size, number formats and pictures.

The size must be known first. Calamine builds the whole grid, and a few bytes can ask for billions of cells.
"""

from typing import NamedTuple

from bigboard.questions.importers.limits import MOST_CELLS, MOST_CHARACTERS, check_grid, check_limit


class CellFormat(NamedTuple):
    """XLSX keeps a cell's number format, and ODS the very text that was shown."""

    code: str = ""
    text: str = ""


CellFormats = dict[tuple[int, int], CellFormat]
"""By row and column, from 0."""
Pictures = dict[int, list[tuple[int, str]]]
"""By row: the column of each, and the part that holds it."""


class Extent:
    """How far the filled cells reach. The tabs share one limit on cells, and one on text."""

    def __init__(self) -> None:
        self._rows = self._columns = self._earlier_cells = self._characters = 0

    def next_tab(self) -> None:
        self._earlier_cells += self._rows * self._columns
        self._rows = self._columns = 0

    def extend_to(self, rows: int, columns: int) -> None:
        if rows > self._rows or columns > self._columns:
            self._rows, self._columns = max(rows, self._rows), max(columns, self._columns)
            check_grid(self._rows, self._columns)
            check_limit(MOST_CELLS, self._earlier_cells + self._rows * self._columns, "cells")

    def add_text(self, characters: int) -> None:
        self._characters += characters
        check_limit(MOST_CHARACTERS, self._characters, "characters")
