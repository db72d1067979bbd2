"""Tells a text file's format from its content."""

import re
from collections.abc import Callable

from bigboard.engine.errors import BadInput
from bigboard.questions.importers.drafts import ParsedFile
from bigboard.questions.importers.formats import (
    aiken,
    anki,
    gift,
    moodle_xml,
    opentdb,
    opentriviaqa,
    plain_list,
    quizlet,
    records,
)
from bigboard.questions.importers.hints_and_results import Hints
from bigboard.questions.importers.sheets import reading as sheets
from bigboard.questions.importers.sheets import sniffing
from bigboard.questions.packs.pack_format import KINDS

READERS: dict[str, Callable[[str, Hints], ParsedFile]] = {
    **dict.fromkeys(sheets.FORMATS, sheets.read_text),
    "list": plain_list.read,
    "json": records.read_json,
    "yaml": records.read_yaml,
    "opentdb": opentdb.read,
    "opentriviaqa": opentriviaqa.read,
    "quizlet": quizlet.read,
    "anki": anki.read,
    "aiken": aiken.read,
    "gift": gift.read,
    "moodle": moodle_xml.read,
}
_PACK = re.compile(rf"""^[ \t]*(?:\[\[ *["']?(?:{"|".join(KINDS)})["']? *]]|format *= *"?\d)""", re.MULTILINE)
# The surest signs come first.
_SIGNS: dict[str, Callable[[str], object]] = {
    "opentdb": opentdb.recognises,
    "json": records.is_json,
    "moodle": moodle_xml.recognises,
    "anki": anki.recognises,
    "pack": _PACK.search,
    "sheet": sniffing.has_headings,
    "opentriviaqa": opentriviaqa.recognises,
    "yaml": records.is_yaml,
    "aiken": aiken.recognises,
    "gift": gift.recognises,
}
_BY_SUFFIX = {".toml": "pack", ".yaml": "yaml", ".yml": "yaml", ".json": "json"}
_SIGNS_WITHIN = 1_000_000


def format_of(text: str, suffix: str, hints: Hints) -> str:
    if hints.format or hints.within_card or hints.between_cards:
        return hints.format or "quizlet"
    text = text[:_SIGNS_WITHIN]
    # The file's suffix counts only if its content has no sure sign.
    format_ = next((one for one, recognises in _SIGNS.items() if recognises(text)), _BY_SUFFIX.get(suffix))
    if hints.columns or hints.header_row is not None:
        return format_ if format_ in ("json", "yaml") else "sheet"
    if format_:
        return format_
    if not hints.question_side:
        if sniffing.is_a_table(text) or suffix == ".csv":
            return "sheet"
        if plain_list.is_marked(text) or plain_list.recognises(text):
            return "list"
    if quizlet.recognises(text):
        return "quizlet"
    raise BadInput(
        "Its format is not one that Big Board knows. Make it a sheet with the headings Question and Answer, "
        "or if it is flash cards, give the separators."
    )
