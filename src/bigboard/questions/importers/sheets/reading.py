"""Reads every tab of a sheet. The Kahoot, Blooket and Quizizz templates are sheets too."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice

from msgspec.structs import replace

from bigboard.engine.errors import BadInput, unknown
from bigboard.engine.seats import as_plain_text
from bigboard.questions.importers.drafts import Draft, ParsedFile, filed_under
from bigboard.questions.importers.hints_and_results import Hints, SheetPreview
from bigboard.questions.importers.sheets import delimited
from bigboard.questions.importers.sheets.column import ENDS_ASKING, columns_of
from bigboard.questions.importers.sheets.grid import Row, Tab
from bigboard.questions.importers.sheets.headings import HEADER_WITHIN, are_enough, find_header, roles_of
from bigboard.questions.importers.sheets.layout import Layout, is_bare_blooket, lay_out
from bigboard.questions.importers.sheets.sheet_rows import SheetRows

FORMATS = ("sheet", "kahoot", "blooket", "quizizz")
_PREVIEW_ROWS, _PREVIEW_CELL = 8, 200
_TOP = 200_000


def has_headings(text: str) -> bool:
    separator = _separator(text)
    top = _top(text, separator)
    if not (header := find_header(top)):
        return bool(delimited.declared_separator(text)) or is_bare_blooket(top)
    # Among flash cards, "problem" and "solution" make one more card.
    so_far = [len(row.cells) for row in top if row.number <= header.number]
    return not (separator == "\t" and len(so_far) > 1 and set(so_far) == {2})


def is_a_table(text: str) -> bool:
    """Whether most rows have the same cells: three or more, which flash cards do not, or one that asks."""
    top = _top(text, _separator(text))
    width, count = _commonest_width(top)
    if any(one.share(ENDS_ASKING) > 0.5 for one in columns_of([], top) if one.fullness > 0.5):
        return sum(row.width > 1 for row in top) >= len(top) * 0.7
    return width > 2 and count >= max(2, len(top) * 0.8)


def read_text(text: str, hints: Hints) -> ParsedFile:
    return read_tabs([Tab("", list(delimited.rows(text, _separator(text))))], hints)


def read_tabs(tabs: list[Tab], hints: Hints) -> ParsedFile:
    """The preview shows the first tab with questions. Hints are about it, and tabs with the same headings."""
    asked = [tab for tab in tabs if tab.name.casefold() == (hints.sheet or "").casefold()]
    if hints.sheet and not asked and tabs[0].name:
        raise unknown("tab", hints.sheet, (as_plain_text(tab.name) for tab in tabs))
    filled = asked or [tab for tab in tabs if tab.rows and not tab.is_hidden] or tabs[:1] or [Tab("", [])]
    laid = [(tab, lay_out(tab.rows, replace(hints, header_row=None, columns=None))) for tab in filled]
    shown, usual = max(laid, key=lambda one: _merit(one[1]))
    if hints.columns or hints.header_row is not None:
        is_like = [tab is shown or one.headings == usual.headings for tab, one in laid]
        laid = [
            (tab, lay_out(tab.rows, hints) if like else one)
            for (tab, one), like in zip(laid, is_like, strict=True)
        ]
    first = next(one for tab, one in laid if tab is shown)
    names = [tab.name for tab in tabs if tab.name]
    findings = ParsedFile(first.template.replace("export", "sheet"), sheet=_preview(first, names, shown.name))
    findings.unit = "row" if names else "line"
    if not (first.body and are_enough(first.roles)):
        unsure = "Say which column is which: one must hold the question, and one the right answer."
        findings.notices.append(unsure if first.body else "The sheet has no rows of questions.")
        return findings
    # Beside real questions, a tab of scores or of notes is not guessed at.
    used = [(tab, one) for tab, one in laid if tab is shown or _merit(one) >= max(2, _merit(first))]
    findings.drafts = chain.from_iterable(
        _drafts(one, tab.name if len(used) > 1 else "", findings.notices) for tab, one in used
    )
    stated = {role: _stated(role, used) for role in ("pack", "credit", "licence")}
    findings.name = next(iter(stated["pack"]), "")
    findings.credit, findings.licence = "; ".join(stated["credit"]), "; ".join(stated["licence"])
    read = {tab.name for tab, _ in used}
    if left := [repr(tab.name) for tab in tabs if tab.rows and tab.name not in read and not asked]:
        findings.notices.append(f"Tabs not read, as they are hidden or show no questions: {', '.join(left)}.")
    return findings


def _merit(layout: Layout) -> int:
    return 0 if not layout.body else 1 if not are_enough(layout.roles) else 2 if layout.is_guess else 3


def _drafts(layout: Layout, tab: str, notices: list[str]) -> Iterator[Draft]:
    blocks = [SheetRows(layout, block) for block in layout.blocks]
    said = layout.doubts + [doubt for block in blocks for doubt in block.doubts]
    if unused := layout.unused():
        said.append(f"{'Columns' if unused[1:] else 'Column'} not used: {', '.join(unused)}.")
    notices += [f"Tab {tab!r}: {one}" if tab else one for one in said]
    is_category = tab and "category" not in layout.roles and not re.fullmatch(r"\w+ ?\d+", tab)
    for line, fields, problem, _ in chain(*blocks):
        label = {"category": filed_under(tab)["category"]} if is_category and "category" in fields else {}
        yield Draft(line, fields | label, problem, tab)


def _stated(role: str, tabs: list[tuple[Tab, Layout]]) -> list[str]:
    """What a sheet says of itself: in a column, or in a line above the headings, as `Credit: Class 5`."""
    said = []
    for tab, layout in tabs:
        for row in tab.rows[:HEADER_WITHIN]:
            label, *rest = re.split("[:\n]", "\n".join(filter(str.strip, row.cells)), maxsplit=1)
            if row.number < layout.top and roles_of([label]) == [role]:
                said += [text.lstrip("\n").replace("\n", ",") for text in rest]
        if role in layout.roles:
            said += [row.at(layout.roles.index(role)) for row in layout.body]
    return list(dict.fromkeys(filter(None, map(str.strip, said))))


def _preview(layout: Layout, tabs: list[str], tab: str) -> SheetPreview:
    def shown(cells: Sequence[str]) -> list[str]:
        return [as_plain_text(cell[:_PREVIEW_CELL]) for cell in cells] + [""] * (
            len(layout.roles) - len(cells)
        )

    rows = [shown(row.cells) for row in layout.body[:_PREVIEW_ROWS]]
    return SheetPreview(tabs, tab, layout.top, shown(layout.headings), layout.roles, rows)


def _separator(text: str) -> str:
    """The one that reveals the most headings, or else cuts at question marks, or makes rows of one width."""

    def merit(separator: str) -> tuple[int, bool, int, int]:
        top = _top(text, separator)
        header = find_header(top)
        width, count = _commonest_width(top)
        asking = sum(row.width > 1 and any(map(ENDS_ASKING.search, row.cells[:-1])) for row in top)
        return sum(map(bool, roles_of(header.cells))) if header else 0, asking > len(top) / 2, count, width

    # Chat bots' files use these, but so do Markdown and ordinary sentences.
    rare = [] if re.search(r"\*\*|``|^\*", text[:_TOP], re.MULTILINE) else ["`", "*"]
    rare += [":"] if text.count("?:", 0, _TOP) * 3 > text.count("\n", 0, _TOP) + 1 else []
    return delimited.declared_separator(text) or max((*delimited.SEPARATORS, *rare), key=merit)


def _top(text: str, separator: str) -> list[Row]:
    top: list[Row] = []
    with suppress(BadInput):  # a row is too wide, but this may not be the separator
        top.extend(islice(delimited.rows(text[:_TOP], separator), HEADER_WITHIN))
    return top


def _commonest_width(rows: list[Row]) -> tuple[int, int]:
    return next(iter(Counter(row.width for row in rows if row.width > 1).most_common(1)), (0, 0))
