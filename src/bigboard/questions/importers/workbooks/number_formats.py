"""Writes a cell's value as Excel's number format showed it, in US English."""

import math
import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

from bigboard.questions.importers.workbooks.workbook_scan import CellFormat

Moment = date | time | timedelta

# A workbook gives only the number of these. 14 and 22 follow the computer's region, which is not saved,
# so they are written in the one order that nobody misreads.
BUILT_IN = {
    1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00",
    5: "$#,##0;($#,##0)", 6: "$#,##0;($#,##0)", 7: "$#,##0.00;($#,##0.00)", 8: "$#,##0.00;($#,##0.00)",
    9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?", 13: "# ??/??",
    14: "yyyy-mm-dd", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM",
    20: "h:mm", 21: "h:mm:ss", 22: "yyyy-mm-dd h:mm",
    37: "#,##0;(#,##0)", 38: "#,##0;(#,##0)", 39: "#,##0.00;(#,##0.00)", 40: "#,##0.00;(#,##0.00)",
    41: "#,##0;(#,##0)", 42: "$#,##0;$(#,##0)", 43: "#,##0.00;(#,##0.00)", 44: "$#,##0.00;$(#,##0.00)",
    45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0", 48: "##0.0E+0",
}  # fmt: skip
_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^]]*]|general|am/pm|a/p|e[+-]0+|y+|m+|d+|h+|s+(?:\.0+)?|.', re.IGNORECASE
)
_DIGITS = ("0", "#", "?")
_STRFTIME = {"yyyy": "%Y", "yyy": "%Y", "mmmm": "%B", "mmm": "%b", "dddd": "%A", "ddd": "%a", "am/pm": "%p"}
_LONGEST_CODE = 255
_EXACT = Context(prec=1200, rounding=ROUND_HALF_UP)
_DAY_ZERO = datetime(1899, 12, 31)


def as_shown(value: float | Moment, cell_format: CellFormat | None) -> str:
    code, text = cell_format or ("", "")
    if text.strip("#"):  # a column that is too narrow shows only hashes
        return text
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, date | time | timedelta):
        return _moment(value, _sections(code)[0]) if code else str(value)
    if not code or not math.isfinite(value):
        return _general(value)
    sections = _sections(code)
    if value < 0 and len(sections) > 1 and not re.search(r"\[[<>=]", code):
        return _number(-value, sections[1])
    section = sections[2] if value == 0 and len(sections) > 2 else sections[0]
    return ("-" if value < 0 else "") + _number(abs(value), section)


