"""What one column of a sheet is like, judged from its first rows."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import groupby, pairwise
from statistics import fmean

from bigboard.questions.importers.limits import MOST_COLUMNS
from bigboard.questions.importers.sheets.grid import Row, heading_at
from bigboard.questions.importers.sheets.headings import stem

SAMPLE = 300
ENDS_ASKING = re.compile(r"[?\uff1f؟][\s\"'”»)*]*(?:</\w+>)*$")
"""Ends in a question mark."""
ASKS = re.compile(
    rf"{ENDS_ASKING.pattern}|___|\? |^(?:\d+[.)] )?(?:what|which|who|where|when|why|how|name|define) \S+",
    re.IGNORECASE,
)
"""Reads like a question, with or without the mark."""
NUMBER = re.compile(r"^[-$€£#]?\d[\d.,:/ -]*%?$")
LETTER = re.compile("^[a-f]$", re.IGNORECASE)
TRUTH = re.compile(r"^(?:true|false|yes|no)$", re.IGNORECASE)
PICTURE = re.compile(r"\.(?:png|jpe?g|gif|webp|svg|bmp|avif)(?:\?\S*)?$|^data:image", re.IGNORECASE)
SOUND = re.compile(r"\w\.(?:mp3|m4a|ogg|wav)$", re.IGNORECASE)
_BETWEEN_ITEMS = ("\n", ":::", "||", "|", ";;", ";")
LIST = re.compile(rf"{'|'.join(map(re.escape, _BETWEEN_ITEMS))}|^\[|,.*,")
_QUOTED = re.compile(r"""(["'])(.*?)\1\s*(?:,|]$)""")


class Column:
    def __init__(self, place: int, heading: str, rows: Sequence[Row]) -> None:
        self.place, self.heading, self.role = place, heading, ""
        self.cells = [row.at(place)[:1000] for row in rows]
        self.filled = [cell for cell in self.cells if cell]
        self.fullness = len(self.filled) / max(1, len(rows))
        self.length = fmean(map(len, self.filled or [""]))
        self.variety = len(set(self.filled)) / max(1, len(self.filled))

    def share(self, pattern: re.Pattern[str]) -> float:
        """The share of its filled cells that match."""
        return sum(bool(pattern.search(cell)) for cell in self.filled) / max(1, len(self.filled))

    @cached_property
    def asks(self) -> float:
        """How much it reads like the questions, from 0 to 1."""
        return self.share(ASKS) * min(1, 2 * self.fullness)

    @cached_property
    def is_label(self) -> bool:
        """It numbers the rows, or sorts them into a few kinds."""
        numbers = [int(cell) for cell in self.filled if cell.isdecimal() and len(cell) < 9]
        steps = [after - before for before, after in pairwise(numbers)]
        counts = steps.count(1) >= max(2, len(self.filled) * 0.7)
        return counts or (self.variety <= 0.5 and len(self.filled) > 3 and self.share(TRUTH) < 0.3)


def columns_of(headings: Sequence[str], rows: Sequence[Row]) -> list[Column]:
    # A row with one cell is a round's title, or an empty row that a template has numbered.
    sample = [row for row in rows[:SAMPLE] if row.filled > 1] or rows[:SAMPLE]
    width = max(len(headings), *(len(row.cells) for row in sample), 0)
    return [Column(n, heading_at(n, headings), sample) for n in range(width)]


def alike(columns: Sequence[Column]) -> list[Column]:
    """The longest run that could be choices: headed as a series, or else side by side and of a size."""
    series = [
        list(run) for _, run in groupby(columns, lambda one: stem(one.heading) if one.heading else one.place)
    ]
    if len(longest := max(series, key=len, default=[])) > 1:
        return longest
    runs: list[list[Column]] = []
    for one in columns:
        if one.is_label or one.share(LETTER) > 0.9:
            continue
        last = runs[-1][-1] if runs else None
        is_beside = last and last.place == one.place - 1 and abs(last.share(NUMBER) - one.share(NUMBER)) < 0.7
        if last and is_beside and one.length < 2.5 * last.length + 8:
            runs[-1].append(one)
        else:
            runs.append([one])
    return max(runs, key=len, default=[])


def listed(cell: str) -> list[str]:
    """The items of a list in one cell."""
    if cell.startswith(("['", '["')):
        return [item for _, item in _QUOTED.findall(cell[:2000])]
    mark = next((re.escape(mark) for mark in _BETWEEN_ITEMS if mark in cell), r",(?!\d{3})")
    return [one.strip() for one in re.split(mark, cell, maxsplit=MOST_COLUMNS)]
