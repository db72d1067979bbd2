"""Reads every tab of a sheet. The Kahoot, Blooket and Quizizz templates are sheets too."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import chain

from msgspec.structs import replace

from bigboard.engine.errors import unknown
from bigboard.engine.seats import as_plain_text
from bigboard.questions.importers.drafts import Draft, ParsedFile, category_fields
from bigboard.questions.importers.hints_and_results import Hints, SheetPreview
from bigboard.questions.importers.sheets import delimited
from bigboard.questions.importers.sheets.grid import Tab
from bigboard.questions.importers.sheets.headings import HEADER_WITHIN, QUIZ_TEMPLATES, are_enough, roles_of
from bigboard.questions.importers.sheets.layout import Layout, lay_out
from bigboard.questions.importers.sheets.sheet_rows import SheetRows
from bigboard.questions.importers.sheets.sniffing import separator_of

FORMATS = ("sheet", *QUIZ_TEMPLATES)
_PREVIEW_ROWS, _PREVIEW_CELL = 8, 200


class _Confidence(IntEnum):
    """How surely a tab holds questions."""

    EMPTY, NO_QUESTIONS, GUESSED, SURE = range(4)


def read_text(text: str, hints: Hints) -> ParsedFile:
    return read_tabs([Tab("", list(delimited.rows(text, separator_of(text))))], hints)


def read_tabs(tabs: list[Tab], hints: Hints) -> ParsedFile:
    """The preview shows the first tab with questions. Hints apply to it, and to tabs with its headings."""
    chosen = [tab for tab in tabs if tab.name.casefold() == (hints.sheet or "").casefold()]
    if hints.sheet and not chosen and tabs[0].name:
        raise unknown("tab", hints.sheet, (as_plain_text(tab.name) for tab in tabs))
    candidates = (
        chosen or [tab for tab in tabs if tab.rows and not tab.is_hidden] or tabs[:1] or [Tab("", [])]
    )
    layouts = [(tab, lay_out(tab.rows, replace(hints, header_row=None, columns=None))) for tab in candidates]
    shown, guessed = max(layouts, key=lambda one: _confidence(one[1]))
    if hints.columns or hints.header_row is not None:
        for n, (tab, layout) in enumerate(layouts):
            if layout.headings == guessed.headings:
                layouts[n] = tab, lay_out(tab.rows, hints)
    first = next(one for tab, one in layouts if tab is shown)
    names = [tab.name for tab in tabs if tab.name]
    parsed = ParsedFile(first.template.replace("export", "sheet"), sheet=_preview(first, names, shown.name))
    parsed.unit = "row" if names else "line"
    if not (first.body and are_enough(first.roles)):
        unsure = "Say which column is which: one must hold the question, and one the right answer."
        parsed.notices.append(unsure if first.body else "The sheet has no rows of questions.")
        return parsed
    # If one tab surely holds questions, a tab that only might is taken for scores or notes.
    used = [
        (tab, one)
        for tab, one in layouts
        if tab is shown or _confidence(one) >= max(_Confidence.GUESSED, _confidence(first))
    ]
    parsed.drafts = chain.from_iterable(
        _drafts(one, tab.name if len(used) > 1 else "", parsed.notices) for tab, one in used
    )
    stated = {role: _stated(role, used) for role in ("pack", "credit", "licence")}
    parsed.name = next(iter(stated["pack"]), "")
    parsed.credit, parsed.licence = "; ".join(stated["credit"]), "; ".join(stated["licence"])
    read = {tab.name for tab, _ in used}
    if unread := [repr(tab.name) for tab in tabs if tab.rows and tab.name not in read and not chosen]:
        parsed.notices.append(f"Tabs not read, as they are hidden or show no questions: {', '.join(unread)}.")
    return parsed


def _confidence(layout: Layout) -> _Confidence:
    if not layout.body:
        return _Confidence.EMPTY
    if not are_enough(layout.roles):
        return _Confidence.NO_QUESTIONS
    return _Confidence.GUESSED if layout.is_guess else _Confidence.SURE


def _drafts(layout: Layout, tab: str, notices: list[str]) -> Iterator[Draft]:
    blocks = [SheetRows(layout, block) for block in layout.blocks]
    found = layout.notices + [doubt for block in blocks for doubt in block.notices]
    if unused := layout.unused():
        found.append(f"{'Columns' if unused[1:] else 'Column'} not used: {', '.join(unused)}.")
    notices += [f"Tab {tab!r}: {one}" if tab else one for one in found]
    is_category = tab and "category" not in layout.roles and not re.fullmatch(r"\w+ ?\d+", tab)
    for line, fields, problem, _ in chain(*blocks):
        label = {"category": category_fields(tab)["category"]} if is_category and "category" in fields else {}
        yield Draft(line, fields | label, problem, tab)


def _stated(role: str, tabs: list[tuple[Tab, Layout]]) -> list[str]:
    """What a sheet says of itself: in a column, or in a line above the headings, as `Credit: Class 5`."""
    found = []
    for tab, layout in tabs:
        for row in tab.rows[:HEADER_WITHIN]:
            label, *rest = re.split("[:\n]", "\n".join(filter(str.strip, row.cells)), maxsplit=1)
            if row.number < layout.top and roles_of([label]) == [role]:
                found += [text.lstrip("\n").replace("\n", ",") for text in rest]
        if role in layout.roles:
            found += [row.at(layout.roles.index(role)) for row in layout.body]
    return list(dict.fromkeys(filter(None, map(str.strip, found))))


def _preview(layout: Layout, tabs: list[str], tab: str) -> SheetPreview:
    def shown(cells: Sequence[str]) -> list[str]:
        padding = [""] * (len(layout.roles) - len(cells))
        return [as_plain_text(cell[:_PREVIEW_CELL]) for cell in cells] + padding

    rows = [shown(row.cells) for row in layout.body[:_PREVIEW_ROWS]]
    return SheetPreview(tabs, tab, layout.top, shown(layout.headings), layout.roles, rows)
