"""Takes BBCode and Markdown off a paste, and with them whatever they mark as a quote or a signature."""

import re
import unicodedata

_NESTING = re.compile(r"(?i)\[(/?)(?:quote|sig|signature)\b[^\]\n]{0,200}\]")
_TAG = re.compile(
    r"(?i)\[img[^\]\n]{0,40}\][^\[\n]{0,300}"
    r"|\[/?(?:\*|b|i|u|url|img|color|size|font|center|left|right|list|code|icode|spoiler|ispoiler|user|indent)(?:=[^\]\n]{0,300})?\]"
)
_LINK = re.compile(r"\[([^\[\]\n]{1,100})\]\(http[^()\s]{1,300}\)")
_ADDRESS = re.compile(r"<?https?://\S+")
_EMPHASIS = re.compile(r"\\(?=[^\w\s])|\*+|`+|\|\||(?<!\w)_{1,2}(?=[^\W_])|(?<=[^\W_])_{1,2}(?!\w)")
_BOLD = re.compile(r"(?i)\*\*([^*\n]{1,60})\*\*|\[b\]([^\[\n]{1,60})\[/b\]")
_LINE_MARK = re.compile(r"^(?:#{1,6}|==|[-•]) (?=\S)")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff\u00ad"))


def lines_of(text: str) -> list[str]:
    text = _unquoted(unicodedata.normalize("NFC", text).translate(_INVISIBLE))
    if re.search(r"(?m)^<\w{1,40}> ", text):  # IRC, where a star begins what someone is doing
        text = re.sub(r"(?m)^\* .*", "--", text)
    return [plain_line(line) for line in text.splitlines()]


def bold_in(text: str) -> list[str]:
    return [plain_line(one[1] or one[2]) for one in _BOLD.finditer(_unquoted(text))]


def plain_line(line: str) -> str:
    line = " ".join(line.split())
    line = re.sub(r"(?i)\[/?(?:s|strike)\]", "~~", re.sub(r">!([^!]{1,200})!<", r"\1", line))
    if re.match(r"\*{1,3} \S+ (?:has|is|was|sets)\b", line):  # what IRC says of someone
        return "--"
    line = _ADDRESS.sub("", _LINK.sub(r"\1", _TAG.sub("", line.translate(_INVISIBLE))))
    return _LINE_MARK.sub("", " ".join(_EMPHASIS.sub("", line).split()))


def _unquoted(text: str) -> str:
    """A quote that is never closed runs to the end. One that was never opened is left, to be refused."""
    kept, depth, at = [], 0, 0
    for tag in _NESTING.finditer(text):
        if not depth:
            kept.append(text[at : tag.end() if tag[1] else tag.start()])
        depth, at = max(depth + (-1 if tag[1] else 1), 0), tag.end()
    return "\n".join([*kept, "" if depth else text[at:]])
