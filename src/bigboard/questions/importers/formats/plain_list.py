"""Questions as people type them: numbered or labelled, with the answer after each or all at the end."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from bigboard.engine.errors import BadInput
from bigboard.questions.importers.drafts import Draft, ParsedFile, category_fields, choice, plain_question
from bigboard.questions.importers.formats.list_lines import Line, lines_of
from bigboard.questions.importers.hints_and_results import Hints
from bigboard.questions.importers.html_to_text import without_markup
from bigboard.questions.importers.sheets import reading
from bigboard.questions.importers.sheets.answer_column import PLACES, AnswerColumn
from bigboard.questions.importers.sheets.column import ASKS, ENDS_ASKING
from bigboard.questions.importers.sheets.grid import Tab, row_of

_FIELDS = ("answer", "explanation", "difficulty", "category")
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
    fields: dict[str, str] = field(default_factory=dict)
    """By role."""

    def takes(self, line: Line) -> bool:
        """Add the line to this question, if it belongs here."""
        last = next(reversed(self.fields))
        if line.role == "option" and "answer" not in self.fields:
            self.options.append(line)
        elif line.role in _FIELDS and not self.fields.get(line.role):
            self.fields[line.role] = line.text
        elif not line.role and self.options[1:] and "answer" not in self.fields and PLACES.search(line.text):
            self.fields["answer"] = line.text
        elif not line.role and last != "category" and not self.fields[last]:  # its label stood alone
            self.fields[last] = line.text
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
    if (
        marked < max(2, len(lines) / 12)
        and not roles["answer"]
        and (height := _lines_per_question(lines)) > 1
    ):
        return _read_as_rows(lines, height)
    return ParsedFile("list", _drafts(_items(lines)))


def _asking(lines: list[Line]) -> list[int]:
    """Where the questions are. If most end in a question mark, then "Who Framed Roger Rabbit" is not one."""
    loose = [n for n, line in enumerate(lines) if ASKS.search(line.text)]
    strict = [n for n in loose if ENDS_ASKING.search(lines[n].text)]
    return strict if len(strict) * 2 > len(loose) else loose


def _lines_per_question(lines: list[Line]) -> int:
    """How many lines each question takes."""
    steps = Counter(after - before for before, after in pairwise([*_asking(lines), len(lines)]))
    return max(steps, key=lambda step: (steps[step], -step), default=1)


def _read_as_rows(lines: list[Line], height: int) -> ParsedFile:
    """Nothing marks the lines, so what they hold must tell, as it does for a sheet's columns."""
    has_gaps = len(lines) / (height + 2) < sum(line.follows_gap for line in lines) < len(lines) * 0.7
    groups: list[list[Line]] = []
    asking = set(_asking(lines))
    for n, line in enumerate(lines):
        is_full = not groups or len(groups[-1]) >= height
        starts = (line.follows_gap or (is_full and n in asking)) if has_gaps else (is_full or n in asking)
        if starts or not groups:
            groups.append([])
        groups[-1].append(line)
    rows = [
        row_of(n, group[0].number, [line.whole for line in group]) for n, group in enumerate(groups, start=1)
    ]
    parsed = reading.read_tabs([Tab("", rows)], Hints(header_row=0))
    if not parsed.drafts:
        raise BadInput("Nothing says which line is the right answer. Put `Answer:` before each.")
    parsed.format, parsed.sheet = "list", None
    if height > 2:
        parsed.notices.append(
            f"Each question takes {height} lines, which are read as columns A, B and so on."
        )
    return parsed


