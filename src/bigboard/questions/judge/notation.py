"""How an expected answer is written: | separates alternatives, and words in brackets are optional.

A backslash makes the bracket, bar or backslash after it plain text.
"""

import re
from functools import lru_cache
from itertools import product

_ESCAPED = re.compile(r"\\([\\|()])")
_ALTERNATIVE = re.compile(r"(?:\\.|\([^()]*\)|[^|])+", re.DOTALL)  # the bar of P(A|B) separates nothing
_APART = re.compile(r"(?<!\S)\(([^()\\]+)\)(?=[,.;:!?]?(?:\s|$))")
_FORMULA = re.compile(r"[=^*<>×÷√]|\+\s*[\w(]|(?:\b[a-z]|[\d)])\s*[-\u2212/]\s*(?:[a-z]\b|\(|\d{1,3}\b)")
_ARGUMENT = re.compile(r"[IVX]+|[ivx]+|\d*[b-zα-ω]|[-\d.]+, ?[-\d.]+|[a-z], ?[a-z]|\W+")  # noqa: RUF001
_MOST_OPTIONAL = 4  # each one doubles the forms


def forms(expected: str) -> list[str]:
    """Every way to give the answer, as plain text."""
    return [
        _plain("".join(chosen))
        for alternative in _alternatives(expected)
        for chosen in product(
            *((part, "") if n % 2 else (part,) for n, part in enumerate(_parts(alternative)))
        )
    ]


@lru_cache(maxsize=8192)
def as_shown(expected: str) -> str:
    """What a screen shows: the first alternative, in which only a note at the end keeps its brackets."""
    parts = _parts(_alternatives(expected)[0].strip())
    if len(parts) > 1 and not parts[-1]:
        parts[-2] = f"({parts[-2]})"
    return _plain("".join(parts))


def literally(text: str) -> str:
    """An expected answer in which no bracket or bar of the text is notation."""
    return text if forms(text) == [" ".join(text.split())] else re.sub(r"[\\|()]", r"\\\g<0>", text)


def _alternatives(expected: str) -> list[str]:
    if expected.strip().startswith("|"):  # |x|
        return [expected]
    return [one for one in _ALTERNATIVE.findall(expected) if one.strip()] or [expected]


def _parts(alternative: str) -> list[str]:
    """Text that is needed and text that is optional, by turns."""
    if _FORMULA.search(alternative) or not re.search(r"\w", _APART.sub("", alternative)):
        return [alternative]
    optional = [found for found in _APART.finditer(alternative) if not _ARGUMENT.fullmatch(found[1])]
    parts, at = [], 0
    for found in optional[:_MOST_OPTIONAL]:
        parts += [alternative[at : found.start()], found[1]]
        at = found.end()
    return [*parts, alternative[at:]]


def _plain(text: str) -> str:
    return " ".join(_ESCAPED.sub(r"\1", text).split())
