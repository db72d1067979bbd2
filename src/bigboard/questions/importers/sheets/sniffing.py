"""Tells from the top of a text whether it is a sheet, and what separates its cells."""

import re
from collections import Counter
from contextlib import suppress
from itertools import islice

from bigboard.engine.errors import BadInput
from bigboard.questions.importers.sheets import delimited
from bigboard.questions.importers.sheets.column import ENDS_ASKING, columns_of
from bigboard.questions.importers.sheets.grid import Row
from bigboard.questions.importers.sheets.headings import HEADER_WITHIN, find_header, roles_of
from bigboard.questions.importers.sheets.layout import is_bare_blooket

_TOP = 200_000
"""How many characters are looked at."""


def has_headings(text: str) -> bool:
    separator = separator_of(text)
    top = _top(text, separator)
    if not (header := find_header(top)):
        return bool(delimited.declared_separator(text)) or is_bare_blooket(top)
    # Part way down a list of flash cards, "problem" and "solution" are a card, not headings.
    so_far = [len(row.cells) for row in top if row.number <= header.number]
    return not (separator == "\t" and len(so_far) > 1 and set(so_far) == {2})


def is_a_table(text: str) -> bool:
    """Whether it has a column of questions, or rows of one width that are wider than flash cards."""
    top = _top(text, separator_of(text))
    width, count = _commonest_width(top)
    if any(one.share(ENDS_ASKING) > 0.5 for one in columns_of([], top) if one.fullness > 0.5):
        return sum(row.width > 1 for row in top) >= len(top) * 0.7
    return width > 2 and count >= max(2, len(top) * 0.8)


def separator_of(text: str) -> str:
    """The one that reveals the most headings, or else cuts at question marks, or makes rows of one width."""

    def score(separator: str) -> tuple[int, bool, int, int]:
        top = _top(text, separator)
        header = find_header(top)
        width, count = _commonest_width(top)
        asking = sum(row.width > 1 and any(map(ENDS_ASKING.search, row.cells[:-1])) for row in top)
        return sum(map(bool, roles_of(header.cells))) if header else 0, asking > len(top) / 2, count, width

    # Chat bots' files use these, but so do Markdown and ordinary sentences.
    rare = [] if re.search(r"\*\*|``|^\*", text[:_TOP], re.MULTILINE) else ["`", "*"]
    rare += [":"] if text.count("?:", 0, _TOP) * 3 > text.count("\n", 0, _TOP) + 1 else []
    return delimited.declared_separator(text) or max((*delimited.SEPARATORS, *rare), key=score)


def _top(text: str, separator: str) -> list[Row]:
    top: list[Row] = []
    with suppress(BadInput):  # a row is too wide, but this may not be the separator
        top.extend(islice(delimited.rows(text[:_TOP], separator), HEADER_WITHIN))
    return top


def _commonest_width(rows: list[Row]) -> tuple[int, int]:
    return next(iter(Counter(row.width for row in rows if row.width > 1).most_common(1)), (0, 0))
