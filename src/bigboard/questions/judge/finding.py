"""What the judge can find."""

from collections.abc import Iterable
from enum import StrEnum


class Finding(StrEnum):
    """From best to worst."""

    RIGHT = "right"
    PROBABLY = "probably"
    """A surname, a misspelling or another way to put it. It stands unless someone rules it out."""
    DOUBTFUL = "doubtful"
    """Something near that may name another thing. It fails unless someone allows it."""
    WRONG = "wrong"

    @property
    def verdict(self) -> str:
        return self.value if self in (Finding.RIGHT, Finding.WRONG) else "close"


RIGHT, PROBABLY, DOUBTFUL, WRONG = _BEST_FIRST = tuple(Finding)


def best(findings: Iterable[Finding]) -> Finding:
    return min(findings, key=_BEST_FIRST.index, default=WRONG)


def worst(*findings: Finding) -> Finding:
    return max(findings, key=_BEST_FIRST.index)
