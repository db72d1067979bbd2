"""Reads an answer sheet, or a list of buzz codes, into the one form that the show is sure to take."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bigboard.engine.answer_sheet import LETTERS, ONE_BY_ONE, AnswerSheet, HandedIn
from bigboard.engine.plans import Step
from bigboard.engine.prompt_schemas import SheetQuestion
from bigboard.engine.reply_forms import NO_IDEA
from bigboard.post.reading.answer_clause import is_a_pass, is_small_talk
from bigboard.post.reading.answers import answer_and_plan
from bigboard.post.reading.asked import Asked, Move, UnclearError, quoted
from bigboard.post.reading.moves import move_in
from bigboard.post.reading.phrases import ANSWER, FULL_STOP, Kind, Scanner

_ANSWERED = "\0"
"""Among the other lines, where answers stood."""
_LIST = r"\d+(?:(?:[ ,/-]|and\b|\n(?=[\d ,]{1,60}(?:\n|$))){1,6}(?!1[.):] ?\S)\d+)*"
_CODES = re.compile(
    r"(?i)\b(?:(?:my |the )?(?:buzz(?:er)? )?codes?|buzz(?:ers| numbers)?|my numbers)"
    rf"(?:,? (?:are|is|will|be|I'll|have|take|use|go|with|first)){{0,3}}[ :=\n-]{{0,4}}({_LIST})"
)
_CODE = "(?:buzz code|code|buzz):? ?"
_OWN_CODE = re.compile(
    rf"(?i)(?: ?[(\[](?:{_CODE})?(\d{{1,4}})[)\]]"
    rf"|(?:(?:,| [-–—/|]) (?:{_CODE})?| {_CODE})(\d{{1,4}}))[ .,;]?$"
)
_NUMBER = re.compile(
    r"(?i)(?<![^ ;,:])(?:q|a|#|question ?)?(\d{1,2})(?: ?[):=]|\.(?!\d)| ?[-–](?!\d)| ?(?=[a-f](?![\w'])))"
    r"|(?:(?<![^ ])[q#]|^(?=\d+ (?:[^\W\d]|\?|\d+(?:$| \())))(\d{1,2}) "
)
_BARE = re.compile(r"(?<![^ ])\d\d?(?= \w)")
_LETTERS = re.compile(r"(?i)(?:[a-f?][ ,/-]{0,3}){1,30}\.?")
_ONE_BY_ONE = re.compile(r"(?i)\b(?:(?:ask|take|do) (?:me |them )?)?one[ -](?:by|at a)[ -](?:one|time)\b")
_HEADING = re.compile(r"(?i)\b(?:here are |here's )?(?:my )?answers(?: are| below)?\b ?:?")


def sheet_in(written: str, asked: Asked) -> Move:
    sheet = AnswerSheet(asked.prompt["sheet"]["questions"], asked.prompt["sheet"]["codes"])
    for number, question in enumerate(sheet.questions, start=1):
        asking = rf"(?im)^(?:(?:q|question )?{number}[.): -]{{1,3}})?{re.escape(question['text'])}"
        written = re.sub(asking + r"[\s:-]{0,4}(?:a(?:nswer)?\d? ?: ?)?", f"{number}. ", written)
    written = re.sub(r"(?i),? ?\(?\bin (?:that )?order\b\)?:?", "", written)
    written, codes = _without_codes(written) if sheet.takes_codes else (written, [])
    written, is_declined = _ONE_BY_ONE.subn("", _HEADING.sub("\n", written))
    given, others = ({}, [written]) if is_declined else _answers(written, sheet.questions, asked)
    if sheet.takes_codes and not codes:
        given, codes = _without_own_codes(given)
        if not codes and re.search(r"(?i)\b(?:codes?|buzz)\b\D{0,40}\d", "\n".join(others)):
            raise UnclearError("The codes are not clear. List them after the word “codes”.")
    _check(codes, len(sheet.questions), range(1, 101))
    answers, plan = {}, _plan_around(others, asked)
    for number, text in sorted(given.items()):
        try:
            if re.search(rf" {number + 1}[ .):]+\w", text) and number + 1 not in given:
                raise UnclearError("It seems to run on into the next. Give each on its own line.")
            answers[number], steps = _answer(text, sheet.questions[number - 1], asked)
        except UnclearError as error:
            raise UnclearError(f"Answer {number}: {error}") from None
        plan = (*steps, *plan)
    if not (answers or is_declined):
        if codes:
            raise UnclearError(f"There are codes, but no answers. Add the answers, or “{ONE_BY_ONE}”.")
        return Move(None, plan)
    lines = [f"{number}. {answer}" for number, answer in answers.items()] or [ONE_BY_ONE]
    reply = "; ".join([*lines, *[f"codes {' '.join(map(str, codes))}"] * bool(codes)])
    if sheet.accept(reply) != HandedIn(answers or None, codes):
        raise UnclearError("An answer seems to hold another. Give each on its own line, after its number.")
    return Move(reply, plan)


def numbers_in(written: str, asked: Asked) -> Move:
    wanted = asked.prompt["numbers"]
    written = re.sub(r"(?im)round ?\d\b ?:?|^\d{1,2}[.):] (?=\d+ ?$)|\b(?:buzz )?codes\b", " ", written)
    lists = list(re.finditer(r"(?<![\w.-])\d+(?:(?:[ ,;/\n-]|and\b){1,6}\d+)+", written))
    if len(lists) != 1:
        raise UnclearError(f"Give one list of up to {wanted['count']} numbers.")
    numbers = _numbers(lists[0][0])
    _check(numbers, wanted["count"], range(wanted["min"], wanted["max"] + 1))
    others = [written[: lists[0].start()], _ANSWERED, written[lists[0].end() :]]
    return Move(" ".join(map(str, numbers)), _plan_around(others, asked))


def _plan_around(lines: Sequence[str], asked: Asked) -> tuple[Step, ...]:
    scanner = Scanner(asked)
    each = ([ANSWER] if line == _ANSWERED else scanner.phrases(line) for line in lines)
    return move_in([one for phrases in each for one in (*phrases, FULL_STOP)], asked).plan


def _numbers(text: str) -> list[int]:
    return [int(one[:9]) for one in re.findall(r"\d+", text)]


def _check(codes: Sequence[int], most: int, allowed: range) -> None:
    if len(codes) > most:
        raise UnclearError(f"There are {len(codes)} codes, and {most} are wanted.")
    if wrong := [one for one in codes if one not in allowed]:
        raise UnclearError(f"The code {wrong[0]} is not from {allowed[0]} to {allowed[-1]}.")


def _without_codes(text: str) -> tuple[str, list[int]]:
    lists = list(_CODES.finditer(text)) or list(re.finditer(r"(?m)^(\d+(?:[ ,]{1,2}\d+){2,})\.?$", text))
    if len(lists) != 1:  # there may be one beside each answer
        return re.sub(r"(?i)\n(?=(?:buzz )?code\b)", " ", text), []
    return f"{text[: lists[0].start()]}\n{text[lists[0].end() :]}", _numbers(lists[0][1])


def _without_own_codes(given: dict[int, str]) -> tuple[dict[int, str], list[int]]:
    """As in "1. Paris (17)"."""
    found = {number: it for number, text in sorted(given.items()) if (it := _OWN_CODE.search(text))}
    if not found:
        return given, []
    if [*found] != [*range(1, len(given) + 1)]:
        raise UnclearError("Only some answers seem to have a code. List the codes after the word “codes”.")
    answers = {number: given[number][: it.start()] for number, it in found.items()}
    return answers, [int(it[1] or it[2]) for it in found.values()]


def _answers(text: str, questions: Sequence[SheetQuestion], asked: Asked) -> tuple[dict[int, str], list[str]]:
    """What is written for each question, and all the other lines."""
    given: dict[int, str] = {}
    others: list[str] = []
    lines = [one.strip(" ,") for one in re.split(r"[;\n|]", text) if re.search(r"[\w?-]", one)]
    for line in lines:
        if _BARE.findall(line) == [str(n + 1) for n in range(len(questions))] and line.startswith("1 "):
            line = _BARE.sub(r"\g<0>.", line)
        marks = _marks(line)
        others += [line[: marks[0].start()], _ANSWERED] if marks else [line]
        for mark, end in zip(marks, [*(one.start() for one in marks[1:]), len(line)], strict=False):
            number = int(mark[1] or mark[2])
            if number in given or not 0 < number <= len(questions):
                raise UnclearError(f"Give each answer once, after its number, from 1 to {len(questions)}.")
            given[number] = line[mark.end() : end].strip(" ,")
    loose = [one for one in others if one != _ANSWERED and _may_be_an_answer(one, asked)]
    if given:
        if loose and (len(given) < len(questions) or "" in given.values()):
            raise UnclearError(f"{quoted(loose[0])} has no number. Put each answer after its question's.")
        return given, others
    listed = loose if len(loose) != 1 else re.split(",| / ", loose[0])
    if len(loose) == 1 and _LETTERS.fullmatch(loose[0]) and questions[0]["choices"]:
        listed = re.findall(r"(?i)[a-f?]", loose[0])
    if listed and len(listed) != len(questions):
        raise UnclearError("It is not clear which questions are answered. Number the answers.")
    return dict(enumerate(listed, start=1)), [_ANSWERED if one in loose else one for one in others]


def _marks(line: str) -> list[re.Match[str]]:
    """Each needs words on both sides, as in "1. 7. 2. Paris", unless it opens the line."""
    marks: list[re.Match[str]] = []
    for one in _NUMBER.finditer(line):
        before, after = line[marks[-1].end() if marks else 0 : one.start()].strip(), line[one.end() :].strip()
        is_within = before and after and (marks or int(one[1] or one[2]) == 1)
        if is_within or not (marks or before):
            marks.append(one)
    return marks


def _may_be_an_answer(line: str, asked: Asked) -> bool:
    if is_a_pass(line) or _LETTERS.fullmatch(line):
        return True
    phrases = Scanner(asked).phrases(line)
    is_known = all(one.kind is not Kind.UNKNOWN for one in phrases)
    is_a_plan = is_known and any(one.picks or one.fault for one in phrases)
    return bool(line.strip()) and not is_a_plan and not is_small_talk(line, asked)


def _answer(text: str, question: SheetQuestion, asked: Asked) -> tuple[str, tuple[Step, ...]]:
    if not text or is_a_pass(text):
        return NO_IDEA, ()
    if question["choices"]:
        options = [{"id": id_, "label": one} for id_, one in zip(LETTERS, question["choices"], strict=False)]
        asked = replace(asked, prompt={"kind": "choice", "options": options})
        answer, plan = move_in(Scanner(asked).phrases(text), asked)
    else:
        answer, (_, plan) = answer_and_plan(text, asked)
    if answer is None:
        wanted = "one of its choices" if question["choices"] else "an answer"
        raise UnclearError(f"{quoted(text)} is not clearly {wanted}.")
    return answer, plan
