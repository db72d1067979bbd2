"""A pass through a workbook's XML, for three things that calamine does not tell.

One is how large its grid will be, since calamine builds it whole, and a few bytes can ask for billions of
cells. The others are how each number was shown, and where the pictures are.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import IO, NamedTuple
from xml.parsers import expat

from bigboard.questions.importers.limits import MOST_CELLS, MOST_CHARACTERS, at_most, check_grid, too_many

Attributes = dict[str, str]


class CellFormat(NamedTuple):
    """XLSX keeps a cell's number format, and ODS the very text that was shown."""

    code: str = ""
    text: str = ""


CellFormats = dict[tuple[int, int], CellFormat]
"""By row and column, from 0."""
Pictures = dict[int, list[tuple[int, str]]]
"""By row: the column of each, and the part that holds it."""


class Extent:
    """How far the filled cells reach. The tabs share one allowance of cells and of text."""

    def __init__(self) -> None:
        self._rows = self._columns = self._earlier_cells = self._characters = 0

    def next_tab(self) -> None:
        self._earlier_cells += self._rows * self._columns
        self._rows = self._columns = 0

    def reach(self, rows: int, columns: int) -> None:
        if rows > self._rows or columns > self._columns:
            self._rows, self._columns = max(rows, self._rows), max(columns, self._columns)
            check_grid(self._rows, self._columns)
            at_most(MOST_CELLS, self._earlier_cells + self._rows * self._columns, "cells")

    def hold(self, characters: int) -> None:
        self._characters += characters
        if self._characters > MOST_CHARACTERS:
            raise too_many(MOST_CHARACTERS, "characters")


def walk(
    part: IO[bytes],
    start: Callable[[str, Attributes], object],
    end: Callable[[str], object] | None = None,
    text: Callable[[str], None] | None = None,
) -> None:
    """Stream the XML past these, so that its size costs no memory."""
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = _refuse_entities
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, text
    with part:
        while chunk := part.read(1 << 20):
            parser.Parse(chunk)
    parser.Parse(b"", True)


@lru_cache(maxsize=256)
def local(tag: str) -> str:
    return tag.rpartition(":")[2]


def _refuse_entities(*_: object) -> None:
    raise expat.ExpatError("it has a document type")
