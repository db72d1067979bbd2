"""Scans an ODS workbook. Calamine loads every tab at once, so all of them are measured first."""

from zipfile import ZipFile

from bigboard.questions.importers.workbooks.workbook_scan import CellFormat, CellFormats, Extent, Pictures
from bigboard.questions.importers.xml_reading import Attributes, walk

_CELLS = ("table:table-cell", "table:covered-table-cell")
_VALUES = ("value", "string-value", "date-value", "time-value", "boolean-value", "value-type")
_FILLED = frozenset(f"office:{value}" for value in _VALUES)


class OdsScan:
    def __init__(self, archive: ZipFile) -> None:
        self._extent = Extent()
        self._tabs: dict[str, tuple[CellFormats, Pictures]] = {}
        self._pictures: Pictures = {}
        self._formats: CellFormats = {}
        self._row = self._column = 0
        self._height = self._width = 1
        self._is_number = self._in_comment = False
        self._shown: list[str] | None = None
        """The text so far of the filled cell that is open."""
        walk(archive.open("content.xml"), self._start, self._end, self._text)

    def tab(self, tab: str) -> tuple[CellFormats, Pictures]:
        return self._tabs[tab]

    def _start(self, tag: str, attributes: Attributes) -> None:
        if tag in _CELLS:
            self._width = _count(attributes, "table:number-columns-repeated")
            # Empty cells are repeated to the edge of the sheet, and take no room.
            if not _FILLED.isdisjoint(attributes):
                self._extent.extend_to(self._row + self._height, self._column + self._width)
                self._is_number = attributes.get("office:value-type") not in ("string", "boolean")
                self._shown = []
                if "office:string-value" in attributes:
                    self._add_text(len(attributes["office:string-value"]))
        elif tag == "table:table-row":
            self._height, self._column = _count(attributes, "table:number-rows-repeated"), 0
        elif tag == "text:s":
            self._add_text(_count(attributes, "text:c"))
            self._text(" ")
        elif tag == "office:annotation":
            self._in_comment = True
        elif tag == "draw:image":
            self._pictures.setdefault(self._row, []).append((self._column, attributes.get("xlink:href", "")))
        elif tag == "table:table":
            self._extent.next_tab()
            self._formats, self._pictures = self._tabs.setdefault(attributes.get("table:name", ""), ({}, {}))
            self._row = 0

    def _text(self, characters: str) -> None:
        if self._shown is not None and not self._in_comment:
            self._add_text(len(characters))
            self._shown.append(characters)

    def _end(self, tag: str) -> None:
        if tag in _CELLS:
            if self._shown and self._is_number:
                cell_format = CellFormat(text="".join(self._shown).strip())
                for row in range(self._row, self._row + self._height):
                    self._formats.update({(row, self._column + n): cell_format for n in range(self._width)})
            self._column, self._shown = self._column + self._width, None
        elif tag == "table:table-row":
            self._row += self._height
        elif tag == "office:annotation":
            self._in_comment = False

    def _add_text(self, characters: int) -> None:
        if self._shown is not None:
            self._extent.add_text(characters * self._height * self._width)


def _count(attributes: Attributes, name: str) -> int:
    if (count := int(attributes.get(name, 1))) < 0:
        raise ValueError(name)
    return count
