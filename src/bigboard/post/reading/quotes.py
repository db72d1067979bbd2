"""Leaves only a message's own words, where nothing marks the end of a quote, or that there is one."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from bigboard.post.reading import furniture as page
from bigboard.post.reading.asked import UnclearError
from bigboard.post.reading.furniture import fits

LONGEST_QUOTE = 400


class Quotable:
    """Lines that have been said before, by the studio or higher up the thread."""

    def __init__(self) -> None:
        self.authors = {"host"}
        self.menus: set[str] = set()
        """The options of each open prompt, as one line."""
        self._lines: set[str] = set()
        self._pairs: set[tuple[str, str]] = set()
        self._studios: set[str] = set()
        self._studios_pairs: set[tuple[str, str]] = set()

    def add(self, lines: Iterable[str], *, is_a_post: bool = False) -> None:
        keys = [key for line in lines if (key := _key(line))]
        self._lines.update(keys)
        self._pairs.update(pairwise(keys))
        if is_a_post:
            self._studios.update(keys)
            self._studios_pairs.update(pairwise(keys))

    def is_the_studios(self, line: str) -> bool:
        return _key(line) in self._studios

    def ends_a_prompt(self, line: str) -> bool:
        return line.startswith("Example: ") or line.rstrip(".") in self.menus

    def goes_on(self, above: str, line: str) -> bool:
        """Whether a line is still part of a quote. A short one may be their own, and only happen to match."""
        key = _key(line)
        is_known = key in self._lines and (not above or len(key.split()) > 4)
        return is_known or (_key(above), key) in self._pairs

    def without_posts(self, lines: Sequence[str]) -> list[str]:
        """A short line, such as "Top card", is the studio's only beside its neighbour in a post."""
        places = [at for at, line in enumerate(lines) if _key(line)]
        keys = {at: _key(lines[at]) for at in places}
        pairs = [(one, two) for one, two in pairwise(places) if (keys[one], keys[two]) in self._studios_pairs]
        paired = {at for pair in pairs for at in pair}
        long = {at for at in places if keys[at] in self._studios and len(keys[at].split()) > 4}
        return [line for at, line in enumerate(lines) if at not in paired and at not in long]


def own_words(lines: Sequence[str], quotable: Quotable) -> str:
    if any("[/quote" in line.casefold() for line in lines):
        raise UnclearError("It is not clear where a quote begins.")
    own: list[str] = []
    closes = [at for at, line in enumerate(lines) if fits(page.QUOTE_CLOSES, line[-40:])]
    if len(closes) + sum(line.endswith(":") or bool(fits(page.QUOTE_OPENS, line)) for line in lines) > 100:
        raise UnclearError("It has too many quotes to be sure of.")
    at = 0
    while at < len(lines) and not lines[at].startswith(">>>"):
        line, at = lines[at], at + 1
        if opening := page.QUOTE_OPENS.fullmatch(line[: page.LONGEST]):
            closed = next((one + 1 for one in closes if one >= at - 1), None)
            rest = (opening["rest"] or "").strip()
            is_whole = rest and not re.match(rf"(?i)↑|{page.WHEN}$", rest)
            at = closed or (at if is_whole else _end_of_quote(lines, at, quotable))
        elif line.endswith(":") and line[:-1].casefold() in quotable.authors:
            at = _end_of_quote(lines, at, quotable)
        elif at - 1 in closes:
            own.clear()
        elif not line.startswith((">", "For example: ")):
            own.append(line.removesuffix("(edited)").removesuffix("<This message was edited>"))
    return "\n".join(filter(None, quotable.without_posts(own))).strip()


def _end_of_quote(lines: Sequence[str], start: int, quotable: Quotable) -> int:
    rest = [at for at in range(start, min(len(lines), start + LONGEST_QUOTE)) if lines[at]]
    if not rest or lines[rest[0]].startswith(">") or fits(page.QUOTE_OPENS, lines[rest[0]]):
        return start
    if ends := [at for at in rest[:8] if quotable.ends_a_prompt(lines[at])]:
        return ends[-1] + 1
    aboves = ["", *(lines[at] for at in rest)]
    new = next((at for n, at in enumerate(rest) if not quotable.goes_on(aboves[n], lines[at])), None)
    if new is None:
        return rest[-1] + 1
    if new > rest[0]:
        return new
    gap = next((at for at in range(rest[0], rest[-1]) if not lines[at]), None)
    if gap is None and len(rest) > 2:
        raise UnclearError("It is not clear where their quote ends.")
    return gap or rest[0] + 1


def _key(line: str) -> str:
    """A deadline is shown in many ways, so it is left out."""
    line = re.sub(r"(, reply (?:in private )?)by .{1,120}?\. ", r"\1", line, count=1)
    return " ".join(re.findall(r"\w+", line.casefold()))
