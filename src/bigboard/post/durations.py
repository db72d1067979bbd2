"""Lengths of time, as a host writes and reads them."""

import re

from bigboard.engine.errors import BadInput
from bigboard.studio.model.setup import LONGEST_DEADLINE

_UNITS = {"week": 7 * 24 * 3600, "day": 24 * 3600, "hour": 3600, "minute": 60, "second": 1}


def seconds_in(text: str) -> float:
    """A bare number is hours."""
    found = re.fullmatch(
        r"(\d{1,6}(?:\.\d+)?) *(w|wks?|weeks?|d|days?|h|hrs?|hours?|m|mins?|minutes?|)", text.strip().lower()
    )
    seconds = (
        float(found[1]) * next(n for unit, n in _UNITS.items() if unit[0] == (found[2] or "h")[0])
        if found
        else 0
    )
    if not 0 < seconds <= LONGEST_DEADLINE:
        raise BadInput(f"{text[:20]!r} is not a time of up to 31 days. Write it like 12h, 2d or 90m.")
    return seconds


def in_words(seconds: float) -> str:
    whole = max(1, round(seconds))
    unit, length = next(
        (unit, n) for unit, n in _UNITS.items() if whole % n == 0 and (whole > n or n <= 3600)
    )
    return f"{whole // length} {unit}{'s' * (whole != length)}"
