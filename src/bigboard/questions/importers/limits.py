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


def check_limit(limit: int, count: int, things: str, fix: str = "Split it into smaller files.") -> None:
    if count > limit:
        raise BadInput(f"It has more than {limit:,} {things}. {fix}")


def check_grid(rows: int, columns: int) -> None:
    fix = "Delete any stray cell far from the questions, or split the sheet."
    check_limit(MOST_ROWS, rows, "rows", fix)
    check_limit(MOST_COLUMNS, columns, "columns", fix)
    check_limit(MOST_CELLS, rows * columns, "cells", fix)
