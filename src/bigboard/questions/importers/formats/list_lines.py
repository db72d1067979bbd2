"""What each line of a typed list says that it is."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bigboard.questions.importers.sheets.column import ENDS_ASKING

_LONGEST = 2000
_WORDS = "answer|ans|antwort|réponse|respuesta|resposta|risposta|antwoord|ответ|答案"
_ANSWER = rf"(?:(?:the )?(?:correct|right) )?(?:{_WORDS})"
_THEN = r"\s*(?:[:\uff1a=]|[-–—.)]\s)\s*"
_MARKS = [
    ("key", r"(?:\w+ ){,3}(?:answers|answer key|solutions)\W*$"),
    (
        "text",
        rf"(?:q|question|frage|pregunta|vraag|вопрос)[ .#]*(?P<label>\d*)(?:{_THEN}|(?<=\d)\.?(?:\s+|$))",
    ),
    ("text", r"\(?(?P<label>\d{1,4})(?:[.):](?!\d)|\t)\s*"),
    ("answer", rf"(?:{_ANSWER}|correct(?: option)?|solution|r(?=\s*:)|a(?=\d))(?: ?\d+)?(?: is)?{_THEN}"),
    ("explanation", rf"(?:explanation|fun fact|комментарий){_THEN}"),
    ("category", rf"(?:category|topic){_THEN}"),
    ("difficulty", rf"(?:difficulty|level){_THEN}"),
    ("heading", r"#+ (?:round \w+\W*)?|round \w+(?:\s*[-–—:.]\s*|$)"),
    ("option", r"(?P<tick>\*?)\(?(?P<label>[a-h])(?:[):]|\.(?!\S\.)| [-–] )\s*"),
    ("option", r"[-•*◦]+\s+(?:\[ ]\s*)?"),
]
_PATTERNS = [(role, re.compile(pattern, re.IGNORECASE)) for role, pattern in _MARKS]
_EMPHASIS = re.compile(r"\*\*|</?b>")
_BOLD = re.compile(r"(?:\*\*|<b>).*(?:\*\*|</b>)$")
_ANSWER_WITHIN = re.compile(rf"(?<=\S)\s+\(?(?={_ANSWER}\s*:)|(?<=\?)\s+(?=A:)", re.IGNORECASE)
_OPTIONS_WITHIN = re.compile(r"(?:^|\s)\(?a[.)]\s.*\s\(?b[.)]\s", re.IGNORECASE)


class Line(NamedTuple):
    number: int
    role: str
    """A column's role; `option`; `heading`; `key`, which heads the answers; or nothing."""
    label: str
    text: str
    follows_gap: bool


def lines_of(text: str) -> Iterator[Line]:
    gap, options = True, 0
    for number, whole in enumerate(text.split("\n"), start=1):
        if not (whole := whole[:_LONGEST].strip()).strip("-=_*"):
            gap = True
            continue
        for part in (parts := _parts(_EMPHASIS.sub("", whole).strip())):
            role, label, rest = _marked(part)
            # Letters go in order, so `C. S. Lewis` is no option, nor is `A. Lincoln wrote what?`.
            is_initial = label.isalpha() and (
                label.lower() != chr(97 + options) or (gap and ENDS_ASKING.search(rest))
            )
            if role == "option" and is_initial:
                role, label, rest = ("answer", "", rest) if part[:2] == "A:" else ("", "", part)
            if role == "option" and not parts[1:] and _BOLD.search(whole):
                rest += "*"
            options = options + 1 if role == "option" else 0
            yield Line(number, role, label, rest, gap)
            gap = False


def _parts(line: str) -> list[str]:
    """A question may have its options and its answer on the same line."""
    start, *answer = _ANSWER_WITHIN.split(line, maxsplit=1)
    if answer and len(start) < 12 and not ENDS_ASKING.search(start):  # as in `Correct answer:`
        start, answer = line, []
    if answer and answer[0].count(")") > answer[0].count("(") and line[len(start) :].lstrip().startswith("("):
        answer = [answer[0].removesuffix(")")]
    several = re.split(r"\s+(?=\(?[a-fA-F][.)]\s)", start) if _OPTIONS_WITHIN.search(start) else [start]
    return several + answer


def _marked(line: str) -> tuple[str, str, str]:
    for role, pattern in _PATTERNS:
        if not (found := pattern.match(line)):
            continue
        rest, named = line[found.end() :], found.groupdict()
        if role == "heading" and (inner := _marked(rest.lstrip("# ")))[0] in ("key", "text", "answer"):
            return inner
        if role == "heading" and ENDS_ASKING.search(rest):
            return "text", "", rest
        return role, named.get("label", ""), named.get("tick", "") + rest
    return "", "", line
