"""Questions as people type them: numbered or labelled, with the answer after each or all at the end."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from bigboard.engine.errors import BadInput
from bigboard.questions.importers.drafts import Draft, ParsedFile, choice, filed_under, plain_question
from bigboard.questions.importers.formats.list_lines import Line, lines_of
from bigboard.questions.importers.hints_and_results import Hints
from bigboard.questions.importers.html_to_text import without_markup
from bigboard.questions.importers.sheets import reading
from bigboard.questions.importers.sheets.answer_column import AnswerColumn
from bigboard.questions.importers.sheets.column import ASKS, ENDS_ASKING
from bigboard.questions.importers.sheets.grid import Tab, row_of

_TICK = re.compile(r"^(?:\*|\[x]|[✓✔✅])\s*|\s*(?:\*|[✓✔✅]\ufe0f?|\((?:correct|right)(?: answer)?\))$", re.I)
_AFTER_ASKING = re.compile(r"(.*[?\uff1f])\s*(?:[-–—:=>→|*`]+\s|[–—:=→|*`]|\s)\s*(\S.*)")
_AFTER_A_DASH = re.compile(r"(.+)\s(?:[-–—=→]+|[-=]>)\s(.+)")
_BRACKETED = re.compile(r"^\(([^()]*)\)$|^\[([^][]*)]$")
_TOP = 200


@dataclass
class _Item:
    line: int
    label: str
    """Its number."""
    text: list[str]
    options: list[Line] = field(default_factory=list)
    said: dict[str, str] = field(default_factory=dict)
    """By role."""


def is_marked(text: str) -> bool:
    """Whether lines say what they are, as `Q:` and `Answer:` do."""
    roles = Counter(line.role for line in lines_of(text[:20_000]))
    answers = roles["answer"] + roles["key"] + roles["option"]
    return bool(answers) and answers * 12 >= roles.total()


def recognises(text: str) -> bool:
    lines = [line for line in lines_of(text[:20_000]) if line.role in ("", "text")]
    asking = sum(bool(ASKS.search(line.text) or _AFTER_ASKING.match(line.text)) for line in lines)
    return asking * 9 >= len(lines) > 0 and not any("\t" in line.text for line in lines)


def read(text: str, _hints: Hints) -> ParsedFile:
    lines = list(lines_of(text))
    roles = Counter(line.role for line in lines)
    if roles["text"] + roles["answer"] + roles["option"] < len(lines) / 12 and (period := _period(lines)) > 1:
        return _read_as_rows(lines, period)
    return ParsedFile("list", _drafts(list(_items(lines))))


def _period(lines: list[Line]) -> int:
    """How many lines each question takes."""
    asking = [n for n, line in enumerate(lines) if ENDS_ASKING.search(line.text)]
    if sum(bool(_AFTER_ASKING.match(line.text)) for line in lines) > len(asking):
        return 1
    steps = Counter(after - before for before, after in pairwise([*asking, len(lines)]))
    return max(steps, key=lambda step: (steps[step], -step), default=1)


def _read_as_rows(lines: list[Line], period: int) -> ParsedFile:
    """Nothing marks the lines, so what they hold must tell, as it does for a sheet's columns."""
    has_gaps = len(lines) / (period + 2) < sum(line.follows_gap for line in lines) < len(lines) * 0.7
    groups: list[list[Line]] = []
    for line in lines:
        is_next = not groups or len(groups[-1]) == period or ENDS_ASKING.search(line.text)
        if not groups or (line.follows_gap if has_gaps else is_next):
            groups.append([])
        groups[-1].append(line)
    rows = [
        row_of(n, group[0].number, [line.text for line in group]) for n, group in enumerate(groups, start=1)
    ]
    findings = reading.read_tabs([Tab("", rows)], Hints(header_row=0))
    if not findings.drafts:
        raise BadInput("Nothing says which line is the right answer. Put `Answer:` before each.")
    findings.format, findings.sheet = "list", None
    if period > 2:
        findings.notices.append(
            f"Each question takes {period} lines, which are read as columns A, B and so on."
        )
    return findings


