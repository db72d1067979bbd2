"""What a reader sees of a post, by libraries that know nothing of how it was written."""

import re
from html import escape, unescape

import bbcode
from markdown_it import MarkdownIt

from bigboard.post.markup.dialects import Dialect

_BBCODE = bbcode.Parser()
_BBCODE.REPLACE_COSMETIC = ()  # its own typography, such as a dash for "--"
_MARKDOWN = MarkdownIt("gfm-like")
_DISCORD = MarkdownIt("gfm-like", {"breaks": True})
_TAG = re.compile(r"</?(\w+)[^>]*>")
_BREAKS = {"blockquote", "br", "h2", "li", "p", "ul"}


def rendered(text: str, dialect: Dialect) -> str:
    """As HTML. Discord's timestamps become `time` elements that hold UNIX:STYLE."""
    match dialect:
        case Dialect.BBCODE:
            return _BBCODE.format(text)
        case Dialect.MARKDOWN:
            return _MARKDOWN.render(text)
        case Dialect.DISCORD:
            return re.sub(r"&lt;t:(\d+:\w)&gt;", r"<time>\1</time>", _DISCORD.render(text))
    return escape(text)


def visible(html: str) -> str:
    """The text, a line for each line on the screen, with no blank lines or zero-width spaces."""
    text = unescape(_TAG.sub(lambda tag: "\n" * (tag[1] in _BREAKS), html)).replace("\u200b", "")
    return "\n".join(" ".join(line.split()) for line in text.split("\n") if line.strip())


def tags(html: str) -> set[str]:
    return set(_TAG.findall(html))
