"""Moodle's GIFT format: a question's text, with its answers in braces."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from bigboard.questions.importers.drafts import (
    A_RANGE,
    BLANK,
    NO_ANSWER,
    SEVERAL_RIGHT,
    Draft,
    Fields,
    ParsedFile,
    category_fields,
    choice,
    typed,
)
from bigboard.questions.importers.hints_and_results import Hints
from bigboard.questions.importers.html_to_text import as_text, from_html, media_in
from bigboard.questions.importers.limits import LONGEST_FIELD
from bigboard.questions.packs.entry_types import TRUE_FALSE

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

# An escaped character hides as one of Unicode's non-characters until the splitting is done.
_HIDDEN = {escaped: chr(0xFDD0 + n) for n, escaped in enumerate(":#={}~\\n")}
_REVEALED = str.maketrans({hidden: escaped.replace("n", "\n") for escaped, hidden in _HIDDEN.items()})
_SIGNATURE = re.compile(
    r"\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[#}])|^[ \t]*(?:\$CATEGORY:|::.+::)", re.M | re.I
)
_MARK = re.compile(r"\s*\[(html|moodle|plain|markdown)]", re.IGNORECASE)
_ANSWER = re.compile(r"([=~])\s*(?:%(-?\d+(?:\.\d+)?)%)?([^=~#]*)[^=~]*")
_EXACT = re.compile(r"([-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?)(?:\s*:\s*0+(?:\.0*)?)?", re.IGNORECASE)


class _Answer(NamedTuple):
    text: str
    is_right: bool


def recognises(text: str) -> bool:
    return bool(_SIGNATURE.search(text))


def read(text: str, _hints: Hints) -> ParsedFile:
    return ParsedFile("gift", _drafts(text))


def category_in(path: str) -> str:
    name = path.replace("//", "\0").rpartition("/")[2].replace("\0", "/").strip()
    return "" if name == "top" or name.startswith(("$", "Default for")) else name


def without_wildcards(answer: str) -> str:
    """Moodle's * matches anything. The judge has no such mark, and forgives an extra word anyway."""
    return re.sub(r"^\*+|(?<![\\*])\*+$", "", answer).replace("\\*", "*")


def _drafts(text: str) -> Iterator[Draft]:
    category, start, lines = "", 0, list[str]()
    for number, line in enumerate([*map(str.strip, text.split("\n")), ""], start=1):
        if line.upper().startswith("$CATEGORY:"):
            category = category_in(line.partition(":")[2])
        elif line and not line.startswith("//"):
            start = start if lines else number
            lines.append(line)
        elif not line and lines:
            fields, problem = _question("\n".join(lines)[:LONGEST_FIELD])
            yield Draft(start, fields | category_fields(category), problem)
            lines = []


def _question(written: str) -> tuple[Fields, str]:
    written = re.sub(r"\\([:#={}~\\n])", lambda found: _HIDDEN[found[1]], written)
    title = ""
    if written.startswith("::") and "::" in written[2:]:
        title, _, written = written[2:].partition("::")
    before, opened, rest = written.partition("{")
    block, closed, after = rest.partition("}")
    markup = mark[1].lower() if (mark := _MARK.match(before)) else "moodle"
    # The block stands for a gap if words follow it, or a full stop does. Other marks are ignored.
    is_gap = re.search(r"\w", _words(after, markup)) or (after.startswith(".") and before[-1:] == " ")
    stem = f"{before}{BLANK}{after}" if is_gap else before
    text = _words(stem, markup) or _words(title, "plain")
    if not opened and "}" not in before:
        return typed(text), "it has no answers in braces"
    if not closed or "{" in rest:
        return typed(text), "its braces do not make one pair"
    answers, _, feedback = block.partition("####")
    if not (answers := answers.strip()):
        return typed(text), "it is an essay, with no right answer"
    if "=" in answers and "->" in answers and "~" not in answers and not answers.startswith("#"):
        return typed(text), "it is a matching question"
    fields, problem = _with_answers(text, answers, markup)
    fields |= media_in(stem.translate(_REVEALED)) | {"explanation": _words(feedback, markup)}
    return fields, problem


def _with_answers(text: str, block: str, markup: str) -> tuple[Fields, str]:
    if block.startswith("#"):
        numbers = (one.text for one in _answers(block[1:], "plain") if one.is_right)
        exact = [found[1] for found in map(_EXACT.fullmatch, numbers) if found]
        return typed(text, exact), "" if exact else A_RANGE
    answers = _answers(block, markup)
    right = [answer.text for answer in answers if answer.is_right]
    if "~" in block:
        fields = choice(text, right[0] if len(right) == 1 else "", (answer.text for answer in answers))
        is_shared = len(right) > 1 or (not right and re.search(r"~\s*%[1-9]", block))
        return fields, SEVERAL_RIGHT if is_shared else ""
    if (truth := block.partition("#")[0].strip().upper()) in ("T", "TRUE", "F", "FALSE"):
        return {"kind": TRUE_FALSE, "text": text, "answer": str(truth[0] == "T")}, ""
    accepted = list(map(without_wildcards, right))
    return typed(text, accepted), "" if any(accepted) else NO_ANSWER


def _answers(block: str, markup: str) -> list[_Answer]:
    block = block.strip()
    return [
        _Answer(_words(text, markup), float(weight) == 100 if weight else sign == "=")
        for sign, weight, text in _ANSWER.findall(block if block.startswith(("=", "~")) else f"={block}")
    ]


def _words(written: str, markup: str) -> str:
    if mark := _MARK.match(written):
        markup, written = mark[1].lower(), written[mark.end() :]
    text = written.translate(_REVEALED).strip()
    if markup == "markdown":
        return from_html(_markdown().renderInline(text[:LONGEST_FIELD].replace(BLANK, r"\_" * len(BLANK))))
    return from_html(text) if markup == "html" else as_text(text) if markup == "moodle" else text


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt()
