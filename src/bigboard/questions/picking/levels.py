"""Who the built-in questions are for. A host's own are asked whatever the level."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any

from bigboard.questions.packs.entry_types import Question
from bigboard.questions.picking.as_asked import is_built_in


class Level(StrEnum):
    CHILDREN = "children"
    FAMILY = "family"
    ADULTS = "adults"

    def suitable(self, entries: Iterable[Any]) -> list[Any]:
        return [one for one in entries if not isinstance(one, Question) or self._suits(one)]

    def _suits(self, question: Question) -> bool:
        is_for_anyone = question.difficulty == "easy" and not question.wrong  # a word puzzle
        return question.difficulty in _DIFFICULTIES[self] or is_for_anyone or not is_built_in(question)


_DIFFICULTIES = {
    Level.CHILDREN: ("easy",),
    Level.FAMILY: ("easy", "medium"),
    Level.ADULTS: ("medium", "hard"),
}
