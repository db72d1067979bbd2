"""Splits a paste into messages, and finds who wrote each."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from bigboard.post.reading import furniture as page
from bigboard.post.reading import vocabulary
from bigboard.post.reading.furniture import fits
from bigboard.post.reading.quotes import Quotable
from bigboard.post.reading.vocabulary import plain
from bigboard.studio.model.names import likeness

_LABEL = vocabulary.any_of(r"""
    answers?|codes?|buzz\w*|update|note|[qa]\d*|question|round|categor(?:y|ies)|box(?:es)?|letters|numbers
    key|car|cut|suit|predict(?:ion)?|buy|major|prize|grocer(?:y|ies)|pieces?|word|phrase|if|and|then
    correction|are|\d+|[a-z]|[.,?]|freeze|pass|stop|always|ans|high|low|odds|strategy|orders?|rules?
""")
"""Before a colon, these make a label and not a name."""
_GOES_ON = (vocabulary.UNDO, vocabulary.TAKING_BACK, vocabulary.IF, vocabulary.THEN)


@dataclass
class Message:
    author: str | None
    """None where the paste does not say."""
    lines: list[str] = field(default_factory=list)
    is_chat: bool = False
    """It began on its author's line."""

    @property
    def said(self) -> list[str]:
        return [line for line in self.lines if line]


def messages_in(lines: Sequence[str], names: Collection[str], quotable: Quotable) -> list[Message]:
    """Authors who are not among `names` are found too, or their words would pass for a contestant's."""
    return _Splitter(lines, names, quotable).split()


