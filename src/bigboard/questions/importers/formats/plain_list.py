"""Questions as people type them: numbered or labelled, with the answer after each or all at the end."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from bigboard.engine.errors import BadInput
from bigboard.questions.importers.drafts import Draft, ParsedFile, choice, filed_under, plain_question
from bigboard.questions.importers.formats.list_lines import Line, lines_of
from bigboard.questions.importers.hints_and_results import Hints
from bigboard.questions.importers.html_to_text import without_markup
from bigboard.questions.importers.sheets import reading
from bigboard.questions.importers.sheets.answer_column import PLACES, AnswerColumn
from bigboard.questions.importers.sheets.column import ASKS, ENDS_ASKING
from bigboard.questions.importers.sheets.grid import Tab, row_of

_TICK = re.compile(r"^(?:\*|\[x]|[✓✔✅])\s*|\s*(?:\*|[✓✔✅]\ufe0f?|\((?:correct|right)(?: answer)?\))$", re.I)
_AFTER_ASKING = re.compile(r"(.*[?\uff1f])\s*(?:[-–—:=>→|*`]+\s|[–—:=→|*`]|\s)\s*(\S.*)")
_AFTER_A_DASH = re.compile(r"(.+)\s[-–—=]+\s(.+)")
_AFTER_AN_ARROW = re.compile(r"(.+?)\s(?:→|[-=]>)\s(.+)")
_POINTS = re.compile(r"[(\[]\d+ ?(?:points?|pts?|marks?)[)\]]", re.IGNORECASE)
_WRAPPED = re.compile(r"^\(([^()]*)\)$|^\[([^][]*)]$")


@dataclass
class _Item:
    line: int
    label: str
    """Its number."""
    text: list[str]
    options: list[Line] = field(default_factory=list)
    said: dict[str, str] = field(default_factory=dict)
    """By role."""

    def takes(self, line: Line) -> bool:
        last = next(reversed(self.said))
        if line.role == "option" and "answer" not in self.said:
            self.options.append(line)
        elif line.role in ("answer", "explanation", "difficulty", "category") and not self.said.get(
            line.role
        ):
            self.said[line.role] = line.text
        elif not line.role and self.options[1:] and "answer" not in self.said and PLACES.search(line.text):
            self.said["answer"] = line.text
        elif not line.role and last != "category" and not self.said[last]:  # its label stood alone
            self.said[last] = line.text
        else:
            return False
        return True


def is_marked(text: str) -> bool:
    """Whether lines say what they are, as `Q:` and `Answer:` do."""
    roles = Counter(line.role for line in lines_of(text[:20_000]))
    answers = roles["answer"] + roles["key"] + roles["option"]
    return bool(answers) and answers * 12 >= roles.total()


def recognises(text: str) -> bool:
    lines = [line for line in lines_of(text[:20_000]) if line.role in ("", "text")]
    asking = sum(
        bool(line.label or ASKS.search(line.text) or _AFTER_ASKING.match(line.text)) for line in lines
    )
    return asking * 9 >= len(lines) > 0 and not any("\t" in line.text for line in lines)


def read(text: str, _hints: Hints) -> ParsedFile:
    lines = list(lines_of(text))
    roles = Counter(line.role for line in lines)
    marked = roles["text"] + roles["option"] + 2 * roles["key"]
    if marked < max(2, len(lines) / 12) and not roles["answer"] and (period := _period(lines)) > 1:
        return _read_as_rows(lines, period)
    return ParsedFile("list", _drafts(_items(lines)))


def _asking(lines: list[Line]) -> list[int]:
    """Where the questions are. If most end in a question mark, then "Who Framed Roger Rabbit" is not one."""
    loose = [n for n, line in enumerate(lines) if ASKS.search(line.text)]
    strict = [n for n in loose if ENDS_ASKING.search(lines[n].text)]
    return strict if len(strict) * 2 > len(loose) else loose


def _period(lines: list[Line]) -> int:
    """How many lines each question takes."""
    steps = Counter(after - before for before, after in pairwise([*_asking(lines), len(lines)]))
    return max(steps, key=lambda step: (steps[step], -step), default=1)


def _read_as_rows(lines: list[Line], period: int) -> ParsedFile:
    """Nothing marks the lines, so what they hold must tell, as it does for a sheet's columns."""
    has_gaps = len(lines) / (period + 2) < sum(line.follows_gap for line in lines) < len(lines) * 0.7
    groups: list[list[Line]] = []
    asking = set(_asking(lines))
    for n, line in enumerate(lines):
        is_full = not groups or len(groups[-1]) >= period
        if not groups or (
            line.follows_gap or (is_full and n in asking) if has_gaps else is_full or n in asking
        ):
            groups.append([])
        groups[-1].append(line)
    rows = [
        row_of(n, group[0].number, [line.whole for line in group]) for n, group in enumerate(groups, start=1)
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


def _items(lines: list[Line]) -> list[_Item]:
    roles = Counter(line.role for line in lines)
    has_starts, is_spread = roles["text"] > max(1, roles["answer"] / 2), roles["answer"] + roles["option"] > 0
    items, item, category, in_key = list[_Item](), None, "", False
    waiting: dict[str, deque[_Item]] = defaultdict(deque)
    for line in _numbered_to_match(lines):
        if line.role in ("heading", "key") or (line.role == "category" and _heads_a_group(line, item)):
            item, in_key = None, line.role == "key" or (in_key and any(waiting.values()))
            category = category if in_key else line.text
        elif in_key and waiting[line.label]:
            asked = waiting[line.label].popleft()
            asked.said["answer"] = line.text.removeprefix(asked.text[0]).strip(" –—:").removeprefix("- ")
        elif item and not line.role and _goes_on(item, line, has_starts, is_spread):
            item.text = [one for one in item.text if not one.isdigit()] + [line.text]  # a number stood alone
        elif not (item and item.takes(line)):
            items.append(item := _Item(line.number, line.label, [line.text], said={"category": category}))
            if line.label and not in_key:
                waiting[line.label].append(item)
    return items


def _heads_a_group(category: Line, item: _Item | None) -> bool:
    return category.follows_gap or not item or bool(item.said["category"])


def _numbered_to_match(lines: list[Line]) -> list[Line]:
    """With no numbers, the answers at the end go in order, if there is one for each question."""
    at = next((n for n, line in enumerate(lines) if line.role == "key"), len(lines))
    asking, answers = [line for line in lines[:at] if ASKS.search(line.text)], lines[at + 1 :]
    if any(line.label for line in lines) or not answers or len(asking) != len(answers):
        return lines
    labels = {line: str(n) for some in (asking, answers) for n, line in enumerate(some)}
    return [line._replace(role="text", label=labels[line]) if line in labels else line for line in lines]


def _goes_on(item: _Item, line: Line, has_starts: bool, is_spread: bool) -> bool:
    if item.options or "answer" in item.said:
        return False
    if has_starts or not item.text[-1]:
        return not line.follows_gap or not item.text[1:]
    return is_spread and not line.follows_gap and not ENDS_ASKING.search(item.text[-1])


def _drafts(items: list[_Item]) -> Iterator[Draft]:
    is_numbered = sum(bool(item.label) for item in items) * 2 > len(items)  # so any other is a title
    open_ = [
        one for one in items if not ("answer" in one.said or one.options) and (one.label or not is_numbered)
    ]
    # One bracket or dash proves nothing, so most questions must end in their answers.
    split = sum(bool(_split(item.text)) for item in open_)
    for item in open_ if split > max(len(open_) / 2, len(items) / 4) else ():
        if parts := _split(item.text):
            item.text, item.said["answer"] = [parts[0]], _WRAPPED.sub(r"\1\2", parts[1])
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
    *before, last = lines
    if found := _AFTER_AN_ARROW.match(lines[0]):
        return found[1], found[2]
    if before:
        is_answer = not ENDS_ASKING.search(last) and (len(before) == 1 or ENDS_ASKING.search(before[-1]))
        return (" ".join(before), last) if is_answer else None
    found = _AFTER_ASKING.match(last) or _AFTER_A_DASH.match(last)
    return (found[1], found[2]) if found and not _POINTS.fullmatch(found[2]) else None
