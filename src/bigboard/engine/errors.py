"""The ways in which Big Board says no. Each message names the cause and the fix."""

from collections.abc import Iterable
from difflib import get_close_matches


class Refusal(Exception):
    """A request that was turned down and changed nothing. The message is fit to show to a person."""


class BadInput(Refusal):
    """A name, setting, file or reply that is not allowed."""


class WrongTime(Refusal):
    """Something that would have been fine earlier, or will be later."""


class NotYours(Refusal):
    """Something that another person may do, but not this one."""


def unknown(kind: str, name: str, known: Iterable[str]) -> BadInput:
    """Refuse a name, and offer the nearest real one or else all of them."""
    names = list(known)
    if near := get_close_matches(name.lower(), names, n=1):
        fix = f"Did you mean {near[0]!r}?"
    else:
        fix = f"Choose from: {', '.join(names)}." if names else "Leave it out."
    return BadInput(f"There is no {kind} {name[:40]!r}. {fix}")
