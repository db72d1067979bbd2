"""Every question of the chosen packs. The list is logged once, so editing a pack never changes a night."""

from typing import Any

from bigboard.engine.table import Table
from bigboard.questions.packs.entry_types import Question
from bigboard.questions.picking.requests import EveryQuestionWanted, ListedQuestionWanted

_SECRET = "question list"


def draw_up(table: Table[Any], *, in_pack_order: bool) -> None:
    table.store_secret(_SECRET, table.fetch(EveryQuestionWanted(in_pack_order)).value)


def length(table: Table[Any]) -> int:
    return len(table.load_secret(_SECRET, list[Any]))


def question(table: Table[Any], number: int) -> Question | None:
    """Counted from 0. There is none if the host has skipped it."""
    listed = table.load_secret(_SECRET, list[Question])[number]
    found: Question | None = table.fetch(ListedQuestionWanted(listed)).value
    return found
