"""Turns the rows of a sheet into entries, once it is known what each column holds."""

import re
from collections import Counter
from collections.abc import Iterator

from bigboard.engine.errors import BadInput
from bigboard.questions.importers.drafts import (
    Draft,
    Fields,
    choice,
    filed_under,
    likeness,
    plain_question,
    typed,
)
from bigboard.questions.importers.html_to_text import as_text, without_markup
from bigboard.questions.importers.sheets.answer_column import AnswerColumn, without_labels
from bigboard.questions.importers.sheets.column import SAMPLE, listed
from bigboard.questions.importers.sheets.grid import Row
from bigboard.questions.importers.sheets.headings import ROLES, plain
from bigboard.questions.importers.sheets.kinds import PRICED, UNPLAYABLE, cents_in, kind_called
from bigboard.questions.importers.sheets.layout import Layout
from bigboard.questions.packs.entry_types import MULTIPLE_CHOICE, TRUE_FALSE, TYPED
from bigboard.questions.packs.pack_format import FACE, GROCERY, PRIZE

_FILLED_IN_ADVANCE = ("kind", "difficulty", "needs_choices", "pack", "credit", "licence")
_YES = ("yes", "y", "true", "1", "x")
_NOTHING = ("none", "null", "nan", "n/a", "no", "-", "0", "false")
# What a whole column may be wrapped in: its numbering, or the "What is" of a response to a clue.
_WRAPPING = {
    "text": re.compile(r"^Q?\d+[.)]\s+"),
    "answer": re.compile(r"^(?:who|what|where) (?:is|are|was|were) (.+?)\??$", re.IGNORECASE),
}


