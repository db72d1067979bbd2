"""Reads a pasted thread: who said what, and what each person's words come to."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from msgspec import Struct

from bigboard.engine.errors import BadInput
from bigboard.engine.plans import Plans, Step
from bigboard.post.reading import furniture as page
from bigboard.post.reading.asked import Asked, UnclearError
from bigboard.post.reading.markup import bold_in, lines_of, plain_line
from bigboard.post.reading.messages import Message, messages_in
from bigboard.post.reading.quotes import Quotable, own_words
from bigboard.post.reading.reply import in_words, read_reply
from bigboard.studio.model.names import likeness

LONGEST_PASTE = 60_000
_HEADING = re.compile(r"(?P<before>.{0,120}), post (?P<number>\d{1,5})")
_ASKS = re.compile(r", (?:reply (?:in private )?(?:by |when you can)|likewise\. )")


class Reading(Struct, frozen=True):
    seat: int
    name: str
    said: str
    reply: str | None = None
    plan: tuple[Step, ...] = ()
    reads: str = ""
    problem: str | None = None
    """With one, there is nothing to enter."""


@dataclass(frozen=True)
class Thread:
    """What a paste is read against."""

    names: Mapping[int, str]
    """The contestants, by seat."""
    prompts: Mapping[int, Mapping[str, Any]]
    """For each seat that has still to reply, its prompt as a view gives it."""
    plans: Plans = field(default_factory=Plans)
    posts: Sequence[str] = ()
    """The studio's posts so far, as plain text."""

    def asked(self, seat: int, *, may_only_plan: bool = False) -> Asked:
        rivals = [name for other, name in self.names.items() if other != seat]
        return Asked(self.prompts.get(seat, {}), self.plans, rivals, self.names[seat], may_only_plan)

    def read(self, paste: str) -> list[Reading]:
        """One reading for each contestant who says anything in it."""
        quotable, seats = self._quotable(), {likeness(name): seat for seat, name in self.names.items()}
        messages = messages_in(_without_posts(_lines(paste), quotable), self.names.values(), quotable)
        if len(self.prompts) == 1 and not any(one.author for one in messages):
            messages[0].author = self.names[next(iter(self.prompts))]
        first = self._first_new(messages)
        said: dict[int, list[str]] = {}
        old: dict[int, list[str]] = {}
        problems: dict[int, str] = {}
        for number, message in enumerate(messages):
            if (seat := seats.get(likeness(message.author or ""))) is not None:
                try:
                    words = own_words(message.lines, quotable)
                except UnclearError as error:
                    words = "\n".join(message.said)
                    problems |= {seat: str(error)} if number >= first else {}
                if words:
                    (said if number >= first else old).setdefault(seat, []).append(words)
            quotable.add(message.lines)
            quotable.authors.add((message.author or "host").casefold())
        for seat in said.keys() - self.prompts.keys():
            problems[seat] = f"{self.names[seat]} is not being asked."
        for seat in (old.keys() & self.prompts.keys()) - said.keys():
            said[seat], problems[seat] = old[seat][-1:], "This came before the latest post, so it is old."
        authors = {one.author for one in messages if one.author}
        named = sorted({one[1] or one[2] for one in page.NAMED.finditer(paste)} | authors)[:50]
        # With several authors, it is not known whose the bold words are.
        bold = bold_in(paste)[:50] if len(authors) == 1 else []
        asked = {seat: replace(self.asked(seat), bystanders=named, stressed=bold) for seat in said}
        return [_reading(one, "\n".join(said[one]), asked[one], problems.get(one)) for one in sorted(said)]

    def read_own(self, seat: int, text: str) -> Reading:
        """Words that are known to be one person's. They may be a plan alone."""
        try:
            words, problem = own_words(_lines(text), Quotable()), None
        except UnclearError as error:
            words, problem = text, str(error)
        return _reading(seat, words, self.asked(seat, may_only_plan=True), problem)

    def _quotable(self) -> Quotable:
        quotable = Quotable()
        quotable.authors.update(name.casefold() for name in self.names.values())
        quotable.menus.update(self.asked(seat).menu for seat in self.prompts)
        for post in self.posts:
            quotable.add(map(plain_line, post.splitlines()), is_a_post=True)
        return quotable

    def _first_new(self, messages: Sequence[Message]) -> int:
        """Where the replies to the latest post begin. If the paste stops short of it, all are old."""
        posts = [(post, -at) for at, one in enumerate(messages) for post in _posts_in(one)]
        if not posts:
            return 0
        latest, place = max(posts)
        if any("There is a new deadline." not in one for one in self.posts[latest:]):
            return len(messages)
        # A post in someone's own message is above their words only if it opens the message.
        return -place + (not _HEADING.fullmatch(messages[-place].said[0]))


def _reading(seat: int, said: str, asked: Asked, problem: str | None) -> Reading:
    if problem:
        return Reading(seat, asked.name, said, problem=problem)
    try:
        move = read_reply(said, asked)
    except BadInput as error:
        return Reading(seat, asked.name, said, problem=str(error))
    return Reading(seat, asked.name, said, move.reply, move.plan, in_words(move, asked))


def _lines(paste: str) -> list[str]:
    if len(paste) > LONGEST_PASTE:
        raise BadInput(f"That is over {LONGEST_PASTE:,} characters. Paste only what follows the latest post.")
    return lines_of(paste)


def _without_posts(lines: Sequence[str], quotable: Quotable) -> list[str]:
    """Leave only a post's heading, as a line of it such as "Ann: Top card" would pass for a message."""
    kept: list[str] = []
    heading = None
    for line in lines:
        if _HEADING.fullmatch(line) and not line.startswith(">"):
            heading = len(kept)
        elif heading is not None and any(
            page.fits(one, line) for one in (page.PROFILE, page.BUTTONS, page.QUOTE_CLOSES, *page.HEADERS[:1])
        ):
            heading = None
        elif heading is not None and _ASKS.search(line):
            del kept[heading + 1 :]
            quotable.add([kept[heading], line], is_a_post=True)
            heading = None
        kept.append(line)
    return kept


def _posts_in(message: Message) -> list[int]:
    """The numbers of the posts that it holds, and does not merely quote."""
    numbers = []
    for line in message.lines:
        if page.fits(page.QUOTE_OPENS, line):
            break
        if (found := _HEADING.fullmatch(line)) and not line.startswith(">"):
            numbers.append(int(found["number"]))
    return numbers
