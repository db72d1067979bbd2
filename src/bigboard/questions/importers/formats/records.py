"""JSON and YAML. Each question becomes a row, and its keys headings, so that they read as a sheet does."""

import json
import re
from collections.abc import Iterator
from typing import Any

from bigboard.engine.errors import BadInput
from bigboard.questions.file_reading import DEEPEST
from bigboard.questions.importers.drafts import Draft, ParsedFile, plain_question
from bigboard.questions.importers.hints_and_results import Hints
from bigboard.questions.importers.html_to_text import without_markup
from bigboard.questions.importers.limits import MOST_ENTRIES, MOST_LINES, at_most, check_grid
from bigboard.questions.importers.sheets import reading
from bigboard.questions.importers.sheets.column import ASKS
from bigboard.questions.importers.sheets.grid import Tab, row_of
from bigboard.questions.importers.sheets.headings import plain, roles_of

_LARGEST_YAML = 3_000_000
_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*(?:[{\]"]|\[\s*["{\d]))')
_YAML = re.compile(r"""^(?:\S[^\t\n]*\?["']?:[ ]*\n[ ]*- |[ ]*- \w+: .*\n[ ]+\w+:|AUTHOR: )""", re.MULTILINE)
_NOT_QUESTIONS = ("AUTHOR", "CONFIG", "DESCRIPTION", "$schema")  # in Red's trivia lists
_ADDRESS = re.compile(r"https?://\S+")
_TRUE = ("true", "1", "yes")


def is_json(text: str) -> bool:
    return bool(_JSON.match(text))


def is_yaml(text: str) -> bool:
    return bool(_YAML.search(text[:20_000]))


def parse_json(text: str) -> Any:
    at_most(MOST_LINES, text.count(","), "values")
    if re.match(r"\s*\{.*}\n+\{", text):  # one on each line
        text = f"[{','.join(filter(str.strip, text.split(chr(10))))}]"
    try:
        # Numbers stay as they were written.
        return json.loads(text, parse_int=str, parse_float=str, parse_constant=lambda _: None, strict=False)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"It is not whole JSON ({error}). Download or save it again.") from None


def read_json(text: str, hints: Hints) -> ParsedFile:
    return _read(parse_json(text), "json", hints)


def read_yaml(text: str, hints: Hints) -> ParsedFile:
    import yaml

    at_most(_LARGEST_YAML, len(text), "characters of YAML")
    try:
        # This loader makes only text, so 007 and No stay as they were written.
        return _read(yaml.load(text, yaml.BaseLoader), "yaml", hints)
    except (yaml.YAMLError, RecursionError, ValueError, OverflowError) as error:
        where = f" at line {mark.line + 1}" if (mark := getattr(error, "problem_mark", None)) else ""
        raise BadInput(f"It is not whole YAML{where}. Mend it, or save it again.") from None


def _read(tree: Any, format_: str, hints: Hints) -> ParsedFile:
    if isinstance(tree, list):
        at_most(MOST_ENTRIES, len(tree), "questions")
    if _is_answers_by_question(tree):
        drafts = (_red(n, *pair) for n, pair in enumerate(tree.items(), 1) if pair[0] not in _NOT_QUESTIONS)
        return ParsedFile(format_, drafts, credit=_scalar(tree.get("AUTHOR")), unit="item")
    records, headings = [], dict[str, None]()
    for record, under in _records(tree, "", set(), 0) or (
        [(one, "") for one in tree] if isinstance(tree, list) else []
    ):
        cells = dict(_cells(record, "", 0))
        records.append(
            cells | {"category": under} if under and "category" not in roles_of(list(cells)) else cells
        )
        headings |= dict.fromkeys(records[-1])
        check_grid(len(records), len(headings))
    if not headings:
        raise BadInput(
            f'It is {format_.upper()}, but has no list of questions, each with "question" and "answer".'
        )
    # A list's items stay side by side, even if only a later question has a fifth.
    order = list(dict.fromkeys(name.partition("\0")[0] for name in headings))
    names = sorted(headings, key=lambda name: order.index(name.partition("\0")[0]))
    rows = [row_of(n + 1, n, [one.get(name, "") for name in names]) for n, one in enumerate(records, start=1)]
    header = row_of(1, 0, ["" if name.isdigit() else name.replace("\0", " ") for name in names])
    told = Hints(format=format_, header_row=1, columns=hints.columns)
    findings = reading.read_tabs([Tab("", [header, *(row for row in rows if row.cells)])], told)
    findings.unit = "item"
    return findings


