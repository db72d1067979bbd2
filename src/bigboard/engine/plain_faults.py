"""Says what pydantic found wrong with a value, in words for someone who has typed it."""

from collections.abc import Mapping
from typing import Any

_WANTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "true or false",
    "string": "text",
    "list": "a list",
    "tuple": "a list",
    "dict": "a set of names and values",
    "model": "a set of names and values",
    "base64": "in base64",
}
_LIMITS = {
    "greater_than": "more than {gt}",
    "greater_than_equal": "at least {ge}",
    "less_than": "less than {lt}",
    "less_than_equal": "at most {le}",
    "string_too_long": "at most {max_length} characters long",
    "string_too_short": "filled in",
    "too_long": "a list of at most {max_length}",
    "too_short": "a list of at least {min_length}",
    "enum": "one of {expected}",
    "literal_error": "one of {expected}",
}


def what_is_wrong(fault: Mapping[str, Any]) -> str:
    """It follows the name of a field, as in "strikes should be at most 6"."""
    kind, limits = fault["type"], {name: _plain(limit) for name, limit in fault.get("ctx", {}).items()}
    if kind == "missing":
        return "should be complete" if isinstance(fault["loc"][-1], int) else "is missing"
    if wanted := _LIMITS.get(kind, "").format_map(limits) or _WANTED.get(kind.partition("_")[0]):
        return f"should be {wanted}"
    said: str = fault["msg"].removeprefix("Value error, ")
    return (
        said.removeprefix("it ") if said.startswith("it ") else f"is not right: {said[:1].lower()}{said[1:]}"
    )


def _plain(limit: object) -> str:
    return f"{limit:,.10g}" if isinstance(limit, int | float) else str(limit)