class _Splitter:
    def __init__(self, lines: Sequence[str], names: Collection[str], quotable: Quotable) -> None:
        self._quotable = quotable
        self._known = set(map(likeness, names))
        self._lines: list[tuple[str, bool]] = []
        """Each with whether a blank line is above it."""
        for above, line in zip(["", *lines], lines, strict=False):
            if self._lines and line and fits(page.BARE_COUNT, self._lines[-1][0].rstrip(":")):
                self._lines[-1] = (f"{self._lines[-1][0].rstrip(':')}: {line[:40]}", False)
            elif line and not fits(page.NOISE, line):
                self._lines.append((line, not above))
        # Each post of a phpBB page ends in a link called "Top", which is also a move.
        self._has_top_links = any(fits(page.HEADERS[0], one) or page.PHPBB_DATE.search(one) for one in lines)
        self._is_bare = not any(
            fits(page.STAMP, line) or fits(page.PROFILE, line) or self._header(line)
            for line, _ in self._lines[:12]
        )
        """Authors are given by name alone."""
        self._is_numbered = any(fits(page.PROFILE, line) for line, _ in self._lines)
        """It is from a forum, which numbers its posts."""
        self._messages = [Message(None)]
        self._is_over = False

    def split(self) -> list[Message]:
        for at, (line, is_apart) in enumerate(self._lines):
            last = self._messages[-1]
            if self._is_a_top_link(at) or fits(page.SIGNATURE, line):
                self._is_over = True
            elif author := self._own_header(at):
                self._open(Message(author))
            elif fits(page.QUOTE_OPENS, line) and not self._chat_line(line, loosely=False):
                self._add(line, is_apart=is_apart)
            elif author := self._signer(at):
                last.author = author
            elif self._is_furniture(at):
                self._pass_furniture(line)
            elif chat := self._chat_line(line, loosely=last.is_chat or last.author is None):
                self._open(chat)
            elif author := self._author(at):
                self._open_below(author, at)
            else:
                self._add_text(at)
        return self._messages

    def _add_text(self, at: int) -> None:
        line, is_apart = self._lines[at]
        if fits(page.CHAT_NOTICE, line):
            self._is_over = True
        elif not self._is_a_title(at):
            self._add(line, is_apart=is_apart)

    def _line(self, at: int) -> str:
        return self._lines[at][0] if 0 <= at < len(self._lines) else ""

    def _own_header(self, at: int) -> str | None:
        """As in "Ann wrote:", where the paste opens so and no quote is marked below."""
        first, found = (fits(page.OWN_HEADER, self._line(one)) for one in (0, at))
        if not (first and found and likeness(first["name"]) in self._known):
            return None
        is_a_quote = self._line(at + 1).startswith(">") or (at and not self._messages[-1].lines)
        return None if is_a_quote else str(found["name"])

    def _signer(self, at: int) -> str | None:
        """A name below a letter tells who wrote it, if no header did."""
        last, found = self._messages[-1], fits(page.SIGN_OFF, self._line(at))
        if not (found and last.lines and last.author is None and likeness(found["name"]) in self._known):
            return None
        below = next((line for line, _ in self._lines[at + 1 : at + 30] if not line.startswith(">")), "--")
        is_the_end = fits(page.SIGNATURE, below) or re.match(r"P\.?S\b|On .*@", below)
        is_a_letter = any(one.endswith((",", "regards")) for one in (*last.lines[:2], last.lines[-1]))
        return str(found["name"]) if is_the_end or is_a_letter else None

    def _open(self, message: Message) -> None:
        message.author = message.author and page.AROUND_A_NAME.sub("", message.author)
        self._messages.append(message)
        self._is_over = False

    def _open_below(self, author: str, at: int) -> None:
        last = self._messages[-1]
        is_an_avatar = self._line(at) == author and last.lines[-1:] == [author[0].upper()]
        if is_an_avatar and len(last.said) > 1:
            last.lines.pop()
        is_quoted = re.search("(?i)(?:original|forwarded) message", self._line(at - 1))
        self._open(Message("" if is_quoted else author))

    def _add(self, line: str, *, is_apart: bool) -> None:
        last = self._messages[-1]
        # An edit may stand below a rule, where a signature would.
        if self._is_over and not re.match(r"(?i)(?:edit|eta|correction|update|p\.?s)\b", line):
            self._open(Message("", is_chat=last.is_chat or last.author is None))
        self._is_over = False
        self._messages[-1].lines += [""] * is_apart + [line]

    def _is_a_top_link(self, at: int) -> bool:
        """The last "Top" before the next post."""
        if not (self._has_top_links and self._line(at) == "Top"):
            return False
        for below in map(self._line, range(at + 1, at + 40)):
            if below == "Top":
                return False
            if fits(page.PROFILE, below) or fits(page.STAMP, below) or self._header(below):
                break
        return True

    def _is_furniture(self, at: int) -> bool:
        line, last = self._line(at), self._messages[-1]
        if any(fits(one, line) for one in (page.PROFILE, page.STAMP, page.BUTTONS)):
            return True
        if fits(page.POST_NUMBER, line):
            # "#7" is a post's number beside a date or a profile, and elsewhere a pick.
            is_a_body = last.author and not last.lines
            near = [at + 1] if is_a_body and not self._is_numbered else [at - 1, at + 1, at + 2]
            heads = (page.STAMP, page.PROFILE, page.POST_NUMBER)
            return any(fits(head, self._line(one)) for one in near for head in heads)
        if not (line.isdecimal() and last.lines):
            return bool(last.lines and fits(page.REACTIONS, line))
        is_a_reaction = re.fullmatch(r":\w+:|[^\w\s]{1,4}", last.lines[-1])
        return bool(is_a_reaction or fits(page.BUTTONS, self._line(at + 1)))

    def _pass_furniture(self, line: str) -> None:
        """It ends a message, in case the next one's author is missed."""
        last = self._messages[-1]
        is_same_author = re.fullmatch(r"\[?\d\d?:\d\d(?: ?[AP]M)?\]?|\d+", line) or line == "Quote"
        goes_on = is_same_author or fits(page.REACTIONS, line)
        self._is_over = self._is_over or bool(last.lines and last.author is not None and not goes_on)

    def _chat_line(self, line: str, *, loosely: bool) -> Message | None:
        start, rest = line[: page.LONGEST], line[page.LONGEST :]
        found = next(filter(None, (one.fullmatch(start) for one in page.CHAT_LINES)), None)
        if not found and (loosely or self._is_over) and not self._header(line):
            found = page.NAME_FIRST.fullmatch(start)
            found = found if found and self._is_a_speaker(found["name"], line) else None
        return found and Message(found["name"], [(found["text"] or "") + rest], is_chat=True)

    def _is_a_speaker(self, name: str, line: str) -> bool:
        if likeness(name.lstrip("@")) in self._known or name.casefold() == "host":
            return True
        is_a_label = not _LABEL.sub("", vocabulary.FILLER.sub("", plain(name)))
        is_talk = len(name.split()) > 3 or re.search(r"[!?;,>]|\d\.|^[A-Z]\S* [a-z]+$", name)
        goes_on = any(one.search(plain(name)) for one in _GOES_ON)
        return not (is_a_label or is_talk or goes_on or self._quotable.is_the_studios(line))

    def _header(self, line: str) -> str | None:
        found = next(filter(None, (fits(one, line) for one in page.HEADERS)), None)
        if not (found and self._may_be_a_name(name := found["name"].rstrip(", "))):
            return None
        # E-mail gives a full name, where the studio may have only the first.
        is_full = line.startswith("From: ") and likeness(name) not in self._known
        return str(name.split()[0] if is_full and likeness(name.split()[0]) in self._known else name)

    def _author(self, at: int) -> str | None:
        line, last = self._line(at).removeprefix("u/"), self._messages[-1]
        if author := self._header(line):
            return author
        if likeness(line) in self._known:
            return line
        has_only_quoted = all(one.startswith(">") for one in last.lines[:50] if one)
        is_first = last.author and not self._is_over and has_only_quoted
        if is_first or not self._may_be_a_name(line):
            return None
        below = self._line(at + 1)
        if fits(page.PROFILE, below):
            return line
        if fits(page.STAMP, below):
            # A chat dates someone's second message, and vBulletin dates a post above its author's name.
            is_a_second = below.startswith("[") or (line.islower() and re.fullmatch(r"[\d:]+", below))
            is_numbered = re.search(r"#\d", below + self._line(at + 2))
            is_above = is_numbered and any(fits(page.PROFILE, self._line(at + n)) for n in (3, 4))
            return None if is_a_second or (is_above and not self._is_over) else line
        is_lone = re.fullmatch(r"[A-Z][\w.-]+", line) and not vocabulary.FILLER.fullmatch(plain(line))
        is_a_paragraph = self._lines[at][1] and below and not self._lines[at + 1][1]
        return line if is_lone and is_a_paragraph and last.author and self._is_bare else None

    def _may_be_a_name(self, text: str) -> bool:
        is_short = 1 < len(text) <= 40 and len(text.split()) <= 3
        is_plain = is_short and not re.search(r"(?<!\S)\d+(?!\S)|[!?,;:>]|(?:\.| at| by| until)$", text)
        return likeness(text) in self._known or is_plain

    def _is_a_title(self, at: int) -> bool:
        """Someone's own title or full name, between their name and the rest of their profile."""
        last, below = self._messages[-1], self._line(at + 1)
        is_below_name = at and likeness(self._line(at - 1)) == likeness(last.author or "")
        is_dated = is_below_name and fits(page.STAMP, below)
        return bool(last.author and not last.lines and (fits(page.PROFILE, below) or is_dated))