def _is_answers_by_question(tree: Any) -> bool:
    if not isinstance(tree, dict) or not tree:
        return False
    is_flat = sum(not isinstance(one, dict) and not _has_dicts(one) for one in tree.values()) > len(tree) / 2
    return is_flat and (
        "AUTHOR" in tree or sum(key.count(" ") > 1 or "?" in key for key in tree) > len(tree) / 2
    )


def _red(number: int, text: str, answers: Any) -> Draft:
    fields = plain_question(
        _ADDRESS.sub("", text), list(map(_scalar, answers if isinstance(answers, list) else [answers]))
    )
    return Draft(number, without_markup(fields | {"media": _ADDRESS.findall(text)}))


def _records(node: Any, under: str, seen: set[int], depth: int) -> list[tuple[Any, str]]:
    """The questions at any depth, each with the name of the round or category that holds it."""
    if not isinstance(node, dict | list) or id(node) in seen or depth > DEEPEST:
        return []
    seen.add(id(node))  # YAML can name one list any number of times
    if isinstance(node, list):
        found = [_records(one, under, seen, depth + 1) for one in node]
        is_flat = any(some and some[0][0] is one for some, one in zip(found, node, strict=True))
        return [
            record
            for some, one in zip(found, node, strict=True)
            for record in some or [(one, under)] * is_flat
        ]
    worded = {key: value for key, value in node.items() if isinstance(value, str)}
    roles = dict(zip(node, roles_of(list(node)), strict=True))
    is_answered = len(node) > 1 and any(
        role in ("answer", "choice") and node[key] not in (True, False) for key, role in roles.items()
    )
    if is_answered and "text" in roles.values():
        return [(node, under)]
    title = next(
        (worded[key] for key in worded if roles[key] == "category" or plain(key) in ("name", "title")), ""
    )
    is_index = sum(map(_has_dicts, node.values())) > 1
    inner = [
        record
        for key, one in node.items()
        for record in _records(
            one, title or (key if is_index and isinstance(one, list) else under), seen, depth + 1
        )
    ]
    if inner and any(len(record) > 1 for record, _ in inner if isinstance(record, dict)):
        return inner
    return [(node, under)] if len(node) > 1 and any(map(ASKS.search, worded.values())) else []


def _cells(value: Any, name: str, depth: int) -> Iterator[tuple[str, str]]:
    """A zero sets off the key of whatever is inside another."""
    if not isinstance(value, dict | list):
        yield name, _scalar(value)
    elif isinstance(value, list) and name and roles_of([name]) == ["answer"] and plain(name) != "answers":
        yield name, "\n".join(map(_scalar, value[:50]))
    elif isinstance(value, list) and name and (marked := _marked_options(value[:50])):
        yield from ((f"option\0{n}", text) for n, (text, _) in enumerate(marked, start=1))
        if any(is_right for _, is_right in marked):
            yield (
                "correct letter",
                ",".join(chr(65 + n) for n, (_, is_right) in enumerate(marked) if is_right),
            )
    elif depth < 3:
        for key, one in value.items() if isinstance(value, dict) else enumerate(value[:50], start=1):
            yield from _cells(one, f"{name}\0{key}" if name else str(key), depth + 1)


def _marked_options(options: list[Any]) -> list[tuple[str, bool]]:
    """As in `{"text": "Lima", "correct": true}`."""
    if not all(isinstance(one, dict) for one in options):
        return []
    marked = []
    for one in options:
        flags = [key for key in one if isinstance(one[key], bool) or re.search("correct|right", key, re.I)]
        words = [key for key in one if key not in flags and plain(key) not in ("id", "key", "letter")]
        named = sorted(words, key=lambda key: not re.search("text|answer|option|value|content", key, re.I))
        marked.append(
            (
                _scalar(one[named[0]]) if named else "",
                any(_scalar(one[key]).lower() in _TRUE for key in flags[:1]),
            )
        )
    return marked


def _has_dicts(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(one, dict) for one in value[:5])


def _scalar(value: Any) -> str:
    return str(value) if isinstance(value, str | bool) else ""
