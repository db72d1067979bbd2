"""Anki's plain-text export: `#key:value` lines, then a note on each row."""

import re
from collections.abc import Iterator
from itertools import takewhile

from bigboard.engine.errors import BadInput
from bigboard.questions.importers.drafts import BLANK, Draft, ParsedFile, category_fields, typed
from bigboard.questions.importers.hints_and_results import Hints
from bigboard.questions.importers.html_to_text import PICTURE_ONLY, from_html, is_only_media, media_in
from bigboard.questions.importers.limits import LONGEST_FIELD
from bigboard.questions.importers.sheets.delimited import SEPARATORS, records

_SETTING = re.compile(r"#\s*(separator|html|columns|(?:guid|notetype|deck|tags)(?: column)?)\s*:(.*)", re.I)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_CLOZE = re.compile(r"\{\{c(\d+)::((?:(?!\{\{).)*?)(?:::([^{}]{,100}))?}}", re.DOTALL)
_MORE_FIELDS = "A note's first field is asked, and its second is the answer. Later fields are not used."
_FENCE = re.compile(r"```(?:[\w+#-]*\n)?")


def recognises(text: str) -> bool:
    return bool(_settings(text))


def read(text: str, _hints: Hints) -> ParsedFile:
    parsed = ParsedFile("anki")
    parsed.drafts = _drafts(text, _settings(text), parsed.notices)
    return parsed


def _settings(text: str) -> dict[str, str]:
    top = takewhile(lambda line: line.startswith("#") or not line.strip(), text[:LONGEST_FIELD].split("\n"))
    return {found[1].lower(): found[2] for line in top if (found := _SETTING.match(line))}


def _separator(written: str, lines: list[str]) -> str:
    if not written:
        first = next((line for line in lines if line.strip() and not line.startswith("#")), "")
        return next((mark for mark in SEPARATORS if mark in first), "\t")
    name = written.strip() or written[-1]
    # A spreadsheet pads the line with the separator itself.
    separator = _SEPARATORS.get(name.lower().rstrip(",;"), name)
    if len(separator) != 1 or separator == '"':
        raise BadInput(f"Its #separator is {name[:20]!r}. Use one of: {', '.join(_SEPARATORS)}.")
    return separator


def _drafts(text: str, settings: dict[str, str], notices: list[str]) -> Iterator[Draft]:
    lines = text.split("\n")
    set_aside = {
        int(found[0]) - 1: key.removesuffix(" column")
        for key, value in settings.items()
        if key.endswith(" column") and (found := re.search(r"\d{1,4}", value))
    }
    html = settings.get("html", "").strip().lower()
    for line, cells in records(lines, _separator(settings.get("separator", ""), lines), comment="#"):
        if not any(map(str.strip, cells)):
            continue
        fields = [cell for n, cell in enumerate(cells) if n not in set_aside]
        decks = [cell for n, cell in enumerate(cells) if set_aside.get(n) == "deck"]
        is_html = html.startswith("true") if html else bool(re.search(r"</\w+>|<(br|img)\b", "".join(fields)))
        yield note(line, fields, next(iter(decks), settings.get("deck", "")), is_html, notices)


def note(line: int, fields: list[str], deck: str, is_html: bool, notices: list[str]) -> Draft:
    front, back, *others = [*fields, "", ""]
    if any(map(str.strip, others)) and _MORE_FIELDS not in notices:
        notices.append(_MORE_FIELDS)
    shown = media_in(front) if is_html else {}
    problem = PICTURE_ONLY if is_html and is_only_media(back) else ""
    front, back = (_FENCE.sub("", from_html(side) if is_html else side) for side in (front, back))
    if cloze := _CLOZE.search(front := front[:LONGEST_FIELD]):
        front, back, shown["explanation"], problem = _with_blank(front, cloze), cloze[2], back, ""
    deck = deck.rpartition("::")[2].strip()
    return Draft(
        line, typed(front, [back]) | shown | category_fields("" if deck == "Default" else deck), problem
    )


def _with_blank(front: str, first: re.Match[str]) -> str:
    """The first deletion is asked, wherever it appears, and the others are filled in."""

    def shown(cloze: re.Match[str]) -> str:
        if cloze[2] != first[2]:
            return cloze[2]
        return f"{BLANK} ({cloze[3]})" if cloze[3] else BLANK

    return _CLOZE.sub(shown, front)
