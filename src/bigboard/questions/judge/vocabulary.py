"""Which words are real, and which of them are names."""

import gzip
import re
from enum import StrEnum
from functools import cache
from itertools import groupby
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA

WORDS = Path(__file__).with_name("words") / "english.txt.gz"
"""Sorted lines, each a word and the letters of its kinds."""


class Kind(StrEnum):
    COMMON = "C"
    NAME = "N"
    FIRST_NAME = "F"
    SURNAME = "S"
    REGIONAL = "R"
    """Spelled another way in another country."""


def kinds_of(word: str) -> str:
    """Empty for a word that is not in the list."""
    _, _, rest = _pages().get(word[:2], "").partition(f"\n{word} ")
    return rest[: rest.find("\n")]


def may_be_a_name(word: str) -> bool:
    return not (kinds := kinds_of(word)) or Kind.NAME in kinds or Kind.FIRST_NAME in kinds


def neighbours(word: str) -> list[str]:
    """The real words that begin like this one, and are one edit from it."""
    page = re.findall("[a-z]+", _pages().get(word[:2], ""))
    return [one for one, _, _ in process.extract(word, page, scorer=OSA.distance, score_cutoff=1, limit=None)]


@cache
def _pages() -> dict[str, str]:
    """One string for each two first letters, which takes far less memory than a string for each word."""
    with gzip.open(WORDS, "rt", encoding="ascii") as lines:
        return {start.strip(): "\n" + "".join(page) for start, page in groupby(lines, lambda line: line[:2])}
