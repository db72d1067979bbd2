"""Turns the rows of a sheet into entries, once it is known what each column holds."""

import re
from collections import Counter
from collections.abc import Iterator

from bigboard.engine.errors import BadInput
from bigboard.questions.importers.drafts import (
    Draft,
    Fields,
    category_fields,
    choice,
    match_key,
    plain_question,
    typed,
    unknown_kind,
)
from bigboard.questions.importers.html_to_text import as_text, without_markup
from bigboard.questions.importers.sheets.answer_column import AnswerColumn, without_labels
from bigboard.questions.importers.sheets.column import SAMPLE, listed
from bigboard.questions.importers.sheets.grid import Row, heading_at
from bigboard.questions.importers.sheets.headings import ROLES, normalized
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
        self._headings, self._is_export = layout.headings, layout.template == "export"
        self._columns = {role: [n for n in block if layout.roles[n] == role] for role in ROLES}
        names = [normalized(heading_at(n, self._headings)) for n in range(len(layout.roles))]
        # B means the column headed B, wherever it stands.
        labels = {n: names[n].rpartition(" ")[2] for n in self._columns["choice"]}
        if all(len(label) == 1 and label.isascii() for label in labels.values()):
            self._columns["choice"].sort(key=labels.__getitem__)
        self._heading = {role: names[some[0]] if some else "" for role, some in self._columns.items()}
        self._rows = [row for row in layout.body if not self._is_filler(row)]
        self._width = self._usual_width(layout.header)
        top = self._rows[:SAMPLE] if not self._is_export else []
        self._wrapped = [
            role
            for role, pattern in _WRAPPING.items()
            if sum(bool(pattern.match(self._cell(row, role))) for row in top) > max(1, len(top) * 0.8)
        ]
        marks = ((self._cell(row, "answer"), self._cells(row, "choice")) for row in self._rows)
        choices = [names[n] for n in self._columns["choice"]]
        self._key = AnswerColumn(marks, self._heading["answer"], choices, self._template)
        self.notices = self._key.notices

    def __iter__(self) -> Iterator[Draft]:
        for row in self._rows:
            try:
                yield Draft(row.line, self._entry(row))
            except BadInput as problem:
                yield Draft(row.line, self._best_guess(row), str(problem))

    def _cells(self, row: Row, role: str) -> list[str]:
        cells = [row.at(n) for n in self._columns[role]]
        if len(cells) == 1 and self._is_a_list(role, cells[0]):
            cells = listed(cells[0])
        return without_labels(cells) if role == "choice" else cells

    def _filled(self, row: Row, role: str) -> list[str]:
        return [cell for cell in self._cells(row, role) if cell]

    def _is_a_list(self, role: str, cell: str) -> bool:
        heading = self._heading[role]
        return role == "choice" or heading.endswith("s") or (heading.isalpha() and ";" in as_text(cell))

    def _unwrapped(self, row: Row, role: str) -> str:
        cell = self._cell(row, role)
        if role not in self._wrapped:
            return cell
        return _WRAPPING[role].sub(lambda found: "".join(found.groups()), cell)

    def _cell(self, row: Row, role: str) -> str:
        for n in self._columns[role]:
            if cell := row.at(n):
                return cell
        return ""

    def _is_filler(self, row: Row) -> bool:
        text = self._cell(row, "text")
        is_help = self._template == "quizizz" and match_key(text).startswith("text of the question")
        is_rule = re.fullmatch(":?---+:?", text) and not self._is_export  # as in Markdown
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
        is_usual = header is None or count > max(2, len(self._rows) * 3 / 4)
        named = max(n for n, role in enumerate(self._roles, start=1) if role)
        return max(named, header.width if header else 0, usual if is_usual else 0)

    def _has_shifted(self, row: Row) -> bool:
        """A separator inside a cell pushes the rest along, and usually has a space after it."""
        if row.width <= self._width or self._is_blooket_typing(row):
            return False
        spaced = [cell.startswith(" ") for cell in row.cells[1:] if cell.strip()]
        return len(row.cells) > self._width or (any(spaced) and not all(spaced))

    def _is_blooket_typing(self, row: Row) -> bool:
        return self._template == "blooket" and match_key(row.cells[-1]) == "typing"

    def _kind(self, row: Row) -> str:
        if self._is_blooket_typing(row):
            return TYPED
        written = self._cell(row, "kind")
        kind = kind_called(written)
        if kind == UNPLAYABLE or (kind is None and written):
            raise BadInput(unknown_kind(written))
        if kind or self._cell(row, "text") or self._columns["answer"]:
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
        accept = self._filled(row, "accept")
        if kind == FACE:
            if not media:
                raise BadInput("a face needs a picture: import a zip that has the file too")
            clues = self._filled(row, "clues")
            face = typed("", [self._cell(row, "answer"), *accept])
            return face | {"kind": FACE, "clues": clues, "media": media}
        fields = self._question(row, kind) | self._extras(row)
        fields["accept"] = [*fields.get("accept", ()), *accept]
        if match_key(self._cell(row, "needs_choices")) in _YES:
            fields["needs_choices"] = True
        if match_key(self._cell(row, "notation")) in _YES:
            fields["literal"] = False
        if (place := self._cell(row, "answer_at")) or self._is_export:
            fields["answer_at"] = place
        return fields if self._is_export else without_markup(fields)

    def _question(self, row: Row, kind: str) -> Fields:
        text, answer = self._unwrapped(row, "text"), self._unwrapped(row, "answer")
        choices, wrong = self._cells(row, "choice"), self._filled(row, "wrong")
        if any(choices) and kind == TYPED and not answer:
            return typed(text, choices)
        if len(choices) == 1 and not answer:  # a list of one
            return plain_question(text, choices)
        if any(choices):
            answer = self._key.right_choice(answer, choices)
            shows_choices = kind in ("", MULTIPLE_CHOICE, TRUE_FALSE)
            wrong = [*filter(None, choices), *wrong] if shows_choices else []
        if not kind or (kind == TYPED and not wrong and not self._is_export):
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
        price = self._cell(row, "price")
        cents = cents_in(price) if price else cents_in(self._cell(row, "cents")) // 100
        fields = {"kind": kind, "name": self._cell(row, "name") or self._cell(row, "text")}
        if kind == GROCERY:
            return fields | {"cents": cents}
        extras = {role: self._cell(row, role) for role in ("line", "make", "drawing")}
        prize_kind = match_key(self._cell(row, "prize_kind"))
        return fields | extras | {"value": (cents + 50) // 100, "prize_kind": prize_kind}

    def _extras(self, row: Row) -> Fields:
        notes: Fields = {role: self._cell(row, role) for role in ("explanation", "alt")}
        notes["media"] = self._media(row)
        return notes | category_fields(self._cell(row, "category"), self._cell(row, "difficulty"))

    def _best_guess(self, row: Row) -> Fields:
        """What can be made of a row that is skipped, for the host to fix."""
        text, kind = self._cell(row, "text"), kind_called(self._cell(row, "kind"))
        if kind in PRICED or not self._columns["answer"]:
            return {"kind": PRIZE if kind == PRIZE else GROCERY, "name": self._cell(row, "name") or text}
        if options := self._filled(row, "choice") + self._filled(row, "wrong"):
            answer = "" if any(self._cells(row, "choice")) else self._cell(row, "answer")
            return choice(text, answer, options) | self._extras(row)
        return typed(text, [self._cell(row, "answer")]) | self._extras(row)
