"""What sheets call each kind of entry, and how they write a price."""

import re

from bigboard.engine.errors import BadInput
from bigboard.questions.importers.sheets.headings import normalized
from bigboard.questions.packs.entry_types import MULTIPLE_CHOICE, QUESTION_KINDS, TRUE_FALSE, TYPED
from bigboard.questions.packs.pack_format import FACE, GROCERY, PRIZE

PRICED = (PRIZE, GROCERY)
UNPLAYABLE = "unplayable"
_KIND_NAMES = {
    MULTIPLE_CHOICE: "mc, mcq, multiple, choice, multichoice, single choice, checkbox, multi select, quiz, "
    "single, radio, select",
    TRUE_FALSE: "tf, t f, true or false, truefalse, boolean",
    TYPED: "typing, type answer, text, free text, short answer, sa, fill in the blank, fill in the blanks, "
    "fill in, fib, input, freetext, numeric, number",
    UNPLAYABLE: "poll, survey, draw, drawing, essay, match, matching, reorder, ordering, slide, word cloud",
    "": "open, open ended, question, standard, picture, image, photo, sound, audio, music",
}
_KINDS = {normalized(kind): kind for kind in (*QUESTION_KINDS, PRIZE, GROCERY, FACE)} | {
    name: kind for kind, names in _KIND_NAMES.items() for name in names.split(", ")
}
_MONEY = re.compile(
    r"[^\d.,(-]*(\d{1,3}(?:[,.'’\s]\d{3})+|\d{1,16})?(?:[.,](\d\d?)0*)?[^\d\w]*(?:[A-Z]{3}|kr)?"
)


def kind_called(name: str) -> str | None:
    return _KINDS.get(normalized(name))


def cents_in(price: str) -> int:
    """Money has two decimals at most, so `1,234` and `1.234` are both over a thousand."""
    if small := re.fullmatch(r"(\d{1,3}) ?(?:[¢cp]|cents)", price):
        return int(small[1])
    found = _MONEY.fullmatch(price[:40])
    if not found or not (found[1] or found[2]):
        raise BadInput(
            f"its price, {price[:40]!r}, is not an amount such as 3.49" if price else "it has no price"
        )
    return int(re.sub(r"\D", "", found[1] or "0")) * 100 + int((found[2] or "").ljust(2, "0"))
