"""What the automatic host can say."""

from collections.abc import Callable, Mapping
from functools import cache
from string import Formatter
from typing import Any

from bigboard.engine.events import AMENDMENT, CHECKPOINT, CURTAIN, OPENING, RETAKE, Banner, Cue
from bigboard.engine.ledger import dollars
from bigboard.engine.seats import mention

_FORMATTER = Formatter()
_SPECIAL: dict[str | None, Callable[[Any], str]] = {"@": mention, "$": dollars}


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

    Lines are format strings, in which `{who:@}` is a seat's name and `{prize:$}` is money.
    A `headline` puts a banner on the stage, with the facts `who` and `prize` under it.
    """

    def __init__(self, name: str, cue: Cue, *lines: str, headline: str = "") -> None:
        if name in (OPENING, CHECKPOINT, RETAKE, AMENDMENT) or (name == CURTAIN and cue is not Cue.CURTAIN):
            raise ValueError(f"The engine uses the name {name!r} in logs. Give this moment another.")
        self.name, self.cue, self.lines, self.headline = name, cue, lines, headline

    def line(self, turn: int, facts: Mapping[str, Any]) -> str:
        """Lines are taken in rotation, so none comes twice running."""
        return _filled_in(self.lines[turn % len(self.lines)], facts)

    def banner(self, facts: Mapping[str, Any]) -> Banner | None:
        if not self.headline:
            return None
        return Banner(_filled_in(self.headline, facts), facts.get("who"), facts.get("prize"))
