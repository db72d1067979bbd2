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
from bigboard.questions.importers.limits import MOST_ENTRIES, MOST_LINES, check_grid, check_limit
from bigboard.questions.importers.sheets import reading
from bigboard.questions.importers.sheets.column import ASKS
from bigboard.questions.importers.sheets.grid import Row, Tab, row_of
from bigboard.questions.importers.sheets.headings import normalized, roles_of

_LARGEST_YAML = 3_000_000
_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*(?:[{\]"]|\[\s*["{\d]))')
_YAML = re.compile(r"""^(?:\S[^\t\n]*\?["']?:[ ]*\n[ ]*- |[ ]*- \w+: .*\n[ ]+\w+:|AUTHOR: )""", re.MULTILINE)
_NOT_QUESTIONS = ("AUTHOR", "CONFIG", "DESCRIPTION", "$schema")  # in Red's trivia lists
_ADDRESS = re.compile(r"https?://\S+")
_INSIDE = "\0"
"""Joins a key to one inside it, as a dot would."""
_Found = tuple[Any, str]
"""A question, and the name of the round or category that holds it."""
_TRUE = ("true", "1", "yes")


def is_json(text: str) -> bool:
    return bool(_JSON.match(text))


def is_yaml(text: str) -> bool:
    return bool(_YAML.search(text[:20_000]))


def parse_json(text: str) -> Any:
    check_limit(MOST_LINES, text.count(","), "values")
    if re.match(r"\s*\{.*}\n+\{", text):  # JSON Lines
        text = "[" + ",".join(filter(str.strip, text.split("\n"))) + "]"
    try:
        # Numbers stay as they were written.
        return json.loads(text, parse_int=str, parse_float=str, parse_constant=lambda _: None, strict=False)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"It is not whole JSON ({error}). Download or save it again.") from None


def read_json(text: str, hints: Hints) -> ParsedFile:
    return _read(parse_json(text), "json", hints)


def read_yaml(text: str, hints: Hints) -> ParsedFile:
    import yaml

    check_limit(_LARGEST_YAML, len(text), "characters of YAML")
    try:
        # This loader makes only text, so 007 and No stay as they were written.
        return _read(yaml.load(text, yaml.BaseLoader), "yaml", hints)
    except (yaml.YAMLError, RecursionError, ValueError, OverflowError) as error:
        where = f" at line {mark.line + 1}" if (mark := getattr(error, "problem_mark", None)) else ""
        raise BadInput(f"It is not whole YAML{where}. Mend it, or save it again.") from None


def _read(tree: Any, format_: str, hints: Hints) -> ParsedFile:
    if isinstance(tree, list):
        check_limit(MOST_ENTRIES, len(tree), "questions")
    if _is_answers_by_question(tree):
        drafts = (_from_pair(n, key, tree[key]) for n, key in enumerate(tree, 1) if key not in _NOT_QUESTIONS)
        return ParsedFile(format_, drafts, credit=scalar(tree.get("AUTHOR")), unit="item")
    found = _records(tree, "", set(), 0)
    if not found and isinstance(tree, list):
        found = [(one, "") for one in tree]
    if not (rows := _as_rows(found)):
        raise BadInput(
            f'It is {format_.upper()}, but has no list of questions, each with "question" and "answer".'
        )
    parsed = reading.read_tabs([Tab("", rows)], Hints(format=format_, header_row=1, columns=hints.columns))
    parsed.unit = "item"
    return parsed


def _as_rows(found: list[_Found]) -> list[Row]:
    """A row of headings and a row for each question, or nothing if they have no keys."""
    records, keys = [], dict[str, None]()
    for record, category in found:
        cells = dict(_cells(record, "", 0))
        if category and "category" not in roles_of(list(cells)):
            cells["category"] = category
        records.append(cells)
        keys |= dict.fromkeys(cells)
        check_grid(len(records), len(keys))
    # A list's items stay side by side, even if only a later question has a fifth.
    order = list(dict.fromkeys(key.partition(_INSIDE)[0] for key in keys))
    names = sorted(keys, key=lambda key: order.index(key.partition(_INSIDE)[0]))
    rows = [row_of(n + 1, n, [one.get(name, "") for name in names]) for n, one in enumerate(records, start=1)]
    header = row_of(1, 0, ["" if name.isdigit() else name.replace(_INSIDE, " ") for name in names])
    return [header, *(row for row in rows if row.cells)] if names else []


