"""Writes every number one way: as digits, with a decimal point or a fraction's stroke."""

import re
from decimal import Decimal
from fractions import Fraction

_UNITS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
sixteen seventeen eighteen nineteen"""
_ORDINALS = """zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NTH = {word: n for n, word in enumerate(_ORDINALS.split())}
_NTH |= {f"{word[:-1]}ieth": 20 + 10 * n for n, word in enumerate(_TENS.split())}
_SMALL = {word: n for n, word in enumerate(_UNITS.split())} | _NTH | {"nought": 0}
_SMALL |= {word: 20 + 10 * n for n, word in enumerate(_TENS.split())}
_PARTS = {word: n for word, n in _NTH.items() if n > 2} | {"half": 2, "halve": 2, "quarter": 4}
_GROUPS = {"hundred": 100, "dozen": 12}
_SCALES = {"thousand": 10**3, "million": 10**6, "billion": 10**9, "bn": 10**9, "trillion": 10**12}
_ONES = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]
_ROMAN_TENS = ["", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx"]
NUMERALS = {_ROMAN_TENS[n // 10] + _ONES[n % 10]: str(n) for n in range(1, 90) if n != 50}
NUMBER = r"-?\d+(?:\.\d+|/[1-9]\d*)?"

_MARKS = [
    (
        r"(?<![\d.,])[1-9]\d{0,2}(\.\d{3}){2,}(?!\d)|(?<![\d.,])\d{1,3}\.\d{3}(?=,\d)",
        lambda m: m[0].replace(".", ""),
    ),
    (r"(?<![\d.,])[1-9]\d{0,2}((,\d\d)*(,\d{3})+|( \d{3})+)(?!\d)", lambda m: re.sub("[, ]", "", m[0])),
    (r"(?<![\d.,])(\d+),(\d+)(?![,.]?\d)", lambda m: f"{m[1]}.{m[2]}"),
    (r"(?<![\w.])\.(?=\d)", lambda m: "0."),
    (r"(?<=\d)(st|nd|rd|th)\b", lambda m: ""),
    (r"(\d+(?:\.\d+)?)(?: ?[x*] ?10\^|e)(-?\d\d?)\b", lambda m: f"{Decimal(f'{m[1]}e{m[2]}'):f}"),
]


def is_number(word: str) -> bool:
    return re.fullmatch(NUMBER, word) is not None


def with_plain_marks(text: str) -> str:
    """With no marks between thousands, no decimal commas and no powers of ten."""
    for pattern, plain in _MARKS:
        text = re.sub(pattern, plain, text)
    return text


def in_digits(words: list[str]) -> list[str]:
    result: list[str] = []
    while words:
        value, taken = _leading_number(words)
        last = result[-1] if result else ""
        if not taken or (words[0] == "second" and (is_number(last) or last == "per")):
            result.append(words[0])
        elif last in ("minus", "negative") and not any(map(is_number, result)):
            result[-1] = f"-{value}"
        elif re.fullmatch(r"1\d|20", last) and re.fullmatch(r"\d\d", value) and words[0] in _SMALL:
            result[-1] += value  # a year: nineteen forty-five
        else:
            result.append(value)
        words = words[taken or 1 :]
    return result


def _leading_number(words: list[str]) -> tuple[str, int]:
    """The number that these words begin with, and how many of them it takes."""
    part, taken = _leading_fraction(words)
    if taken:
        return part, taken
    value, taken = _leading_whole(words)
    if not taken:
        return "", 0
    rest = words[taken:]
    if rest[:1] == ["point"] and (digits := _leading_digits(rest[1:])):
        value, taken = _leading_whole([f"{value}.{''.join(digits)}", *rest[1 + len(digits) :]])[0], taken + 1
        taken += len(digits) + any(word in _SCALES for word in rest[1 + len(digits) :][:1])
        return f"{value.normalize():f}", taken
    joined = rest[:1] == ["and"]
    part, more = _leading_fraction(rest[joined:])
    if more and value > 0:
        return str(Fraction(value) + Fraction(part)), taken + joined + more
    if taken == 1 and is_number(words[0]):  # as written, so that 007 is not 7
        return words[0].rstrip("0").rstrip(".") if "." in words[0] else words[0], 1
    return f"{value.normalize():f}", taken


def _leading_digits(words: list[str]) -> list[str]:
    digits = []
    for word in words:
        if not (digit := str(_SMALL.get(word, word))).isdecimal():
            break
        digits.append(digit)
    return digits


def _leading_fraction(words: list[str]) -> tuple[str, int]:
    first, second = [*words, "", ""][:2]
    count = 1 if first in ("a", "an") else int(first) if first.isdecimal() else _SMALL.get(first, 0)
    if 0 < count < _PARTS.get(second.removesuffix("s"), 0) and (count == 1 or second.endswith("s")):
        return f"{count}/{_PARTS[second.removesuffix('s')]}", 2
    if first in ("half", "quarter"):
        return f"1/{_PARTS[first]}", 1
    return (first, 1) if "/" in first and is_number(first) else ("", 0)


def _leading_whole(words: list[str]) -> tuple[Decimal, int]:
    total = group = Decimal(0)
    taken = 0
    for at, word in enumerate(words):
        small = _SMALL.get(word)
        if at == 0 and is_number(word) and "/" not in word:
            group = Decimal(word)
        elif small is not None and (at == 0 or _may_follow(words[at - 1], small)):
            group += small
        elif word in _GROUPS:
            group = (group if at else Decimal(1)) * _GROUPS[word]
        elif word in _SCALES:
            total, group = total + (group if at else 1) * _SCALES[word], Decimal(0)
        elif word == "and" and at and (words[at - 1] == "hundred" or words[at - 1] in _SCALES):
            continue
        else:
            break
        taken = at + 1
    return total + group, taken


def _may_follow(previous: str, small: int) -> bool:
    if previous in _SMALL:
        return _SMALL[previous] >= 20 and 0 < small < 10
    return not is_number(previous)
