"""Moodle's XML export, which holds its pictures and sounds in base64."""

import re
from collections.abc import Iterator
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from bigboard.engine.errors import BadInput
from bigboard.questions.importers.drafts import (
    A_RANGE,
    SEVERAL_RIGHT,
    Draft,
    Fields,
    ParsedFile,
    category_fields,
    choice,
    typed,
    unknown_kind,
)
from bigboard.questions.importers.formats.gift import category_in, without_wildcards
from bigboard.questions.importers.hints_and_results import Hints
from bigboard.questions.importers.html_to_text import as_text, from_html, without_markup
from bigboard.questions.importers.xml_reading import parse_xml

_FULL_CREDIT = re.compile(r"100(?:\.0*)?")


def recognises(text: str) -> bool:
    return text.lstrip().startswith(("<?xml", "<quiz"))


def read(text: str, _hints: Hints) -> ParsedFile:
    # It is text by now, whatever encoding it declares.
    root = parse_xml(re.sub(r"^\s*<\?xml[^>]*>", "", text).encode(errors="replace"))
    if root.tag != "quiz" or root.find("question[@type]") is None:
        raise BadInput("It is XML, but not Moodle's. Save the questions as a sheet or as text.")
    return ParsedFile("moodle", _drafts(root), unit="item")


def _drafts(root: Element) -> Iterator[Draft]:
    category, number = "", 0
    for question in root.findall("question"):
        if question.get("type") == "category":
            category = category_in(question.findtext("category/text", ""))
            continue
        number += 1
        fields, problem = _question(question)
        fields["explanation"] = question.findtext("generalfeedback/text", "")
        # Only a choice is HTML. A typed answer is plain, and may well hold a <.
        is_html = question.find("questiontext[@format='plain_text']") is None
        shown = without_markup(fields, from_html if is_html else as_text)
        fields = shown | {key: fields[key] for key in ("answer", "accept") if "accept" in fields}
        files = {one.get("name"): one.text or "" for one in question.findall("questiontext/file")}
        fields["media"] = [_embedded(link, files) for link in fields["media"]]
        yield Draft(number, fields | category_fields(category), problem)


def _embedded(link: str, files: dict[str | None, str]) -> str:
    """As a `data:` URL, if the question holds the file."""
    name = unquote(link.partition("?")[0].rpartition("/")[2])
    return f"data:;base64,{''.join(files[name].split())}" if name in files else link


def _question(question: Element) -> tuple[Fields, str]:
    kind, text = question.get("type", ""), question.findtext("questiontext/text", "")
    answers = question.findall("answer")
    options = [one.findtext("text", "") for one in answers]
    right = [one for one in answers if _FULL_CREDIT.fullmatch(one.get("fraction", ""))]
    said = [one.findtext("text", "") for one in right]
    if kind in ("multichoice", "truefalse", "multichoiceset"):
        is_shared = len(right) > 1 or (not right and question.findtext("single") in ("false", "0"))
        return choice(text, said[0] if len(said) == 1 else "", options), SEVERAL_RIGHT if is_shared else ""
    if kind == "shortanswer":
        return typed(text, list(map(without_wildcards, said))), ""
    if kind == "numerical":
        is_range = any(one.findtext("tolerance", "").strip("0. ") for one in right)
        return typed(text, said), A_RANGE if is_range else ""
    return typed(text), unknown_kind(kind)
