"""Compares dates, written in any order, and decades and times of day."""

import re
from typing import NamedTuple

from bigboard.questions.judge.finding import DOUBTFUL, PROBABLY, RIGHT, WRONG, Finding, best, worst
from bigboard.questions.judge.normalizing import stated, tokens

_NAMES = "january february march april may june july august september october november december"
_MONTHS = {name[:cut]: n for n, name in enumerate(_NAMES.split(), 1) for cut in (3, 4, None)}
_DECADE_NAMES = "twenties thirties forties fifties sixties seventies eighties nineties"
_DECADES = {name: f"{n}0s" for n, name in enumerate(_DECADE_NAMES.split(), 2)}
_IN_FIGURES = re.compile(r"(\d{4}|\d\d?)([-/.])(\d\d?)(?:\2(\d{4}|\d\d?))?")
_FILLER = re.compile(r"of|on|in|(mon|tues|wednes|thurs|fri|satur|sun)day")
_CLOCK = re.compile(r"(\d\d?)(?:[:.](\d\d))? ?(?:([ap])\.?m|(o'? ?clock))|(\d\d?):(\d\d)")


class _Date(NamedTuple):
    year: str
    month: int
    day: int


def compare_dates(wanted: str, given: str) -> Finding | None:
    """None unless both are dates, both decades or both times."""
    if (decade := _decade(wanted)) and (other := _decade(given)):
        return RIGHT if decade == other else PROBABLY if _is_short_for(decade, other) else WRONG
    if (times := _minutes(wanted)) and (others := _minutes(given)):
        return RIGHT if times == others else PROBABLY if times & others else WRONG
    names_a_month = any(word in _MONTHS for word in tokens(wanted) + tokens(given))
    ours, theirs = (_readings(one, needs_a_year=not names_a_month) for one in (wanted, given))
    if not ours or not theirs:
        return None
    if len(ours) == len(theirs) == 2 and ours[0][1:] != theirs[0][1:]:
        return DOUBTFUL if ours[0] == theirs[1] else WRONG  # 4/7 and 7/4
    finding = best(_compare(one, other) for one in ours for other in theirs)
    return finding if len(ours) == len(theirs) else worst(finding, PROBABLY)


def _compare(wanted: _Date, given: _Date) -> Finding:
    if wanted == given:
        return RIGHT
    if wanted[1:] == given[1:] and _is_short_for(wanted.year, given.year):
        return PROBABLY
    agree = all(one == other for one, other in zip(wanted, given, strict=True) if one and other)
    adds_detail = all(other for one, other in zip(wanted, given, strict=True) if one)
    return DOUBTFUL if agree and (adds_detail or wanted[1:] == given[1:]) else WRONG


def _is_short_for(one: str, other: str) -> bool:
    """Whether one is the other without its century."""
    return bool(one and other) and (one[2:] == other or other[2:] == one)


def _readings(answer: str, *, needs_a_year: bool) -> list[_Date]:
    """Each date that it may be: 4/7/1776 is two."""
    if found := _IN_FIGURES.fullmatch(stated(answer)):
        first, _, second, third = found.groups("")
        if needs_a_year and not third:
            return []  # a fraction, or a score
        if len(first) == 4:
            return [_Date(first, int(second), int(third or 0))]
        orders = dict.fromkeys([(int(second), int(first)), (int(first), int(second))])
        return [_Date(third, month, day) for month, day in orders if month <= 12]
    words = [word for word in tokens(re.sub(r"(?<=\d),", ", ", answer)) if not _FILLER.fullmatch(word)]
    months = [_MONTHS[word] for word in words if word in _MONTHS]
    numbers = sorted((word for word in words if word.isdecimal()), key=lambda number: len(number) > 2)
    if len(months) > 1 or len(numbers) > 2 or len(months) + len(numbers) != len(words):
        return []
    if not months:
        return [_Date(numbers[0], 0, 0)] if len(numbers) == 1 and len(numbers[0]) == 4 else []
    day = int(numbers.pop(0)) if numbers and len(numbers[0]) <= 2 else 0
    return [_Date("".join(numbers), months[0], day)]


def _decade(answer: str) -> str:
    text = "".join(_DECADES.get(word, word) for word in tokens(answer))
    return text if re.fullmatch(r"(\d\d)?\d0s", text) else ""


def _minutes(answer: str) -> set[int]:
    """Each time since midnight that it may be: 3 o'clock is two."""
    text = {"noon": "12 pm", "midday": "12 pm", "midnight": "12 am"}.get(stated(answer), stated(answer))
    if not (found := _CLOCK.fullmatch(text)):
        return set()
    hour, minute = int(found[1] or found[5]), int(found[2] or found[6] or 0)
    if hour > 12 or (text.startswith("0") and not found[3]):
        return {hour * 60 + minute}
    halves = {"a": [0], "p": [12]}.get(found[3], [0, 12])
    return {(hour % 12 + half) * 60 + minute for half in halves}
