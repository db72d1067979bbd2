"""Moodle's Aiken format: a line of question, lettered options, then `ANSWER:` and a letter."""

import re
from collections.abc import Iterator

from bigboard.questions.importers.drafts import SEVERAL_RIGHT, Draft, ParsedFile, choice, typed
from bigboard.questions.importers.hints_and_results import Hints

_OPTION = re.compile(r"([A-Za-z])[.)]\s*(.*)")
_ANSWER = re.compile(r"answer\s*:\s*(.*)", re.IGNORECASE)
_SIGNATURE = re.compile(r"^[^\S\n]*answer[^\S\n]*:[^\S\n]*[a-z]\b", re.IGNORECASE | re.MULTILINE)
_TYPED_BY_HAND = re.compile(r"^(?:\d+[.)]|Q\d*[.:]|Question \d*[.:]?|Explanation:)\s", re.MULTILINE)
"""Aiken has no numbers or labels, so a file with them is read as a list."""


def recognises(text: str) -> bool:
    has_options = re.search(r"^[^\S\n]*[Aa][.)]", text, re.MULTILINE)
    return bool(_SIGNATURE.search(text) and has_options and not _TYPED_BY_HAND.search(text))


def read(text: str, _hints: Hints) -> ParsedFile:
    return ParsedFile("aiken", _drafts(text))


def _drafts(text: str) -> Iterator[Draft]:
    start, question, options = 0, "", list[str]()
    for number, line in enumerate(map(str.strip, text.split("\n")), start=1):
        if not line:
            continue
        if answer := _ANSWER.fullmatch(line):
            if question:
                yield _finished(start, question, options, answer[1])
            else:
                yield _stray(number, "an ANSWER: line")
            question = ""
        elif (option := _OPTION.fullmatch(line)) and question:
            options.append(option[2])
        elif option and not line.endswith("?"):  # "J. K. Rowling wrote what?" is a question
            yield _stray(number, "an option")
        else:
            if question:
                yield _unfinished(start, question, options)
            start, question, options = number, line, []
    if question:
        yield _unfinished(start, question, options)


def _finished(line: int, question: str, options: list[str], letter: str) -> Draft:
    letters = re.findall(r"\b[A-Z]\b", letter.upper().partition(")")[0].partition(".")[0])
    place = ord(letters[0]) - ord("A") if letters else len(options)
    if len(letters) == 1 and place < len(options):
        return Draft(line, choice(question, options[place], options))
    problem = SEVERAL_RIGHT if letters[1:] else f"its answer, {letter[:40]!r}, is not an option's letter"
    return Draft(line, choice(question, "", options), problem)


def _unfinished(line: int, question: str, options: list[str]) -> Draft:
    fields = choice(question, "", options) if options else typed(question)
    return Draft(line, fields, "it has no ANSWER: line")


def _stray(line: int, what: str) -> Draft:
    return Draft(line, typed(""), f"it is {what} with no question before it")
