"""Any sheet with headings. The Kahoot, Blooket and Quizizz templates are such sheets."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice

from bigboard.engine.errors import BadInput, unknown
from bigboard.engine.seats import as_plain_text
from bigboard.questions.importers import delimited
from bigboard.questions.importers.drafts import ParsedFile
from bigboard.questions.importers.grid import Row
from bigboard.questions.importers.headings import (
    HEADER_WITHIN,
    ROLES,
    are_enough,
    find_header,
    plain,
    roles_of,
    template_of,
)
from bigboard.questions.importers.hints_and_results import Hints, SheetPreview
from bigboard.questions.importers.limits import MOST_COLUMNS, at_most
from bigboard.questions.importers.sheet_rows import SheetRows
from bigboard.questions.importers.workbooks import Workbook

FORMATS = ("sheet", "kahoot", "blooket", "quizizz")
_BLOOKET = ["", "text", "choice", "choice", "choice", "choice", "", "answer"]
_PREVIEW_ROWS, _PREVIEW_CELL = 8, 200
_TOP = 200_000


def has_headings(text: str) -> bool:
    separator = _separator(text)
    top = _top(text, separator)
    if not (header := find_header(top)):
        return bool(delimited.declared_separator(text)) or _is_bare_blooket(top)
    # Among flash cards, "problem" and "solution" make one more card.
    so_far = [len(row.cells) for row in top if row.number <= header.number]
    return not (separator == "\t" and len(so_far) > 1 and set(so_far) == {2})


def is_a_table(text: str) -> bool:
    """Whether nearly every row has the same three or more cells, which flash cards do not."""
    top = _top(text, _separator(text))
    width, count = _commonest_width(top)
    return width > 2 and count >= max(2, len(top) * 0.8)


def read_text(text: str, hints: Hints) -> ParsedFile:
    return _read(list(delimited.rows(text, _separator(text))), hints)


def read_workbook(data: bytes, hints: Hints) -> ParsedFile:
    """The tab that was asked for, or else the first with headings, or else the first with anything."""
    book = Workbook(data)
    asked = [tab for tab in book.tabs if tab.casefold() == (hints.sheet or "").casefold()]
    if hints.sheet and not asked:
        raise unknown("tab", hints.sheet, map(as_plain_text, book.tabs))
    chosen, rows = "", list[Row]()
    for tab in asked or book.tabs:
        found = book.rows(tab)
        header = find_header(found)
        has_questions = header is not None and header is not found[-1]
        if has_questions or not rows:
            chosen, rows = tab, found
        if has_questions:
            break
    findings = _read(rows, hints, book.tabs, chosen)
    if len(book.tabs) > 1 and not asked:
        others = ", ".join(repr(tab) for tab in book.tabs if tab != chosen)
        findings.notice = f"{findings.notice} This is the tab {chosen!r}. Not read: {others}.".strip()
    return findings


def _read(rows: list[Row], hints: Hints, tabs: Sequence[str] = (), tab: str = "") -> ParsedFile:
    header = _header(rows, hints)
    top = hints.header_row or (header.number if header else 0)
    above, body = [row for row in rows if row.number < top], [row for row in rows if row.number > top]
    headings = header.cells if header else []
    template, roles = template_of(headings), roles_of(headings)
    if not header and (hints.format == "blooket" or _is_bare_blooket(body)):
        template, roles = "blooket", _BLOOKET
    if hints.format and hints.format != "sheet":
        template = hints.format
    if hints.columns:
        roles = _checked(hints.columns)
    width = max(len(roles), len(headings), *(len(row.cells) for row in body))
    roles = _padded(roles, width)
    shown = [_shown(cells, width) for cells in (headings, *(row.cells for row in body[:_PREVIEW_ROWS]))]
    findings = ParsedFile(template, sheet=SheetPreview(list(tabs), tab, top, shown[0], roles, shown[1:]))
    if not rows:
        findings.notice = "The sheet is empty."
    elif not are_enough(roles):
        findings.notice = "Say which column is which: one must hold the question, and one the right answer."
    else:
        findings.drafts = SheetRows(body, header, roles, template)
        findings.name = next(iter(_stated("pack", above, body, roles)), "")
        findings.credit = "; ".join(_stated("credit", above, body, roles))
        findings.licence = "; ".join(_stated("licence", above, body, roles))
    return findings


def _header(rows: list[Row], hints: Hints) -> Row | None:
    if hints.header_row is None:
        return find_header(rows)
    if hints.header_row < 0 or (rows and hints.header_row > rows[-1].number):
        raise BadInput(f"It has no row {hints.header_row}. Give the row of headings, or 0 if it has none.")
    return next((row for row in rows if row.number == hints.header_row), None)


def _checked(columns: list[str]) -> list[str]:
    at_most(MOST_COLUMNS, len(columns), "columns", "Name fewer.")
    for role in columns:
        if role and role not in ROLES:
            raise unknown("role for a column", role, ROLES)
    return columns


def _stated(role: str, above: list[Row], body: list[Row], roles: list[str]) -> list[str]:
    """What the sheet says of itself: in a column, or in a line above the headings, as `Credit: Class 5`."""
    said = []
    for row in above[:HEADER_WITHIN]:
        label, *rest = re.split("[:\n]", "\n".join(filter(str.strip, row.cells)), maxsplit=1)
        if roles_of([label]) == [role]:
            said += [text.lstrip("\n").replace("\n", ",") for text in rest]
    if role in roles:
        column = roles.index(role)
        said += [row.cells[column] for row in body if column < len(row.cells)]
    return list(dict.fromkeys(filter(None, map(str.strip, said))))


def _is_bare_blooket(rows: Sequence[Row]) -> bool:
    """Its banner and headings are sometimes wiped, leaving two empty rows."""
    if not rows or rows[0].number != 3 or len(cells := rows[0].cells) < len(_BLOOKET):
        return False
    return all(plain(cells[column])[:1].isdigit() for column in (0, 6, 7))


def _separator(text: str) -> str:
    """The one that reveals the most headings, or else makes the most rows of one width."""

    def merit(separator: str) -> tuple[int, int, int]:
        top = _top(text, separator)
        header = find_header(top)
        width, count = _commonest_width(top)
        return sum(map(bool, roles_of(header.cells))) if header else 0, count, width

    return delimited.declared_separator(text) or max(delimited.SEPARATORS, key=merit)


def _top(text: str, separator: str) -> list[Row]:
    top: list[Row] = []
    with suppress(BadInput):  # a row is too wide, but this may not be the separator
        top.extend(islice(delimited.rows(text[:_TOP], separator), HEADER_WITHIN))
    return top


def _commonest_width(rows: list[Row]) -> tuple[int, int]:
    return next(iter(Counter(row.width for row in rows if row.width > 1).most_common(1)), (0, 0))


def _padded(cells: Sequence[str], width: int) -> list[str]:
    return [*cells, *[""] * (width - len(cells))]


def _shown(cells: list[str], width: int) -> list[str]:
    return _padded([as_plain_text(cell[:_PREVIEW_CELL]) for cell in cells], width)