class SheetRows:
    """The rows of one block, which is some or all of the sheet's columns."""

    def __init__(self, layout: Layout, block: range) -> None:
        self._roles, self._template, self._block = layout.roles, layout.template, block
        self._headings = layout.headings
        self._columns = {role: [n for n in block if layout.roles[n] == role] for role in ROLES}
        names = [plain("".join(self._headings[n : n + 1])) for n in range(len(layout.roles))]
        # B means the column headed B, wherever it stands.
        labels = {n: names[n].rpartition(" ")[2] for n in self._columns["choice"]}
        if all(len(label) == 1 and label.isascii() for label in labels.values()):
            self._columns["choice"].sort(key=labels.__getitem__)
        self._heading = {role: names[some[0]] if some else "" for role, some in self._columns.items()}
        self._rows = [row for row in layout.body if not self._is_filler(row)]
        self._width = self._usual_width(layout.header)
        top = self._rows[:SAMPLE] if self._template != "export" else []
        self._wrapped = [
            role
            for role, pattern in _WRAPPING.items()
            if sum(bool(pattern.match(self._one(row, role))) for row in top) > max(1, len(top) * 0.8)
        ]
        marks = ((self._one(row, "answer"), self._all(row, "choice")) for row in self._rows)
        choices = [names[n] for n in self._columns["choice"]]
        self._key = AnswerColumn(marks, self._heading["answer"], choices, self._template)
        self.doubts = self._key.doubts

    def __iter__(self) -> Iterator[Draft]:
        for row in self._rows:
            try:
                yield Draft(row.line, self._entry(row))
            except BadInput as problem:
                yield Draft(row.line, self._best_guess(row), str(problem))

    def _all(self, row: Row, role: str) -> list[str]:
        cells = [row.at(n) for n in self._columns[role]]
        if len(cells) == 1 and self._is_a_list(role, cells[0]):
            cells = listed(cells[0])
        return without_labels(cells) if role == "choice" else cells

    def _is_a_list(self, role: str, cell: str) -> bool:
        heading = self._heading[role]
        return role == "choice" or heading.endswith("s") or (heading.isalpha() and ";" in as_text(cell))

    def _unwrapped(self, row: Row, role: str) -> str:
        cell = self._one(row, role)
        return (
            _WRAPPING[role].sub(lambda found: "".join(found.groups()), cell)
            if role in self._wrapped
            else cell
        )

    def _one(self, row: Row, role: str) -> str:
        for n in self._columns[role]:
            if cell := row.at(n):
                return cell
        return ""

    def _is_filler(self, row: Row) -> bool:
        text = self._one(row, "text")
        is_help = self._template == "quizizz" and likeness(text).startswith("text of the question")
        is_rule = re.fullmatch(":?---+:?", text) and self._template != "export"  # as in Markdown
        if is_help or is_rule or row.cells == self._headings:
            return True
        cells = ((self._roles[n], row.at(n)) for n in self._block)
        return not text and all(
            role in _FILLED_IN_ADVANCE or not cell or (not role and cell.strip(".").isdigit())
            for role, cell in cells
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
        kind = kind_called(written)
        if kind == UNPLAYABLE or (kind is None and written):
            raise BadInput(f"its kind, {written[:40]!r}, is not a choice or a typed answer")
        if kind or self._one(row, "text") or self._columns["answer"]:
            return kind or ""
        return PRIZE if "prize" in self._heading["name"] or self._heading["price"] == "value" else GROCERY

    def _entry(self, row: Row) -> Fields:
        if self._has_shifted(row):
            raise BadInput(
                f"it has {row.width} cells where the sheet has {self._width} columns: "
                "put quotation marks around any cell that holds the separator"
            )
        if (kind := self._kind(row)) in PRICED:
            return self._priced(row, kind)
        media = self._media(row)
        accept = list(filter(None, self._all(row, "accept")))
        if kind == FACE:
            if not media:
                raise BadInput("a face needs a picture: import a zip that has the file too")
            clues = list(filter(None, self._all(row, "clues")))
            return typed("", [self._one(row, "answer"), *accept]) | {
                "kind": FACE,
                "clues": clues,
                "media": media,
            }
        fields = self._question(row, kind) | self._labels(row)
        fields["accept"] = [*fields.get("accept", ()), *accept]
        if likeness(self._one(row, "needs_choices")) in _YES:
            fields["needs_choices"] = True
        if likeness(self._one(row, "notation")) in _YES:
            fields["literal"] = False
        if (place := self._one(row, "answer_at")) or self._template == "export":
            fields["answer_at"] = place
        return fields if self._template == "export" else without_markup(fields)

    def _question(self, row: Row, kind: str) -> Fields:
        text, answer = self._unwrapped(row, "text"), self._unwrapped(row, "answer")
        choices, wrong = self._all(row, "choice"), [one for one in self._all(row, "wrong") if one]
        if any(choices) and kind == TYPED and not answer:
            return typed(text, choices)
        if len(choices) == 1 and not answer:  # a list of one
            return plain_question(text, choices)
        if any(choices):
            answer = self._key.right_choice(answer, choices)
            wrong = (
                [one for one in choices if one] + wrong if kind in ("", MULTIPLE_CHOICE, TRUE_FALSE) else []
            )
        if not kind or (kind == TYPED and not wrong and self._template != "export"):
            # JSON's list of right answers comes as lines of one cell.
            answers = answer.split("\n") if self._template in ("json", "yaml") else [answer]
            return plain_question(text, answers, wrong) if not kind else typed(text, answers)
        return choice(text, answer, wrong) | ({} if any(choices) and wrong else {"kind": kind})

    def _media(self, row: Row) -> list[str]:
        named = (row.at(n) for role in ("picture", "sound") for n in self._columns[role])
        last = len(self._roles) - 1
        placed = [name for n, name in row.pictures if min(n, last) in self._block]
        return placed + [name for name in named if name and name.lower() not in _NOTHING]

    def _priced(self, row: Row, kind: str) -> Fields:
        price = self._one(row, "price")
        cents = cents_in(price) if price else cents_in(self._one(row, "cents")) // 100
        fields = {"kind": kind, "name": self._one(row, "name") or self._one(row, "text")}
        if kind == GROCERY:
            return fields | {"cents": cents}
        extras = {role: self._one(row, role) for role in ("line", "make", "drawing")}
        return (
            fields
            | extras
            | {"value": (cents + 50) // 100, "prize_kind": likeness(self._one(row, "prize_kind"))}
        )

    def _labels(self, row: Row) -> Fields:
        notes: Fields = {role: self._one(row, role) for role in ("explanation", "alt")}
        notes["media"] = self._media(row)
        return notes | filed_under(self._one(row, "category"), self._one(row, "difficulty"))

    def _best_guess(self, row: Row) -> Fields:
        text, kind = self._one(row, "text"), kind_called(self._one(row, "kind"))
        if kind in PRICED or not self._columns["answer"]:
            return {"kind": PRIZE if kind == PRIZE else GROCERY, "name": self._one(row, "name") or text}
        if options := [one for one in self._all(row, "choice") + self._all(row, "wrong") if one]:
            answer = "" if any(self._all(row, "choice")) else self._one(row, "answer")
            return choice(text, answer, options) | self._labels(row)
        return typed(text, [self._one(row, "answer")]) | self._labels(row)
