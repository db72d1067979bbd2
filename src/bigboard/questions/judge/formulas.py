"""Compares formulas, grades, notes and other answers in which every symbol counts."""

import ast
import cmath
import operator
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from bigboard.questions.judge.finding import DOUBTFUL, PROBABLY, RIGHT, WRONG, Finding, best
from bigboard.questions.judge.normalizing import stated
from bigboard.questions.judge.numbers import in_digits, with_plain_marks

_SPOKEN = {
    "plus|positive|pos": "+",
    "minus|negative|neg": "-",
    "times|multiplied by": "*",
    "over|divided by": "/",
    "equals|is equal to": "=",
    "squared": "^2",
    "cubed": "^3",
    "to the power of": "^",
    "(the )?(square )?root( of)?|sqrt": "√",
    "pi": "π",
    "sharp": "#",
    "flat": "♭",
}
_RETYPED = {"**": "^", "<=": "≤", ">=": "≥", "!=": "≠", "+/-": "±", "♭": "b", "[": "(", "]": ")"}
_FUNCTIONS = {name: getattr(cmath, name) for name in ("sin", "cos", "tan", "exp")}
_FUNCTIONS |= {"ln": cmath.log, "log": cmath.log10, "√": cmath.sqrt}
_FUNCTION = "|".join(_FUNCTIONS)
_SIGNS = re.compile(
    rf"[=+*^<>≤≥≠±√#♭|π\[]|-$|^- ?[a-z(]|\w\(|\)[\w(]|^\(.*\)$"
    rf"|\b({_FUNCTION}) [a-z]\b|\b(\d+|[a-z])!|\b\w'+(\(|$)"
    r"|(?<![a-z])[a-z] ?[-/] ?(\d|[a-z]\b)|\d ?[-/] ?[a-z]\b|\d[xyz]$|\) ?[-/(]"
)
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
    ast.USub: operator.neg,
}


@lru_cache(maxsize=1024)
def is_formula(answer: str) -> bool:
    text = _in_symbols(answer)
    if re.search(r"\w ?[=×] ?\w|\w \* \w", answer):
        return True
    has_words = re.search("[a-z]{4}", re.sub(_FUNCTION, " ", text))
    is_a_model = re.fullmatch(r"[A-Z\d]+(-[A-Z\d]+)+", answer)  # B-52
    return bool(_SIGNS.search(text) and re.search("[a-z\\dπ]", text) and not has_words and not is_a_model)


def compare_formulas(wanted: str, given: str) -> Finding:
    if "!" not in wanted:
        given = given.rstrip("!")
    if "x" not in wanted.lower():
        given = re.sub("(?i)(?<=[\\d ])x(?=[\\d ])", "*", given)
    one, other = _compact(wanted), _compact(given)
    if one == other:
        return RIGHT if re.findall(r"[][]", wanted) == re.findall(r"[][]", given) else DOUBTFUL
    ours, theirs = one.split("="), other.split("=")
    if len(ours) == len(theirs):
        return best(_compare_sides(ours, sides) for sides in (theirs, theirs[::-1]))
    shorter, longer = sorted((ours, theirs), key=len)
    names_the_result = len(longer) == 2 and longer[0].isalpha()  # x = 5
    return _compare_sides(shorter, longer[1:]) if names_the_result else WRONG


def _compare_sides(ours: list[str], theirs: list[str]) -> Finding:
    if not all(map(_are_equal, ours, theirs)):
        return WRONG
    # Multiplying out may undo the very thing that was asked for.
    ours, theirs = (sorted(re.sub("[*()^]", "", "".join(sides))) for sides in (ours, theirs))
    return PROBABLY if ours == theirs else DOUBTFUL


@lru_cache(maxsize=1024)
def _in_symbols(answer: str) -> str:
    text = re.sub(r"(?<=\w)-(?=sharp|flat|pos|neg)", " ", with_plain_marks(stated(answer)))
    for words, symbol in _SPOKEN.items():
        text = re.sub(rf"(?<![a-z])({words})(?![a-z])", symbol, text)
    return " ".join(in_digits(text.split()))


def _compact(answer: str) -> str:
    text = re.sub(r"(?<!\d) | (?!\d)", "", _in_symbols(answer))
    for typed, symbol in _RETYPED.items():
        text = text.replace(typed, symbol)
    return text


def _are_equal(one: str, other: str) -> bool:
    """Whether two expressions come to the same, for a few values of their letters."""
    if other in (one, re.sub(r"(?<=[a-z])\^(?=\d)", "", one)):  # mc2 is mc², but 23 is not 2³
        return True
    try:
        trees = [ast.parse(_as_python(text), mode="eval").body for text in (one, other)]
        return all(cmath.isclose(*(_value(tree, seed) for tree in trees)) for seed in (0.37, 0.81, -0.59))
    except (SyntaxError, LookupError, ArithmeticError, ValueError, RecursionError):
        return False


def _as_python(text: str) -> str:
    if not re.fullmatch(r"[-+*/^()√π.\da-z]+", text):
        raise ValueError(text)
    text = re.sub(rf"({_FUNCTION})([\d.]*[a-zπ]|[\d.]+)", r"\1(\2)", text)
    text = " ".join(re.findall(rf"(?:{_FUNCTION})\(|[\d.]+|.", text))
    return re.sub(r"(?<=[\w)]) (?=[\w(√])", "*", text).replace("^", "**").replace("√", "sqrt")


def _value(node: ast.expr, seed: float) -> complex:
    match node:
        case ast.Constant(value=int() | float() as number):
            return complex(number)
        case ast.Name(id=letter) if len(letter) == 1:
            return complex(seed * (1 + (ord(letter) ** 2 * seed) % 1.013))
        case ast.UnaryOp(op, operand):
            return complex(_OPERATORS[type(op)](_value(operand, seed)))
        case ast.BinOp(left, op, right):
            return complex(_OPERATORS[type(op)](_value(left, seed), _value(right, seed)))
        case ast.Call(ast.Name(id=name), [argument]):
            return complex(_FUNCTIONS[name.replace("sqrt", "√")](_value(argument, seed)))
    raise ValueError(node)