@lru_cache(maxsize=256)
def _sections(code: str) -> list[list[str]]:
    """The tokens for a positive number, a negative one and zero."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code[:_LONGEST_CODE]):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _literal(token: str) -> str:
    if token.startswith("[$"):  # a currency, then its region
        return token[2:-1].partition("-")[0]
    return {'"': token[1:-1], "\\": token[1:], "_": "", "*": "", "[": ""}.get(token[0], token)


def _general(value: float) -> str:
    if abs(value) < 1e15 and value == int(value):
        return str(int(value))
    return f"{Decimal(f'{value:.10g}'):f}" if 1e-9 <= abs(value) < 1e15 else f"{value:.6G}"


def _number(value: float, tokens: list[str]) -> str:
    places = [n for n, token in enumerate(tokens) if token in _DIGITS or re.match("[eE][+-]", token)]
    if not places:
        shown = (_general(value) if one.lower() in ("general", "@") else _literal(one) for one in tokens)
        return "".join(shown).strip()
    first, last = places[0], places[-1] + 1
    first -= tokens[first - 1 : first] == ["."]
    while "/" in tokens[first : last + 1] and last < len(tokens) and tokens[last] in "/123456789":
        last += 1  # a fraction's fixed denominator
    exact = Decimal(f"{value:.15g}").scaleb(2 * tokens.count("%"))
    after = tokens[last:]
    while after[:1] == [","]:  # in thousands
        exact, after = exact.scaleb(-3), after[1:]
    digits = _digits(exact, "".join(map(_literal, tokens[first:last])))
    return "".join([*map(_literal, tokens[:first]), digits, *map(_literal, after)]).strip()


def _digits(value: Decimal, pattern: str) -> str:
    if found := re.fullmatch(r"([#0?,]+ +)?[#0?]+/([#0?]+|[1-9][0-9]*)", pattern):
        return _fraction(value, found[2], is_mixed=bool(found[1]))
    if found := re.fullmatch(r"([^eE]*)[eE][+-](0+)", pattern):
        power = value.adjusted() if value else 0
        return f"{_digits(value.scaleb(-power), found[1])}E{power:+0{len(found[2]) + 1}}"
    before, _, after = pattern.partition(".")
    decimals = sum(map(after.count, _DIGITS))
    whole, _, part = f"{_EXACT.quantize(value, Decimal(1).scaleb(-decimals)):f}".partition(".")
    whole, part = whole.lstrip("0").zfill(before.count("0")), part.rstrip("0").ljust(after.count("0"), "0")
    whole = f"{int(whole):,}" if whole and "," in before else _into_slots(whole, before.replace(",", ""))
    return f"{whole}.{part}" if part else whole


def _into_slots(digits: str, pattern: str) -> str:
    """From the right, as in a telephone number. The first slot takes what is left over."""
    left, shown = list(digits), []
    for slot in reversed(pattern):
        shown.append(slot if slot not in _DIGITS else left.pop() if left else "")
    return "".join([*left, *reversed(shown)])


def _fraction(value: Decimal, below: str, is_mixed: bool) -> str:
    is_fixed = below[0] not in _DIGITS
    under = int(below) if is_fixed else Fraction(value).limit_denominator(10 ** len(below) - 1).denominator
    over = round(value * under)
    whole, over = divmod(over, under) if is_mixed else (0, over)
    return f"{whole or ''} {over}/{under}".strip() if over else str(whole)


def _moment(value: Moment, tokens: list[str]) -> str:
    at = _as_datetime(value)
    if any(token.upper().startswith("[$-F800") for token in tokens):  # the region's long date
        tokens = _sections("dddd, mmmm d, yyyy")[0]
    keys = [token.lower() for token in tokens]
    hour = (at.hour % 12 or 12) if {"am/pm", "a/p"} & set(keys) else at.hour
    seconds = round((at - _DAY_ZERO).total_seconds())
    numbers = {"d": at.day, "m": at.month, "h": hour, "s": at.second}
    elapsed = {"h": seconds // 3600, "m": seconds // 60, "s": seconds}
    shown = []
    for n, key in enumerate(keys):
        unit, _, decimals = key.strip("[]").partition(".")
        if key in _STRFTIME:
            shown.append(at.strftime(_STRFTIME[key]))
        elif key in ("y", "yy"):
            shown.append(f"{at.year % 100:02}")  # Windows has no %y before 1900
        elif key in ("a/p", "mmmmm"):
            shown.append(at.strftime("%p" if key == "a/p" else "%B")[0])
        elif re.fullmatch(r"dd?|mm?|hh?|ss?(\.0+)?|\[(hh?|mm?|ss?)]", key):
            number = (elapsed if key[0] == "[" else numbers)[unit[0]]
            number = at.minute if key[0] == "m" and _is_minutes(keys, n) else number
            shown.append(f"{number:0{len(unit)}}" + (f".{at:%f}"[: len(decimals) + 1] if decimals else ""))
        else:
            shown.append(_literal(tokens[n]))
    return "".join(shown).strip()


def _as_datetime(value: Moment) -> datetime:
    if isinstance(value, timedelta):
        return _DAY_ZERO + min(abs(value), timedelta(days=2_000_000))
    if isinstance(value, time):
        return datetime.combine(_DAY_ZERO, value)
    return value if isinstance(value, datetime) else datetime.combine(value, time())


def _is_minutes(keys: list[str], at: int) -> bool:
    """An `m` is the month, unless it follows the hours or leads the seconds."""
    units = [key.lstrip("[")[0] if re.match(r"[ymdhs]|\[[hms]+]", key) else "" for key in keys]
    return "".join(units[:at]).endswith("h") or "".join(units[at + 1 :]).startswith("s")
