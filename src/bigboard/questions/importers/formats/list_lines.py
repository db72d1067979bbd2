"""Tells from its label what each line of a typed list is: a question, an option, an answer and so on."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from bigboard.questions.importers.sheets.column import ASKS, ENDS_ASKING

_LONGEST = 2000
_ANSWER = r"(?:(?:the )?(?:correct|right) )?(?:answer|ans)"
_THEN = r"\s*(?:[:\uff1a=]|[-–—.)]\s)\s*"
_MARKS = [
    ("key", r"(?:\w+ ){,3}(?:answers|answer key|solutions)\W*$"),
    ("text", rf"(?:q|question)[ .#]*(?P<label>\d*)(?:{_THEN}|(?<=\d)\.?(?:\s+|$))"),
    ("text", r"\(?(?P<label>\d{1,3})(?:[.)](?!\d|$)|\t|: )\s*"),
    ("answer", rf"(?:{_ANSWER}|correct(?: option)?|solution|a(?=\d))(?: ?\d+)?(?: is)?{_THEN}"),
    ("answer", r"(?:→|[-=]>)\s*"),
    ("explanation", rf"(?:explanation|fun fact){_THEN}"),
    ("category", rf"(?:category|topic){_THEN}"),
    ("difficulty", rf"(?:difficulty|level){_THEN}"),
    ("heading", r"#+ (?:round \w+\W*)?|round \w+(?:\s*[-–—:.]\s*|$)"),
    ("option", r"(?P<tick>\*?)\(?(?P<label>[a-h])(?:[):]|\.(?!\S\.)| [-–] )\s*"),
    ("option", r"[-•*◦]+\s+(?:\[ ]\s*)?"),
]
_Marks = list[tuple[str, re.Pattern[str]]]
_MAY_HOLD = {"heading": ("key", "text", "answer"), "answer": ("answer",)}
"""A label may follow another, as in `## Answers`, and then the second one counts."""
_OWN_WORD = re.compile(r"([^\W\d]+(?: [^\W\d]+){,2})(?: ?\d+(?:\s*[.):]|$)|\s*[:\uff1a])")
_EMPHASIS = re.compile(r"\*\*|</?b>")
_BOLD = re.compile(r"(?:\*\*|<b>).*(?:\*\*|</b>)$")
_ANSWER_WITHIN = re.compile(rf"(?<=\S)\s+\(?(?={_ANSWER}\s*:)|(?<=\?)\s+(?=A:)", re.IGNORECASE)
_OPTIONS_WITHIN = re.compile(r"(?:^|\s)\(?a[.)]\s.*\s\(?b[.)]\s", re.IGNORECASE)


class Line(NamedTuple):
    number: int
    role: str
    """A column's role; `option`; `heading`; `key`, which heads the answers; or nothing."""
    label: str
    """Its number or letter."""
    text: str
    """Without the label, which `whole` has."""
    follows_gap: bool
    whole: str


def lines_of(text: str) -> Iterator[Line]:
    text = unicodedata.normalize("NFC", text).replace("\xa0", " ")
    marks, gap, options = _marks_in(text), True, 0
    last = Line(0, "", "", "", True, "")
    for number, written in enumerate(text.split("\n"), start=1):
        if not (written := written[:_LONGEST].strip()).strip("-=_*"):
            gap = True
            continue
        for part in (parts := _parts(_EMPHASIS.sub("", written).strip())):
            line = Line(number, *_marked(part, marks), gap, part)
            if _is_numbered_option(line, last, options):
                line = line._replace(role="option")
            elif line.role == "option" and _is_an_initial(line, options):
                unmarked = Line(number, "", "", part, gap, part)
                line = line._replace(role="answer") if part.startswith("A:") else unmarked
            if line.role == "option" and not parts[1:] and _BOLD.search(written):
                line = line._replace(text=f"{line.text}*")
            last, gap, options = line, False, options + 1 if line.role == "option" else 0
            yield line


def _marks_in(text: str) -> _Marks:
    """Besides the English labels, the words that this list keeps putting before its questions and answers."""
    marks = [(role, re.compile(pattern, re.IGNORECASE)) for role, pattern in _MARKS]
    lines = [line for line in map(str.strip, _EMPHASIS.sub("", text[:20_000]).split("\n")) if line]
    seen: dict[str, Counter[str]] = {"text": Counter(), "answer": Counter()}
    for before, line, after in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
        role, word = _marked(line, marks)[0], found[1] if (found := _OWN_WORD.match(line)) else ""
        if role == "answer" and line[0].isalpha():
            seen[role][""] += 1
        elif found and not role and ENDS_ASKING.search(after if found.end() == len(line) else line):
            seen["text"][word] += 1
        elif found and not role and (ENDS_ASKING.search(before) or _marked(before, marks)[0] == "option"):
            seen["answer"][word] += 1
    for role, words in seen.items():
        for word, count in words.most_common(1):
            if word and count > max(1, len(lines) / 20):
                marks.append((role, re.compile(rf"{word} ?(?P<label>\d*)(?:{_THEN}|(?<=\d)$)")))
    return marks


def _is_numbered_option(line: Line, last: Line, options: int) -> bool:
    is_next = line.role == "text" and line.label == str(options + 1) and not line.whole[0].isalpha()
    goes_on = last.label.isdigit() and not line.follows_gap if options else ENDS_ASKING.search(last.text)
    return bool(is_next and goes_on and not ASKS.search(line.text))


def _is_an_initial(line: Line, options: int) -> bool:
    """Letters go in order, so `C. S. Lewis` is no option, nor is `A. Lincoln wrote what?`."""
    asks = line.follows_gap and ENDS_ASKING.search(line.text)
    return bool(line.label and (line.label.lower() != chr(97 + options) or asks))


def _parts(line: str) -> list[str]:
    """A question may have its options and its answer on the same line."""
    start, *answer = _ANSWER_WITHIN.split(line, maxsplit=1)
    if answer and len(start) < 12 and not ENDS_ASKING.search(start):  # as in `Correct answer:`
        start, answer = line, []
    if answer and answer[0].count(")") > answer[0].count("(") and line[len(start) :].lstrip().startswith("("):
        answer = [answer[0].removesuffix(")")]
    several = re.split(r"\s+(?=\(?[a-fA-F][.)]\s)", start) if _OPTIONS_WITHIN.search(start) else [start]
    return several + answer


def _marked(line: str, marks: _Marks) -> tuple[str, str, str]:
    """Its role, its number or letter, and the rest of it."""
    for role, pattern in marks:
        if not (found := pattern.match(line)):
            continue
        rest, named = line[found.end() :], found.groupdict()
        if role in _MAY_HOLD:
            inner = _marked(rest.lstrip("# "), [one for one in marks if one[1] is not pattern])
            if inner[0] in _MAY_HOLD[role]:
                return inner
        if role == "heading" and ENDS_ASKING.search(rest):
            return "text", "", rest
        return role, named.get("label", ""), named.get("tick", "") + rest
    return "", "", line
