"""Turns the rows of a sheet into entries, once it is known what each column holds."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from bigboard.engine.errors import BadInput
from bigboard.questions.importers.answer_column import AnswerColumn
from bigboard.questions.importers.drafts import Draft, Fields, choice, filed_under, likeness, typed
from bigboard.questions.importers.grid import Row
from bigboard.questions.importers.headings import ROLES, plain
from bigboard.questions.importers.limits import MOST_COLUMNS
from bigboard.questions.packs.entry_types import MULTIPLE_CHOICE, QUESTION_KINDS, TRUE_FALSE, TYPED
from bigboard.questions.packs.pack_format import FACE, GROCERY, PRIZE

_UNPLAYABLE = "unplayable"
_KIND_NAMES = {
    MULTIPLE_CHOICE: "mc, mcq, multiple, choice, multichoice, single choice, checkbox, multi select, quiz",
    TRUE_FALSE: "tf, t f, true or false, truefalse, boolean",
    TYPED: "typing, type answer, text, free text, short answer, sa, fill in the blank, fill in the blanks, "
    "fill in, fib, numeric, number",
    _UNPLAYABLE: "poll, survey, draw, drawing, essay, match, matching, reorder, ordering, slide, word cloud",
    "": "open, open ended, question, standard",
}
_KINDS = {plain(kind): kind for kind in (*QUESTION_KINDS, PRIZE, GROCERY, FACE)} | {
    name: kind for kind, names in _KIND_NAMES.items() for name in names.split(", ")
}
_FILLED_IN_ADVANCE = ("kind", "difficulty", "needs_choices", "pack", "credit", "licence")
_MONEY = re.compile(
    r"[^\d.,(-]*(\d{1,3}(?:[,.'’\s]\d{3})+|\d{1,16})?(?:[.,](\d\d?)0*)?[^\d\w]*(?:[A-Z]{3}|kr)?"
)


class SheetRows:
    def __init__(self, rows: Sequence[Row], header: Row | None, roles: Sequence[str], template: str) -> None:
        self._roles, self._template = roles, template
        self._headings = header.cells if header else []
        self._columns = {role: [n for n, one in enumerate(roles) if one == role] for role in ROLES}
        # B means the column headed B, wherever it stands.
        labels = {
            n: plain("".join(self._headings[n : n + 1])).rpartition(" ")[2] for n in self._columns["choice"]
        }
        if all(len(label) == 1 for label in labels.values()):
            self._columns["choice"].sort(key=labels.__getitem__)
        self._heading = {
            role: plain("".join(self._headings[columns[0] : columns[0] + 1])) if columns else ""
            for role, columns in self._columns.items()
        }
        self._rows = [row for row in rows if not self._is_filler(row)]
        self._width = self._usual_width(header)
        self._kinds = {
            kind: _KINDS.get(plain(kind)) for kind in {self._one(row, "kind") for row in self._rows}
        }
        # A column called Type may hold something else altogether.
        self._has_kinds = any(self._kinds.values())
        marks = ((self._one(row, "answer"), self._all(row, "choice")) for row in self._rows)
        self._key = AnswerColumn(marks, self._heading["answer"], is_template=template != "sheet")

    def __iter__(self) -> Iterator[Draft]:
        for row in self._rows:
            try:
                yield Draft(row.line, self._entry(row))
            except BadInput as problem:
                yield Draft(row.line, self._best_guess(row), str(problem))

    def _all(self, row: Row, role: str) -> list[str]:
        if not self._columns[role]:
            return []
        cells = [row.cells[n].strip() if n < len(row.cells) else "" for n in self._columns[role]]
        if len(cells) == 1 and self._heading[role].endswith("s"):  # a list in one cell
            mark = next((mark for mark in ("\n", "|", ";") if mark in cells[0]), r",(?!\d{3})")
            return [
                one.strip() for one in re.split(mark.replace("|", r"\|"), cells[0], maxsplit=MOST_COLUMNS)
            ]
        return cells

    def _one(self, row: Row, role: str) -> str:
        for n in self._columns[role]:
            if n < len(row.cells) and (cell := row.cells[n].strip()):
                return cell
        return ""

    def _is_filler(self, row: Row) -> bool:
        is_help = self._template == "quizizz" and likeness(self._one(row, "text")).startswith(
            "text of the question"
        )
        if is_help or row.cells == self._headings:
            return True
        return not self._one(row, "text") and all(
            role in _FILLED_IN_ADVANCE or not cell.strip() or (not role and cell.strip(" .").isdigit())
            for role, cell in zip(self._roles, row.cells, strict=False)
        )

    def _usual_width(self, header: Row | None) -> int:
        widths = Counter(row.width for row in self._rows).most_common(1)
        usual, count = widths[0] if widths else (0, 0)
        # The last column may have no heading.
        is_the_rule = header is None or count > max(2, len(self._rows) * 3 / 4)
        named = max(n for n, role in enumerate(self._roles, start=1) if role)
        return max(named, header.width if header else 0, usual if is_the_rule else 0)

    def _has_shifted(self, row: Row) -> bool:
        """A separator inside a cell pushes the rest along, and usually has a space after it."""
        if row.width <= self._width or self._is_blooket_typing(row):
            return False
        spaced = [cell.startswith(" ") for cell in row.cells[1:] if cell.strip()]
        return len(row.cells) > self._width or (any(spaced) and not all(spaced))

    def _is_blooket_typing(self, row: Row) -> bool:
        return self._template == "blooket" and likeness(row.cells[-1]) == "typing"

    def _kind(self, row: Row) -> str:
        if self._is_blooket_typing(row):
            return TYPED
        written = self._one(row, "kind")
        kind = self._kinds[written]
        if kind == FACE:
            raise BadInput("a face needs a picture, which a sheet cannot hold: add it in the editor")
        if kind == _UNPLAYABLE or (kind is None and written and self._has_kinds):
            raise BadInput(f"its kind, {written[:40]!r}, is not a choice or a typed answer")
        if kind or self._one(row, "text") or self._columns["text"]:
            return kind or ""
        return PRIZE if "prize" in self._heading["name"] or self._heading["price"] == "value" else GROCERY

    def _entry(self, row: Row) -> Fields:
        if self._has_shifted(row):
            raise BadInput(
                f"it has {row.width} cells where the sheet has {self._width} columns: "
                "put quotation marks around any cell that holds the separator"
            )
        if (kind := self._kind(row)) in (PRIZE, GROCERY):
            return self._priced(row, kind)
        fields = self._question(row, kind)
        fields["accept"] = [*fields.get("accept", ()), *filter(None, self._all(row, "accept"))]
        if likeness(self._one(row, "needs_choices")) in ("yes", "y", "true", "1", "x"):
            fields["needs_choices"] = True
        return fields | self._labels(row)

    def _question(self, row: Row, kind: str) -> Fields:
        text, answer = self._one(row, "text"), self._one(row, "answer")
        choices, wrong = self._all(row, "choice"), [one for one in self._all(row, "wrong") if one]
        if any(choices) and kind == TYPED and not answer:
            return typed(text, choices)
        if any(choices) and text:
            right = self._key.right_choice(answer, choices)
            if kind in ("", MULTIPLE_CHOICE, TRUE_FALSE):
                return choice(text, right, choices + wrong)
            return typed(text, [right]) | {"kind": kind}
        if kind or wrong:
            return choice(text, answer, wrong) | ({"kind": kind} if kind else {})
        return typed(text, [answer]) | ({"kind": TRUE_FALSE} if likeness(answer) in ("true", "false") else {})

    def _priced(self, row: Row, kind: str) -> Fields:
        price = self._one(row, "price")
        cents = _cents(price) if price else _cents(self._one(row, "cents")) // 100
        fields = {"kind": kind, "name": self._one(row, "name") or self._one(row, "text")}
        if kind == GROCERY:
            return fields | {"cents": cents}
        extras = {role: self._one(row, role) for role in ("line", "make")}
        return (
            fields
            | extras
            | {"value": (cents + 50) // 100, "prize_kind": likeness(self._one(row, "prize_kind"))}
        )

    def _labels(self, row: Row) -> Fields:
        return filed_under(self._one(row, "category"), self._one(row, "difficulty"))

    def _best_guess(self, row: Row) -> Fields:
        text, kind = self._one(row, "text"), self._kinds[self._one(row, "kind")]
        if kind in (PRIZE, GROCERY) or not self._columns["text"]:
            return {"kind": PRIZE if kind == PRIZE else GROCERY, "name": self._one(row, "name") or text}
        if options := [one for one in self._all(row, "choice") + self._all(row, "wrong") if one]:
            answer = "" if any(self._all(row, "choice")) else self._one(row, "answer")
            return choice(text, answer, options) | self._labels(row)
        return typed(text, [self._one(row, "answer")]) | self._labels(row)


def _cents(price: str) -> int:
    """Money has two decimals at most, so `1,234` and `1.234` are both over a thousand."""
    if small := re.fullmatch(r"(\d{1,3}) ?(?:[¢cp]|cents)", price):
        return int(small[1])
    found = _MONEY.fullmatch(price[:40])
    if not found or not (found[1] or found[2]):
        raise BadInput(
            f"its price, {price[:40]!r}, is not an amount such as 3.49" if price else "it has no price"
        )
    return int(re.sub(r"\D", "", found[1] or "0")) * 100 + int((found[2] or "").ljust(2, "0"))
