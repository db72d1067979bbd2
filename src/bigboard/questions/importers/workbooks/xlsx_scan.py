"""Scans an XLSX workbook."""

from functools import lru_cache
from typing import IO
from zipfile import ZipFile

from bigboard.questions.importers.limits import MOST_CELLS, check_limit
from bigboard.questions.importers.workbooks import xlsx_pictures
from bigboard.questions.importers.workbooks.number_formats import BUILT_IN
from bigboard.questions.importers.workbooks.workbook_scan import CellFormat, CellFormats, Extent, Pictures
from bigboard.questions.importers.xml_reading import Attributes, local, walk


class XlsxScan:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._parts = {name.lower().replace("\\", "/").lstrip("/"): name for name in archive.namelist()}
        self._extent = Extent()
        links = self._elements("xl/_rels/workbook.xml.rels", "Relationship")
        targets = {link["Id"]: link["Target"].lstrip("/").removeprefix("xl/") for _, link in links}
        self._tabs = {
            sheet["name"]: f"xl/{targets[link]}"
            for _, sheet in self._elements("xl/workbook.xml", "sheet")
            for key, link in sheet.items()
            if local(key) == "id"
        }
        self._styles = self._number_formats()
        self._lengths = self._lengths_of_shared_strings()
        self._placed = xlsx_pictures.placed(self._open_if_there)

    def tab(self, tab: str) -> tuple[CellFormats, Pictures]:
        self._extent.next_tab()
        cells = _Cells(self._extent, self._styles, self._lengths)
        walk(self._open(self._tabs[tab]), cells.start, text=cells.text)
        placed = [(y, x, self._placed[vm]) for y, x, vm in cells.rich_values if self._placed.get(vm)]
        pictures: Pictures = {}
        for y, x, part in (*placed, *xlsx_pictures.floating(self._open_if_there, self._tabs[tab])):
            pictures.setdefault(y, []).append((x, part))
        return cells.formats, pictures

    def _open_if_there(self, part: str) -> IO[bytes] | None:
        return self._open(part) if part.lower() in self._parts else None

    def _open(self, part: str) -> IO[bytes]:
        return self._archive.open(self._parts[part.lower()])

    def _elements(self, part: str, *tags: str) -> list[tuple[str, Attributes]]:
        found = []

        def start(tag: str, attributes: Attributes) -> None:
            if local(tag) in tags:
                found.append((local(tag), attributes))
                check_limit(200_000, len(found), "styles or tabs", "Copy the questions into a new workbook.")

        if part in self._parts:
            walk(self._open(part), start)
        return found

    def _number_formats(self) -> dict[str, CellFormat]:
        """By the number of the cell style that has it."""
        codes, styles, is_for_cells = dict(BUILT_IN), list[str](), False
        for tag, one in self._elements("xl/styles.xml", "numFmt", "cellXfs", "cellStyleXfs", "dxfs", "xf"):
            if tag == "numFmt" and not styles:
                codes[int(one["numFmtId"])] = one.get("formatCode", "")
            elif tag != "xf":
                is_for_cells = tag == "cellXfs"
            elif is_for_cells:
                styles.append(codes.get(int(one.get("numFmtId", 0)), ""))
        return {str(number): CellFormat(code) for number, code in enumerate(styles) if code}

    def _lengths_of_shared_strings(self) -> list[int]:
        """Every cell that shares a string gets a copy of it."""
        lengths = []

        def start(tag: str, attributes: Attributes) -> None:
            if local(tag) == "si":
                lengths.append(0)
            elif "uniqueCount" in attributes:  # calamine makes room for as many as this claims
                check_limit(MOST_CELLS, int(attributes["uniqueCount"]), "cells")

        def text(characters: str) -> None:
            if lengths:
                lengths[-1] += len(characters)

        if "xl/sharedstrings.xml" in self._parts:
            walk(self._open("xl/sharedStrings.xml"), start, text=text)
        check_limit(MOST_CELLS, len(lengths), "cells")
        return lengths


class _Cells:
    def __init__(self, extent: Extent, styles: dict[str, CellFormat], lengths: list[int]) -> None:
        self.formats: CellFormats = {}
        self.rich_values: list[tuple[int, int, str]] = []
        """The row, column and `vm` of each cell that may hold a picture."""
        self._extent, self._styles, self._lengths = extent, styles, lengths
        self._row = self._column = 0
        self._cell: Attributes = {}
        self._is_shared = False

    def start(self, tag: str, attributes: Attributes) -> None:
        tag, self._is_shared = local(tag), False
        if tag == "c":
            self._cell = attributes
            if place := attributes.get("r"):
                letters = place.rstrip("0123456789")
                self._row, self._column = int(place[len(letters) :]), _column_number(letters)
            else:
                self._column += 1
            if "vm" in attributes:
                self.rich_values.append((self._row - 1, self._column - 1, attributes["vm"]))
        elif tag in ("v", "is"):  # a cell with only a style takes no room
            self._extent.extend_to(self._row, self._column)
            holds = self._cell.get("t", "n")
            self._is_shared = holds == "s"
            if holds in ("n", "d") and (cell_format := self._styles.get(self._cell.get("s", "0"))):
                self.formats[self._row - 1, self._column - 1] = cell_format
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0

    def text(self, characters: str) -> None:
        is_index = self._is_shared and characters.strip()
        self._extent.add_text(self._lengths[int(characters)] if is_index else len(characters))


@lru_cache(maxsize=256)
def _column_number(letters: str) -> int:
    number = 0
    for letter in letters[:8].upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number
