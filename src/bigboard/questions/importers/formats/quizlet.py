"""Quizlet's export: term, separator, definition. It has no signature, no quoting and no escapes."""

import re
from collections.abc import Iterator

from bigboard.engine.errors import BadInput
from bigboard.questions.importers.drafts import Draft, ParsedFile, typed
from bigboard.questions.importers.hints_and_results import Hints
from bigboard.questions.importers.html_to_text import without_markup
from bigboard.questions.importers.limits import MOST_LINES, check_limit
from bigboard.questions.importers.sheets.column import ASKS

_WITHIN = ("\t", " - ", " – ", "|", ",", ";", ":", "=")
_NAMES = {"tab": "\t", "comma": ",", "semicolon": ";", "newline": "\n"}


def recognises(text: str) -> bool:
    return _guess_within(text, _guess_between(text)) is not None


def read(text: str, hints: Hints) -> ParsedFile:
    within = _as_meant(hints.within_card)
    between = _as_meant(hints.between_cards) or (_guess_between(text) if within != ";" else "\n")
    check_limit(MOST_LINES, text.count(between), "cards")
    within = within or _guess_within(text, between) or "\t"
    if within == between:
        raise BadInput("The separator within a card must differ from the one between cards. Give both.")
    cards = [(line, *_sides(card, within)) for line, card in _cards(text, within, between)]
    # Some people write the question as the term.
    terms_ask = sum(_asks(term, definition) for _, term, definition in cards) > len(cards) / 2
    side = hints.question_side or ("term" if terms_ask else "definition")
    drafts = (_draft(*card, side) for card in cards)
    notice = f"Each {side} is asked, and its {'definition' if terms_ask else 'term'} is the answer."
    return ParsedFile("quizlet", drafts, notices=[] if hints.question_side else [notice])


def _asks(term: str, definition: str) -> bool:
    return bool(ASKS.search(term)) or (term.strip().count(" ") > 1 and len(term) > 2 * len(definition))


def _as_meant(separator: str | None) -> str:
    """A tab or a line break is hard to type into a box."""
    written = separator or ""
    return _NAMES.get(written.lower(), written.replace("\\n", "\n").replace("\\t", "\t"))


def _guess_between(text: str) -> str:
    text = text.strip()
    lines, parts = text.count("\n") + 1, text.rstrip(";").count(";") + 1
    cards = text.count("\t") or text.count(",")
    return ";" if parts > 2 * lines - 1 and cards >= parts else "\n"


def _guess_within(text: str, between: str) -> str | None:
    cards = [card for card in text[:100_000].split(between) if card.strip()]
    for mark in _WITHIN:
        # Prose has no tabs, but plenty of commas.
        share, fewest = (0.25, 1) if mark == "\t" else (0.8, 2)
        if sum(mark in card for card in cards) >= max(fewest, share * len(cards)):
            return mark
    return None


def _cards(text: str, within: str, between: str) -> Iterator[tuple[int, str]]:
    line, start, parts = 1, 1, list[str]()
    for piece in text.split(between):
        # A piece with no separator is more of the definition before it.
        if piece.strip() and (within in piece or not parts or between not in ("\n", ";")):
            if parts:
                yield start, between.join(parts)
            start, parts = line + piece[: len(piece) - len(piece.lstrip())].count("\n"), []
        if piece.strip():
            parts.append(piece)
        line += piece.count("\n") + between.count("\n")
    if parts:
        yield start, between.join(parts)


def _sides(card: str, within: str) -> tuple[str, str]:
    """Quizlet puts no space after its comma, so one with a space, or among digits, is part of a side."""
    sides = re.split(r"(?<!\d),(?! )|,(?! |\d{3}\b)", card, maxsplit=1) if within == "," else []
    return (sides[0], sides[1]) if len(sides) == 2 else card.partition(within)[::2]


def _draft(line: int, term: str, definition: str, side: str) -> Draft:
    text, answer = (term, definition) if side == "term" else (definition, term)
    problem = "" if term.strip() and definition.strip() else "one side of the card is empty"
    return Draft(line, without_markup(typed(text, [answer])), problem)