def _items(lines: list[Line]) -> list[_Item]:
    roles = Counter(line.role for line in lines)
    labels_questions = roles["text"] > max(1, roles["answer"] / 2)
    labels_answers = roles["answer"] + roles["option"] > 0
    items, item, category, in_key = list[_Item](), None, "", False
    awaiting_key: dict[str, deque[_Item]] = defaultdict(deque)
    for line in _numbered_to_match(lines):
        if line.role in ("heading", "key") or (line.role == "category" and _heads_a_group(line, item)):
            item, in_key = None, line.role == "key" or (in_key and any(awaiting_key.values()))
            category = category if in_key else line.text
        elif in_key and awaiting_key[line.label]:
            asked = awaiting_key[line.label].popleft()
            asked.fields["answer"] = line.text.removeprefix(asked.text[0]).strip(" –—:").removeprefix("- ")
        elif item and not line.role and _continues(item, line, labels_questions, labels_answers):
            item.text = [one for one in item.text if not one.isdigit()] + [line.text]  # a number stood alone
        elif not (item and item.takes(line)):
            items.append(item := _Item(line.number, line.label, [line.text], fields={"category": category}))
            if line.label and not in_key:
                awaiting_key[line.label].append(item)
    return items


def _heads_a_group(category: Line, item: _Item | None) -> bool:
    return category.follows_gap or not item or bool(item.fields["category"])


def _numbered_to_match(lines: list[Line]) -> list[Line]:
    """With no numbers, the answers at the end go in order, if there is one for each question."""
    at = next((n for n, line in enumerate(lines) if line.role == "key"), len(lines))
    asking, answers = [line for line in lines[:at] if ASKS.search(line.text)], lines[at + 1 :]
    if any(line.label for line in lines) or not answers or len(asking) != len(answers):
        return lines
    labels = {line: str(n) for some in (asking, answers) for n, line in enumerate(some)}
    return [line._replace(role="text", label=labels[line]) if line in labels else line for line in lines]


def _continues(item: _Item, line: Line, labels_questions: bool, labels_answers: bool) -> bool:
    if item.options or "answer" in item.fields:
        return False
    if labels_questions or not item.text[-1]:
        return not line.follows_gap or not item.text[1:]
    return labels_answers and not line.follows_gap and not ENDS_ASKING.search(item.text[-1])


def _drafts(items: list[_Item]) -> Iterator[Draft]:
    _take_inline_answers(items)
    key = AnswerColumn(((one.fields.get("answer", ""), _options(one)) for one in items), "letter", [], "list")
    for item in items:
        text, answer, options = " ".join(item.text), item.fields.get("answer", ""), _options(item)
        extras = category_fields(item.fields["category"], item.fields.get("difficulty", ""))
        extras["explanation"] = item.fields.get("explanation", "")
        ticked = [one for one, line in zip(options, item.options, strict=True) if _TICK.search(line.text)]
        try:
            if len(options) == 1 and not answer:  # as in `A: Lima`
                answer, options = item.options[0].text, []
            elif options:
                answer = ticked[0] if len(ticked) == 1 and not answer else key.right_choice(answer, options)
            yield Draft(item.line, without_markup(plain_question(text, [answer], options) | extras))
        except BadInput as problem:
            yield Draft(item.line, choice(text, "", options), str(problem))


def _take_inline_answers(items: list[_Item]) -> None:
    """As in `Capital of Peru? - Lima`. One dash proves nothing, so most questions must be written so."""
    is_numbered = sum(bool(item.label) for item in items) * 2 > len(items)  # so any other is a title
    questions = [one for one in items if one.label or not is_numbered]
    unanswered = [one for one in questions if not ("answer" in one.fields or one.options)]
    inline = [(one, parts) for one in unanswered if (parts := _split(one.text))]
    if len(inline) > max(len(unanswered) / 2, len(items) / 4):
        for item, (text, answer) in inline:
            item.text, item.fields["answer"] = [text], _WRAPPED.sub(r"\1\2", answer)


def _options(item: _Item) -> list[str]:
    return [_TICK.sub("", line.text) or line.text for line in item.options]


def _split(lines: list[str]) -> tuple[str, str] | None:
    """Into a question and its answer."""
    *before, last = lines
    if found := _AFTER_AN_ARROW.match(lines[0]):
        return found[1], found[2]
    if before:
        is_answer = not ENDS_ASKING.search(last) and (len(before) == 1 or ENDS_ASKING.search(before[-1]))
        return (" ".join(before), last) if is_answer else None
    found = _AFTER_ASKING.match(last) or _AFTER_A_DASH.match(last)
    return (found[1], found[2]) if found and not _POINTS.fullmatch(found[2]) else None
