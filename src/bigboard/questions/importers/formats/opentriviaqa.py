"""OpenTriviaQA: `#Q` and the question, `^` and the right answer's text, then lettered options."""

import re
from collections.abc import Iterator

from bigboard.questions.importers.drafts import NO_ANSWER, Draft, ParsedFile, choice, match_key, typed
from bigboard.questions.importers.hints_and_results import Hints
from bigboard.questions.importers.html_to_text import without_markup

_QUESTION = re.compile(r"^[ \t]*#Q(?=\s)", re.MULTILINE | re.IGNORECASE)
_ANSWER = re.compile(r"^[ \t]*\^(.*)", re.MULTILINE)
_OPTION = re.compile(r"^[ \t]*[A-Za-z][ \t](.*)", re.MULTILINE)


def recognises(text: str) -> bool:
    return bool(_QUESTION.search(text) and _ANSWER.search(text))


def read(text: str, _hints: Hints) -> ParsedFile:
    return ParsedFile(
        "opentriviaqa",
        _drafts(text),
        credit="OpenTriviaQA, by uberspot and contributors",
        licence="CC BY-SA 4.0",
        name_is_category=True,
    )


def _drafts(text: str) -> Iterator[Draft]:
    before, *blocks = _QUESTION.split(text)
    line = before.count("\n") + 1
    for block in blocks:
        yield _draft(line, block)
        line += block.count("\n")


def _draft(line: int, block: str) -> Draft:
    if not (marked := _ANSWER.search(block)):
        return Draft(line, typed(block), NO_ANSWER)
    # A line of the question may begin like an option, so only those after the answer count.
    text, answer, options = block[: marked.start()], marked[1], _OPTION.findall(block, marked.end())
    if not options:
        return Draft(line, typed(text, [answer]))
    offered = [one for one in options if match_key(one) == match_key(answer)]
    if offered and answer.strip() not in map(str.strip, offered):
        answer = offered[0]
    problem = "" if offered else "its answer is not one of its choices"
    return Draft(line, without_markup(choice(text, answer, options)), problem)