def _items(lines: list[Line]) -> Iterator[_Item]:
    has_starts = sum(line.role == "text" for line in lines) > max(
        1, sum(line.role == "answer" for line in lines) / 2
    )
    is_spread = any(line.role in ("answer", "option") for line in lines)
    item, category, waiting, in_key = None, "", list[_Item](), False
    for line in lines:
        if line.role in ("heading", "key") or (line.role == "category" and (line.follows_gap or not item)):
            item, in_key = None, line.role == "key" or (in_key and bool(waiting))
            category = category if in_key else line.text
        elif (
            in_key
            and line.label
            and (asked := next((one for one in waiting[:_TOP] if one.label == line.label), None))
        ):
            waiting.remove(asked)
            asked.said["answer"] = line.text.removeprefix(asked.text[0]).strip(" -–—:")
        elif item and line.role == "option" and "answer" not in item.said:
            item.options.append(line)
        elif (
            item
            and line.role not in ("", "text", "option")
            and (line.role not in item.said or line.role == "category")
        ):
            item.said[line.role] = line.text
        elif (
            item
            and not line.role
            and (last := next(reversed(item.said))) != "category"
            and not item.said[last]
        ):
            item.said[last] = line.text  # its label stood alone
        elif item and not line.role and _goes_on(item, line, has_starts, is_spread):
            item.text.append(line.text)
        else:
            item = _Item(line.number, line.label, [line.text], said={"category": category})
            waiting += [item] if line.label and not in_key else []
            yield item


def _goes_on(item: _Item, line: Line, has_starts: bool, is_spread: bool) -> bool:
    if item.options or "answer" in item.said:
        return False
    if has_starts:
        return not line.follows_gap or not item.text[1:]
    return is_spread and not line.follows_gap and not ENDS_ASKING.search(item.text[-1])


def _drafts(items: list[_Item]) -> Iterator[Draft]:
    open_ = [item for item in items if "answer" not in item.said and not item.options]
    # One bracket or dash proves nothing, so most questions must end in their answers.
    is_inline = sum(bool(_split(item.text)) for item in open_) * 2 > len(items)
    for item in open_ if is_inline else ():
        if parts := _split(item.text):
            item.text, item.said["answer"] = [parts[0]], parts[1]
    key = AnswerColumn(((one.said.get("answer", ""), _options(one)) for one in items), "letter", [], "list")
    for item in items:
        text, answer, options = " ".join(item.text), item.said.get("answer", ""), _options(item)
        extras = filed_under(item.said["category"], item.said.get("difficulty", ""))
        extras["explanation"] = item.said.get("explanation", "")
        ticked = [one for one, line in zip(options, item.options, strict=True) if _TICK.search(line.text)]
        try:
            if len(options) == 1 and not answer:  # as in `A: Lima`
                answer, options = item.options[0].text, []
            elif options:
                answer = ticked[0] if len(ticked) == 1 and not answer else key.right_choice(answer, options)
            yield Draft(item.line, without_markup(plain_question(text, [answer], options) | extras))
        except BadInput as problem:
            yield Draft(item.line, choice(text, "", options), str(problem))


def _options(item: _Item) -> list[str]:
    return [_TICK.sub("", line.text) or line.text for line in item.options]


def _split(lines: list[str]) -> tuple[str, str] | None:
    if len(lines) > 1:
        is_one_line = len(lines) == 2 or ENDS_ASKING.search(lines[-2])
        return (
            (" ".join(lines[:-1]), lines[-1]) if is_one_line and not ENDS_ASKING.search(lines[-1]) else None
        )
    found = _AFTER_ASKING.match(lines[0]) or _AFTER_A_DASH.match(lines[0])
    return (found[1], _BRACKETED.sub(r"\1\2", found[2])) if found else None
