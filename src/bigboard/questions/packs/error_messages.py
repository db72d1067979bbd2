"""Says what is wrong with an entry in the words of someone who writes questions."""

import re

import msgspec
from msgspec import inspect

_CALLED = {
    "text": "question",
    "wrong": "wrong choices",
    "accept": "other answers",
    "cents": "price in cents",
    "needs_choices": "needs_choices setting",
}
_ONE_OF = {"wrong": "A wrong choice", "accept": "Another answer", "clues": "A clue"}
_WHERE = re.compile(r"(.*) - at `\$\.(\w+)(\[\d+\])?`", re.DOTALL)


def in_plain_words(error: msgspec.ValidationError, model: type) -> str:
    said = str(error)
    fields = {one.name: one.type for one in inspect.type_info(model).fields}  # type: ignore[attr-defined]
    if found := re.match(r"Object missing required field `(\w+)`", said):
        return f"It has no {_CALLED.get(found[1], found[1])}. Add one."
    if found := re.match(r"Object contains unknown field `(.*)`", said, re.DOTALL):
        return f"It has an unknown field `{found[1][:40]}`. Choose from: {', '.join(fields)}."
    if not (found := _WHERE.match(said)):
        return f"{said[0].upper()}{said[1:]}."
    fault, name, item = found.groups()
    called = _CALLED.get(name, name)
    subject = _ONE_OF[name] if item else f"The {called}"
    if most := re.match(r"Expected `(str|array)` of length <= (\d+)", fault):
        if most[1] == "array":
            return f"It has more than {most[2]} {called}. Take some out."
        return f"{subject} is over {most[2]} characters. Shorten it."
    return f"{subject} should be {_expected(fields[name])}."


def _expected(wanted: inspect.Type) -> str:
    match wanted:
        case inspect.LiteralType(values=values):
            return f"one of: {', '.join(map(str, values))}"
        case inspect.IntType(ge=least, le=most):
            return f"a whole number from {least:,} to {most:,}"
        case inspect.BoolType():
            return "true or false"
    return "text"
