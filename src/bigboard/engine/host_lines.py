"""What the automatic host can say."""

import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from itertools import chain, product
from random import Random
from string import Formatter
from typing import Any

from bigboard.engine.events import AMENDMENT, CHECKPOINT, CURTAIN, OPENING, RETAKE, Banner, Cue
from bigboard.engine.ledger import dollars
from bigboard.engine.seats import mention

_FORMATTER = Formatter()
_ALTERNATIVES = re.compile(r"\[([^\[\]]*\|[^\[\]]*)\]")
_TAKES_AN = re.compile(r"(?i)[aeio]|u(?!ni|se|ku)|hour|X\b|\W?(8|1[18]((,\d{3})*)(?!\d))")


def _with_its_article(thing: object) -> str:
    return f"{'an' if _TAKES_AN.match(str(thing)) else 'a'} {thing}"


_SPECIAL: dict[str | None, Callable[[Any], str]] = {"@": mention, "$": dollars, "a": _with_its_article}


@cache
def _wordings(lines: tuple[str, ...]) -> tuple[str, ...]:
    """Every way to say it, with each "[one|another]" spelled out."""
    each = (_ALTERNATIVES.split(line) for line in lines)
    ways = (product(*(one.split("|") if n % 2 else [one] for n, one in enumerate(parts))) for parts in each)
    return tuple(dict.fromkeys(" ".join("".join(way).split()) for way in chain(*ways)))


@lru_cache(maxsize=4096)
def _in_order(lines: tuple[str, ...], variety: int) -> list[str]:
    return Random(f"{variety} {lines[0]}").sample(wordings := _wordings(lines), len(wordings))


@cache
def _pieces(line: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(_FORMATTER.parse(line))


def _filled_in(line: str, facts: Mapping[str, Any]) -> str:
    said = ""
    for words, fact, style, _ in _pieces(line):
        said += words
        if fact:
            value = facts[fact] if fact in facts else _FORMATTER.get_field(fact, (), facts)[0]
            said += _SPECIAL[style](value) if style in _SPECIAL else format(value, style or "")
    return said


class Moment:
    """Something that happens in a show, with its cue and several ways to say it.

    Lines are format strings, in which `{who:@}` is a seat's name, `{prize:$}` is money and `{total:a}` is
    "a 7" or "an 8". "[Right|Quite so]!" stands for two lines.
    A `headline` puts a banner on the stage, with the facts `who` and `prize` under it.
    """

    def __init__(self, name: str, cue: Cue, *lines: str, headline: str = "") -> None:
        if name in (OPENING, CHECKPOINT, RETAKE, AMENDMENT) or (name == CURTAIN and cue is not Cue.CURTAIN):
            raise ValueError(f"The engine uses the name {name!r} in logs. Give this moment another.")
        self.name, self.cue, self.lines, self.headline = name, cue, lines, headline

    @property
    def wordings(self) -> tuple[str, ...]:
        return _wordings(self.lines)

    def line(self, turn: int, facts: Mapping[str, Any], variety: int = 0) -> str:
        """`variety` shuffles the wordings, and none comes again until all have had their turn."""
        order = _in_order(self.lines, variety)
        return _filled_in(order[turn % len(order)], facts)

    def banner(self, facts: Mapping[str, Any]) -> Banner | None:
        if not self.headline:
            return None
        return Banner(_filled_in(self.headline, facts), facts.get("who"), facts.get("prize"))