def _is_answers_by_question(tree: Any) -> bool:
    if not isinstance(tree, dict) or not tree:
        return False
    is_flat = sum(not isinstance(one, dict) and not _has_dicts(one) for one in tree.values()) > len(tree) / 2
    asking = sum(key.count(" ") > 1 or "?" in key for key in tree)
    return is_flat and ("AUTHOR" in tree or asking > len(tree) / 2)


def _from_pair(number: int, text: str, written: Any) -> Draft:
    """Red, the chat bot, writes each question as a key, with its answers under it."""
    answers = [scalar(one) for one in (written if isinstance(written, list) else [written])]
    fields = plain_question(_ADDRESS.sub("", text), answers)
    return Draft(number, without_markup(fields | {"media": _ADDRESS.findall(text)}))


def _records(node: Any, category: str, seen: set[int], depth: int) -> list[_Found]:
    """The questions at any depth."""
    if not isinstance(node, dict | list) or id(node) in seen or depth > DEEPEST:
        return []
    seen.add(id(node))  # YAML can name one list any number of times
    if isinstance(node, list):
        found = [_records(one, category, seen, depth + 1) for one in node]
        # If any item is itself a question, the rest are kept too, so that they are reported as skipped.
        if any(some and some[0][0] is one for some, one in zip(found, node, strict=True)):
            found = [some or [(one, category)] for some, one in zip(found, node, strict=True)]
        return [record for some in found for record in some]
    worded = {key: value for key, value in node.items() if isinstance(value, str)}
    roles = dict(zip(node, roles_of(list(node)), strict=True))
    is_answered = len(node) > 1 and any(
        role in ("answer", "choice") and node[key] not in (True, False) for key, role in roles.items()
    )
    if is_answered and "text" in roles.values():
        return [(node, category)]
    titles = (
        worded[key] for key in worded if roles[key] == "category" or normalized(key) in ("name", "title")
    )
    title, keys_are_categories = next(titles, ""), sum(map(_has_dicts, node.values())) > 1
    inner: list[_Found] = []
    for key, one in node.items():
        own = key if keys_are_categories and isinstance(one, list) else category
        inner += _records(one, title or own, seen, depth + 1)
    if any(len(record) > 1 for record, _ in inner if isinstance(record, dict)):
        return inner
    return [(node, category)] if len(node) > 1 and any(map(ASKS.search, worded.values())) else []


def _cells(value: Any, name: str, depth: int) -> Iterator[tuple[str, str]]:
    """Flatten a question into headings and cells."""
    if not isinstance(value, dict | list):
        yield name, scalar(value)
    elif (
        isinstance(value, list) and name and roles_of([name]) == ["answer"] and normalized(name) != "answers"
    ):
        yield name, "\n".join(map(scalar, value[:50]))
    elif isinstance(value, list) and name and (marked := _marked_options(value[:50])):
        yield from ((f"option{_INSIDE}{n}", text) for n, (text, _) in enumerate(marked, start=1))
        if letters := [chr(ord("A") + n) for n, (_, is_right) in enumerate(marked) if is_right]:
            yield "correct letter", ",".join(letters)
    elif depth < 3:
        for key, one in value.items() if isinstance(value, dict) else enumerate(value[:50], start=1):
            yield from _cells(one, f"{name}{_INSIDE}{key}" if name else str(key), depth + 1)


def _marked_options(options: list[Any]) -> list[tuple[str, bool]]:
    return list(map(_marked_option, options)) if all(isinstance(one, dict) for one in options) else []


def _marked_option(option: dict[str, Any]) -> tuple[str, bool]:
    """Its text and whether it is right, as in `{"text": "Lima", "correct": true}`."""
    flags = [key for key in option if isinstance(option[key], bool) or re.search("correct|right", key, re.I)]
    texts = [key for key in option if key not in flags and normalized(key) not in ("id", "key", "letter")]
    texts.sort(key=lambda key: not re.search("text|answer|option|value|content", key, re.I))
    text, flag = (scalar(option[keys[0]]) if keys else "" for keys in (texts, flags))
    return text, flag.lower() in _TRUE


def _has_dicts(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(one, dict) for one in value[:5])


def scalar(value: Any) -> str:
    return str(value) if isinstance(value, str | bool) else ""
