"""How much an import will take on. Each limit is checked before the work that it bounds."""

from bigboard.engine.errors import BadInput

MOST_ENTRIES = 100_000
MOST_LINES = 2_000_000
MOST_ROWS = 200_000
MOST_COLUMNS = 256
MOST_CELLS = 4_000_000
MOST_PARTS = 10_000
MOST_UNPACKED = 150_000_000
MOST_CHARACTERS = 50_000_000
LONGEST_FIELD = 32_767  # as in Excel
_SPLIT = "Split it into smaller files."


def too_many(limit: int, things: str, fix: str = _SPLIT) -> BadInput:
    return BadInput(f"It has more than {limit:,} {things}. {fix}")


def at_most(limit: int, count: int, things: str, fix: str = _SPLIT) -> None:
    if count > limit:
        raise too_many(limit, things, fix)


def check_grid(rows: int, columns: int) -> None:
    fix = "Delete any stray cell far from the questions, or split the sheet."
    at_most(MOST_ROWS, rows, "rows", fix)
    at_most(MOST_COLUMNS, columns, "columns", fix)
    at_most(MOST_CELLS, rows * columns, "cells", fix)
