"""Writes a post's blocks for a forum, a chat server or a terminal."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bigboard.post.markup.blocks import Block, Bold, Bullets, Code, Heading, Line, Paragraph, Span, Speech
from bigboard.post.markup.inline import Dialect, write_line

__all__ = ["DISCORD_LIMIT", "Dialect", "write"]

DISCORD_LIMIT = 2000
_WORD = re.compile(r"\S{1,100}\s?|\s")


@dataclass(frozen=True)
class _Row:
    line: Line
    mark: str = ""
    above: str = "\n"
    """What parts it from the row before."""
    leads: bool = False
    """It introduces the next row, so a message should not end on it."""

    def written(self, dialect: Dialect) -> str:
        return self.mark + write_line(self.line, dialect)


def write(blocks: Sequence[Block], dialect: Dialect) -> list[str]:
    """One text, except that Discord gets as many messages as it takes."""
    if dialect is Dialect.DISCORD:
        return _messages(blocks)
    if dialect is Dialect.BBCODE:
        return ["\n\n".join(filter(None, map(_bbcode, blocks)))]
    return [_text([row for block in blocks for row in _rows(block, dialect)], dialect).lstrip("\n")]


def _bbcode(block: Block) -> str:
    """Only tags that phpBB, XenForo, vBulletin and SMF share. They disagree about `size`."""

    def written(*lines: Line) -> list[str]:
        return [text for line in lines if (text := write_line(line, Dialect.BBCODE))]

    match block:
        case Heading(text):
            return "".join(f"[b][u]{line}[/u][/b]" for line in written([text]))
        case Paragraph(line):
            return "".join(written(line))
        case Speech(lines):
            said = "\n".join(written(*lines))
            return said and f"[quote]{said}[/quote]"
        case Bullets(lines, lead):
            items = [f"[*]{line}" for line in written(*lines)]
            return "\n".join([*written(lead), *(["[list]", *items, "[/list]"] if items else [])])


def _rows(block: Block, dialect: Dialect) -> list[_Row]:
    # Markdown runs lines together, and older kinds of it need a blank line above a list.
    strict = dialect is Dialect.MARKDOWN
    match block:
        case Heading(text):
            rows = [_Row([text], "== " if dialect is Dialect.TEXT else "## ", leads=True)]
        case Paragraph(line):
            rows = [_Row(line)]
        case Speech(lines):
            mark = "  " if dialect is Dialect.TEXT else "> "
            rows = [_Row(line, mark, "  \n" if strict else "\n") for line in lines]
        case Bullets(lines, lead):
            items = [_Row(line, "- ", "\n\n" if strict and not n else "\n") for n, line in enumerate(lines)]
            rows = [_Row(lead, leads=bool(items)), *items]
    rows = [row for row in rows if write_line(row.line, dialect)]
    return [replace(row, above="\n\n") for row in rows[:1]] + rows[1:]


def _text(rows: Sequence[_Row], dialect: Dialect = Dialect.DISCORD) -> str:
    return "".join(row.above + row.written(dialect) for row in rows)


def _fits(text: str) -> bool:
    """Discord's API counts code points. UTF-16 units, as a browser counts, are never fewer."""
    return len(text.lstrip("\n").encode("utf-16-le")) // 2 <= DISCORD_LIMIT


def _messages(blocks: Sequence[Block]) -> list[str]:
    messages = [""]
    for section in _sections(blocks):
        whole = _text(section)
        for piece in [whole] if _fits(whole) else _pieces(section):
            if _fits(messages[-1] + piece):
                messages[-1] += piece
            else:
                messages.append(piece)
    return [message.lstrip("\n") for message in messages if message]


def _sections(blocks: Sequence[Block]) -> Iterator[list[_Row]]:
    """Each block, with the headings above it."""
    section: list[_Row] = []
    for block in blocks:
        section += _rows(block, Dialect.DISCORD)
        if section and not section[-1].leads:
            yield section
            section = []
    yield section


def _pieces(section: list[_Row]) -> Iterator[str]:
    """A section that is too long, a row at a time, each with whatever leads to it."""
    held = ""
    for row in section:
        words = [word for span in row.line for word in _words(span)]
        while not _fits(held + _text([row])):
            count = _how_many_fit(held, row, words)
            if not count and not held:
                raise ValueError("A link is too long for a Discord message. Use a shorter address.")
            yield held + (_text([replace(row, line=words[:count])]) if count else "")
            held, words = "", words[count:]
            row = replace(row, line=words, above="\n")
        held += _text([row])
        if not row.leads:
            yield held
            held = ""
    yield held


def _how_many_fit(held: str, row: _Row, words: list[Span]) -> int:
    def overflows(count: int) -> bool:
        return not _fits(held + _text([replace(row, line=words[:count])]))

    return bisect_right(range(1, len(words)), False, key=overflows)


def _words(span: Span) -> list[Span]:
    """A word too long to be one is cut as well."""
    if isinstance(span, Bold | Code):
        return [replace(span, text=word) for word in _WORD.findall(span.text)]
    return _WORD.findall(span) if isinstance(span, str) else [span]
