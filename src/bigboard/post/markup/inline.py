"""Writes one line of a post in a dialect."""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from enum import StrEnum
from itertools import groupby
from urllib.parse import quote

from bigboard.post.markup.blocks import Bold, Code, Line, Link, Span, When
from bigboard.post.markup.escaping import GAP, inert, inert_markdown, inert_start, one_line


class Dialect(StrEnum):
    BBCODE = "bbcode"
    MARKDOWN = "markdown"
    DISCORD = "discord"
    TEXT = "text"


def write_line(line: Line, dialect: Dialect) -> str:
    spans = list(_joined(part for span in line for part in _spelled(span, dialect)))
    markdown = dialect in (Dialect.MARKDOWN, Dialect.DISCORD)
    parts = [_markdown(span, dialect) if markdown else _forum(span, dialect) for span in spans]
    written = _knit(parts) if markdown else "".join(parts)
    return inert_start(written.strip())


def _spelled(span: Span, dialect: Dialect) -> Iterator[Span]:
    """Puts into words what the dialect has no mark for."""
    match span:
        case When(at, url) if dialect is not Dialect.DISCORD:
            time = datetime.fromtimestamp(int(at), UTC)
            yield f"{time:%a} {time.day} {time:%b %Y, %H:%M} UTC"
            if url:
                yield from (" (", *_spelled(Link("in your time zone", url), dialect), ")")
        case Link(text, url) if dialect is Dialect.TEXT and text != url:
            yield from (f"{text} ", Link(url, url))
        case Bold(text) if dialect is Dialect.TEXT or not one_line(text).strip():
            yield text
        case "" | Code(""):
            pass
        case _:
            yield span


def _joined(spans: Iterable[Span]) -> Iterator[Span]:
    """Joins neighbours of a kind, so that two harmless halves are escaped as the whole they make."""
    for kind, run in groupby((span for span in spans if span != ""), type):
        if kind in (Link, When):
            yield from run
            continue
        text = one_line("".join(span.text if isinstance(span, Bold | Code) else str(span) for span in run))
        yield Bold(text) if kind is Bold else Code(text) if kind is Code else text


def _address(url: str) -> str:
    """Brackets would end the link early, except those around an IPv6 host."""
    return re.sub(r"^(\w+://)%5B(.*?)%5D", r"\1[\2]", quote(url, safe="%/:?#@&=+,;"))


def _forum(span: Span, dialect: Dialect) -> str:
    """BBCode, or plain text, in which only code and bare addresses are left."""
    plain = dialect is Dialect.TEXT
    match span:
        case Bold(text):
            return f"[b]{inert(text)}[/b]"
        case Code(text):
            return text if plain else f"[code]{text}[/code]"
        case Link(text, url):
            return f"<{_address(url)}>" if plain else f"[url={_address(url)}]{inert(one_line(text))}[/url]"
    return inert(str(span))


def _markdown(span: Span, dialect: Dialect) -> str:
    match span:
        case Bold(text):
            # Emphasis cannot begin or end with a space.
            return text.replace(text.strip(), f"**{inert_markdown(text.strip())}**", 1)
        case Code(text):
            return f"`{text}`"
        case Link(text, url) if text == url:
            return f"<{_address(url)}>"
        case Link(text, url):
            # Angle brackets keep Discord from adding a preview.
            target = f"<{_address(url)}>" if dialect is Dialect.DISCORD else _address(url)
            return f"[{inert_markdown(one_line(text))}]({target})"
        case When(at):
            return f"<t:{int(at)}:F> (<t:{int(at)}:R>)"
    return inert_markdown(span)


def _knit(parts: list[str]) -> str:
    """Joins written spans, where Markdown would read a mark differently for what stands next to it."""
    line = ""
    for part in parts:
        if line.endswith("!") and part.startswith("["):
            line += GAP  # or the link would be a picture
        elif part.startswith("**") and not part[2].isalnum() and _is_wordlike(line[-1:]):
            part = f"**{GAP}{part[2:]}"
        elif line.endswith("**") and not line[-3].isalnum() and _is_wordlike(part[:1]):
            line = f"{line[:-2]}{GAP}**"
        line += part
    return line


def _is_wordlike(character: str) -> bool:
    return character.isalnum() or not character.isascii()
