"""A short notation for values, and for what has changed in one."""

import dataclasses
import re
from functools import cache
from itertools import groupby

import msgspec

_ONE_WORD = re.compile(r"[^\s\"(){}\[\]=]+")


def brief(value):
    """Like `repr`, with no commas, no defaults, and no quotes around one word."""
    if isinstance(value, str):
        return str(value) if _ONE_WORD.fullmatch(value) else f'"{value}"'
    if isinstance(value, list | tuple):
        return f"[{listed(value)}]"
    if isinstance(value, dict):
        return "{" + " ".join(f"{key}={brief(one)}" for key, one in value.items()) + "}"
    if fields := _fields(type(value)):
        shown = (
            brief(one) if default is msgspec.NODEFAULT else f"{name}={brief(one)}"
            for name, default in fields
            if (one := getattr(value, name)) != default
        )
        return f"{type(value).__name__}({' '.join(shown)})"
    return "-" if value is None else f"{value:.4g}" if isinstance(value, float) else str(value)


def listed(values):
    """With runs of three or more numbers as 1..6."""
    words, shown = list(enumerate(map(brief, values))), []
    for _, run in groupby(words, lambda pair: int(pair[1]) - pair[0] if _is_number(pair[1]) else pair):
        run = [word for _, word in run]
        shown += [f"{run[0]}..{run[-1]}"] if len(run) > 2 else run
    return " ".join(shown)


def changes(old, new):
    """What turns one value into another, such as `.boxes[3].holder=2`. Positions count from 1."""
    if old == new:
        return []
    parts = None
    if type(old) is type(new):
        if fields := _fields(type(new)):
            parts = [(f".{name}", getattr(old, name), getattr(new, name)) for name, _ in fields]
        elif isinstance(new, tuple) and len(old) == len(new) and _has_parts(new[0]):
            parts = [(f"[{at}]", *pair) for at, pair in enumerate(zip(old, new, strict=True), start=1)]
        elif isinstance(new, dict) and old.keys() == new.keys():
            parts = [(f".{key}", old[key], new[key]) for key in new]
    if parts is None:
        return [f"={brief(new)}"]
    return [path + joined(found) for path, *pair in parts if (found := changes(*pair))]


def joined(found):
    return found[0] if len(found) == 1 else "{" + " ".join(one.removeprefix(".") for one in found) + "}"


def _has_parts(value):
    return isinstance(value, tuple) or _fields(type(value))


def _is_number(word):
    return word.isdecimal() and word == str(int(word))


@cache
def _fields(kind):
    """The names and defaults of a struct's or a dataclass's fields."""
    if issubclass(kind, msgspec.Struct):
        return [(field.name, field.default) for field in msgspec.structs.fields(kind)]
    return (
        [(one.name, one.default) for one in dataclasses.fields(kind)]
        if dataclasses.is_dataclass(kind)
        else []
    )
