"""How one tab is laid out: its row of headings, its blocks of questions, and each column's role."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from bigboard.engine.errors import BadInput, unknown
from bigboard.questions.importers.hints_and_results import Hints
from bigboard.questions.importers.limits import MOST_COLUMNS, check_limit
from bigboard.questions.importers.sheets.column import ASKS, ENDS_ASKING, NUMBER, Column, columns_of
from bigboard.questions.importers.sheets.grid import Row, column_name
from bigboard.questions.importers.sheets.headings import (
    HEADER_WITHIN,
    QUIZ_TEMPLATES,
    ROLES,
    are_enough,
    find_header,
    normalized,
    roles_of,
    stem,
    template_of,
)
from bigboard.questions.importers.sheets.roles import RoleGuesser

_BLOOKET = ["", "text", "choice", "choice", "choice", "choice", "", "answer"]


@dataclass
class Layout:
    top: int
    """The number of the row of headings, or 0."""
    header: Row | None
    body: list[Row]
    template: str = "sheet"
    roles: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    is_guess: bool = False

    @property
    def headings(self) -> list[str]:
        return self.header.cells if self.header else []

    @property
    def blocks(self) -> list[range]:
        """The columns of each set of questions that stand side by side, each with its own answers."""
        blocks = _blocks([n for n, role in enumerate(self.roles) if role == "text"], self.roles)
        is_split = all(are_enough(self.roles[one.start : one.stop]) for one in blocks)
        return blocks if is_split else [range(len(self.roles))]

    def unused(self) -> list[str]:
        columns = (n for n, role in enumerate(self.roles) if not role)
        return [column_name(n, self.headings) for n in columns if any(row.at(n) for row in self.body)]


def lay_out(rows: list[Row], hints: Hints) -> Layout:
    if hints.header_row is None:
        header = (named := find_header(rows)) or _header_by_contrast(rows)
    elif hints.header_row < 0 or (rows and hints.header_row > rows[-1].number):
        raise BadInput(f"It has no row {hints.header_row}. Give the row of headings, or 0 if it has none.")
    else:
        header = named = next((row for row in rows if row.number == hints.header_row), None)
    top = hints.header_row or (header.number if header else 0)
    layout = Layout(top, header, [row for row in rows if row.number > top])
    layout.template = (
        hints.format if hints.format and hints.format != "sheet" else template_of(layout.headings)
    )
    if not header and (hints.format == "blooket" or is_bare_blooket(layout.body)):
        layout.template, layout.roles = "blooket", _BLOOKET
    elif layout.template in (*QUIZ_TEMPLATES, "export"):
        layout.roles = roles_of(layout.headings)
    elif not hints.columns:
        _guess_roles(layout)
    if header and not named and {"text", "answer"}.isdisjoint(roles_of(header.cells)):
        layout.notices.append(f"Row {top} is taken as headings: {', '.join(header.cells)[:80]}.")
    roles = _checked(hints.columns) if hints.columns else layout.roles
    width = max(len(layout.headings), *(len(row.cells) for row in layout.body), 0)
    layout.roles = [*roles, *[""] * (width - len(roles))]
    return layout


def is_bare_blooket(rows: Sequence[Row]) -> bool:
    """Whether it is Blooket's template with its banner and headings wiped, which leaves two empty rows."""
    if not rows or rows[0].number != 3 or len(cells := rows[0].cells) < len(_BLOOKET):
        return False
    return all(normalized(cells[column])[:1].isdigit() for column in (0, 6, 7))


def _guess_roles(layout: Layout) -> None:
    """Try it as several blocks side by side, and failing that as one."""
    columns = columns_of(layout.headings, layout.body)
    asking = [one.place for one in columns if _starts_a_block(one)]
    for blocks in (_blocks(asking, [stem(one.heading) for one in columns]), [range(len(columns))]):
        guessers = [RoleGuesser(columns[block.start : block.stop], layout.headings) for block in blocks]
        for one in guessers:
            one.guess()
        layout.roles = [one.role for one in columns]
        layout.notices = [doubt for one in guessers for doubt in one.notices]
        layout.is_guess = any(one.is_guess for one in guessers)
        if len(layout.blocks) == len(blocks):
            return


def _starts_a_block(column: Column) -> bool:
    is_headed = stem(column.heading) == "question" and column.share(NUMBER) < 0.5
    return is_headed or (column.share(ENDS_ASKING) > 0.6 and roles_of([column.heading]) in ([""], ["text"]))


def _blocks(questions: list[int], labels: Sequence[str]) -> list[range]:
    """Each column of questions starts a block. So may columns before it, if the first block has the same."""
    starts = [0]
    for before, question in pairwise(questions):
        lead = 0
        while (
            lead < min(questions[0], question - before - 1)
            and "" != labels[question - lead - 1] == labels[questions[0] - lead - 1]
        ):
            lead += 1
        starts.append(question - lead)
    return [range(start, stop) for start, stop in pairwise([*starts, len(labels)])]


def _header_by_contrast(rows: list[Row]) -> Row | None:
    """The first full row is headings, in whatever language, if it is not like the rows under it."""
    counts = [row.filled for row in rows[:HEADER_WITHIN]]
    usual = max(set(counts), key=counts.count, default=0)
    at = next((n for n, count in enumerate(counts) if count >= max(2, usual * 0.7)), None)
    if at is None or any(map(ASKS.search, rows[at].cells)) or not rows[at + 1 :]:
        return None
    columns = [
        one for one in columns_of(rows[at].cells, rows[at + 1 :]) if one.heading.strip() and one.filled
    ]
    if len(columns) < 2 or any(map(_is_like_its_column, columns)):
        return None
    longest = max(columns, key=lambda one: (one.asks > 0.5, one.length))
    is_brief = len(re.findall(r"\S+", longest.heading)) < 3 and (
        longest.asks > 0.5 or len(longest.heading) < longest.length / 3
    )
    tops_numbers = any(
        one.share(NUMBER) == 1 and len(one.filled) > 2 and not re.search(r"\d", one.heading)
        for one in columns
    )
    is_named = {"text", "answer"}.intersection(roles_of(rows[at].cells)) and len(longest.heading) < 20
    return rows[at] if is_brief or tops_numbers or is_named else None


def _is_like_its_column(column: Column) -> bool:
    top = column.heading.strip()
    return len(top) > 40 or top in column.filled or bool(NUMBER.search(top) and column.share(NUMBER) > 0.9)


def _checked(columns: list[str]) -> list[str]:
    check_limit(MOST_COLUMNS, len(columns), "columns", "Name fewer.")
    for role in columns:
        if role and role not in ROLES:
            raise unknown("role for a column", role, ROLES)
    return columns
