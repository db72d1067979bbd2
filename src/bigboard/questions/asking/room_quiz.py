"""Puts one question to a whole room at once. It holds the answer, so it is never part of a public state."""

from collections.abc import Mapping, Sequence
from typing import Any

from bigboard.engine.prompts import Limit, Script
from bigboard.engine.reply_forms import NO_IDEA, Spoken
from bigboard.engine.seats import Seat
from bigboard.engine.table import Table
from bigboard.questions.asking.quiz import Quiz
from bigboard.questions.judge.matching import Finding
from bigboard.questions.packs.entry_types import Question
from bigboard.questions.picking.requests import VERDICT, FindingWanted, Verdict

QUICK_READ = 160
"""So many letters can be read within the usual time limit. A longer question gets more time."""

Answer = str | Spoken


class RoomQuiz(Quiz):
    """Nothing stops for a ruling: the judge's word on a close answer stands, unless the host overrules it."""

    def __init__(
        self, table: Table[Any], question: Question, *, typed: bool, ease: float | None = None
    ) -> None:
        super().__init__(table, question, typed=typed, ease=ease)
        self._findings: dict[str, Finding] = {}

    @property
    def choices(self) -> tuple[str, ...]:
        return self._choices

    def collect(self, seats: Sequence[Seat], ask: str = "Your answer?") -> Script[dict[Seat, Answer]]:
        """The replies of those who gave one in time. A pass is `NO_IDEA`."""
        letters = len(self._card.text) + sum(map(len, self._choices))
        return self._table.ask_all(
            seats,
            ask,
            self._form(),
            limit=Limit.ROOM_CHOICE if self._choices else Limit.ROOM_TYPING,
            answer_key=self._answer_key,
            letters=max(0, letters - QUICK_READ),
        )

    def choice_of(self, answer: Answer) -> str:
        """A typed answer gives nothing, so that no guest can put words on the stage."""
        return self._in_words(answer) if self._choices else ""

    def mark(self, answers: Mapping[Seat, Answer]) -> list[Seat]:
        """Return those who are right."""
        verdicts = [
            Verdict(seat, self._in_words(answer), self._is_right(answer), self._answer_key.answer, True)
            for seat, answer in answers.items()
            if answer != NO_IDEA
        ]
        # The console lists the latest verdicts, and the wrong ones are those that a host may overrule.
        verdicts.sort(key=lambda verdict: not verdict.right)
        return sorted(one.seat for one in verdicts if self._table.log_ruling(VERDICT, one).right)

    def show_the_answer(self) -> str:
        self._show(answer=self._question.answer)
        return self._question.answer

    def _is_right(self, answer: Answer) -> bool:
        if isinstance(answer, Spoken):
            return answer.right
        if self._choices:
            return answer == self._answer_key.right
        if answer not in self._findings:
            self._findings[answer] = self._table.fetch(FindingWanted(self._question, answer)).value
        return self._findings[answer] in (Finding.RIGHT, Finding.PROBABLY)
