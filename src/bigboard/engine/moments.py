"""What the automatic host can say."""

from collections.abc import Mapping
from string import Formatter
from typing import Any

from bigboard.engine.events import Banner, Cue
from bigboard.engine.ledger import dollars
from bigboard.engine.seats import mention


class _Prompter(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        match format_spec:
            case "@":
                return mention(value)
            case "$":
                return dollars(value)
        return format(value, format_spec)


_PROMPTER = _Prompter()


class Moment:
    """Something that happens in a show, with its cue and several ways to say it.

    Lines are format strings, in which `{who:@}` is a seat's name and `{prize:$}` is money.
    A `headline` puts a banner on the stage, with the facts `who` and `prize` under it.
    """

    def __init__(self, name: str, cue: Cue, *lines: str, headline: str = "") -> None:
        self.name, self.cue, self.lines, self.headline = name, cue, lines, headline

    def line(self, turn: int, facts: Mapping[str, Any]) -> str:
        """Lines are taken in rotation, so none comes twice running."""
        return _PROMPTER.vformat(self.lines[turn % len(self.lines)], (), facts)

    def banner(self, facts: Mapping[str, Any]) -> Banner | None:
        if not self.headline:
            return None
        return Banner(_PROMPTER.vformat(self.headline, (), facts), facts.get("who"), facts.get("prize"))
