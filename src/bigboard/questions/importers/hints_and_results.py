"""What goes into an import, and what comes out."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from bigboard.questions.packs.entry_types import Question
from bigboard.questions.packs.pack_format import Pack

FORMATS = {
    "sheet": "A sheet (CSV, TSV, XLSX, XLS or ODS)",
    "kahoot": "Kahoot template",
    "blooket": "Blooket template",
    "quizizz": "Quizizz (Wayground) template",
    "list": "A list, as text or in Word",
    "json": "JSON",
    "yaml": "YAML",
    "opentdb": "Open Trivia DB",
    "opentriviaqa": "OpenTriviaQA",
    "quizlet": "Quizlet export",
    "anki": "Anki export",
    "aiken": "Moodle Aiken",
    "gift": "Moodle GIFT",
    "moodle": "Moodle XML",
    "sigame": "SIGame package",
    "pack": "Big Board pack",
}


class Hints(Struct, frozen=True, forbid_unknown_fields=True):
    """What the host says about a file. Whatever is left out is worked out from its content."""

    format: str | None = None
    encoding: str | None = None
    sheet: str | None = None
    header_row: Annotated[int, Meta(ge=0)] | None = None
    """From 1, as a spreadsheet numbers its rows. 0 means that there are no headings."""
    columns: list[str] | None = None
    question_side: Literal["term", "definition"] | None = None
    within_card: str | None = None
    between_cards: str | None = None


class Skipped(Struct, frozen=True):
    line: int
    """A text file's line, a workbook's row or a JSON file's item, from 1."""
    reason: str
    draft: dict[str, Any]
    """As many of a pack entry's fields as could be made out, with its `kind`."""
    place: int
    """How many of the file's usable entries come before it."""
    has_choices: bool = False
    """The right answer is one of the draft's `wrong`, and it is not known which."""


class SheetPreview(Struct, frozen=True):
    tabs: list[str]
    tab: str
    header_row: int
    headings: list[str]
    columns: list[str]
    rows: list[list[str]]
    """The first few below the headings. These, `headings` and `columns` are all of one width."""


@dataclass
class ImportResult:
    format: str
    pack: Pack
    skipped: list[Skipped] = field(default_factory=list)
    sheet: SheetPreview | None = None
    notice: str = ""
    """What was left out, and what is in doubt: a line for each."""
    unit: str = "line"
    """What a skipped entry's `line` counts."""

    @property
    def questions(self) -> list[Question]:
        return self.pack.questions
