"""Puts one question to a whole room at once. It holds the answer, so it is never part of a public state."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from bigboard.engine.prompts import Limit, Script
from bigboard.engine.reply_forms import NO_IDEA, Choice, Several, Spoken, Wording
from bigboard.engine.seats import Seat
from bigboard.engine.table import Table
from bigboard.questions.asking import lines
from bigboard.questions.asking.quiz import CLIP_LETTERS, Quiz
from bigboard.questions.judge.matching import Finding
from bigboard.questions.judge.normalizing import likeness
from bigboard.questions.packs.entry_types import Question
from bigboard.questions.picking.requests import VERDICT, FindingWanted

QUICK_READ = 160
"""So many letters can be read within the usual time limit. A longer question gets more time."""
MOST_VOTED_ON = 4
_STANDS = (Finding.RIGHT, Finding.PROBABLY)

Answer = str | Spoken


class RoomQuiz(Quiz):
    """A surname or a misspelling stands. Other close answers share one short vote."""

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
        return self._table.ask_all(
            seats,
            ask,
            self._form(),
            limit=Limit.ROOM_CHOICE if self._choices else Limit.ROOM_TYPING,
            answer_key=self.answer_key,
            letters=max(0, self._letters - QUICK_READ, CLIP_LETTERS * bool(self._card.sound)),
        )

    def choice_of(self, answer: Answer) -> str:
        """A typed answer gives nothing, so that no guest can put words on the stage."""
        return self._in_words(answer) if self._choices else ""

    def mark(self, answers: Mapping[Seat, Answer]) -> Script[list[Seat]]:
        """Return those who are right."""
        given = {seat: answer for seat, answer in answers.items() if answer != NO_IDEA}
        findings = {seat: self._finding(answer) for seat, answer in given.items()}
        doubtful = {seat: str(given[seat]) for seat, one in findings.items() if one is Finding.DOUBTFUL}
        allowed = yield from self._put_to_the_room(doubtful)
        right = [seat for seat, one in findings.items() if one in _STANDS or seat in allowed]
        verdicts = [
            self._verdict(seat, answer, seat in right, is_final=True) for seat, answer in given.items()
        ]
        # The console lists the latest verdicts, and the wrong ones are those that a host may overrule.
        verdicts.sort(key=lambda verdict: not verdict.right)
        return sorted(one.seat for one in verdicts if self._table.log_ruling(VERDICT, one).right)

    def show_the_answer(self) -> str:
        self._show(answer=self._question.answer)
        return self._question.answer

    def _finding(self, answer: Answer) -> Finding:
        if isinstance(answer, Spoken) or self._choices:
            is_right = answer.right if isinstance(answer, Spoken) else answer == self.answer_key.right
            return Finding.RIGHT if is_right else Finding.WRONG
        if answer not in self._findings:
            self._findings[answer] = self._table.fetch(FindingWanted(self._question, answer)).value
        return self._findings[answer]

    def _put_to_the_room(self, doubtful: Mapping[Seat, str]) -> Script[list[Seat]]:
        """Those with no stake in them vote once on all the doubtful answers. Return whose are allowed."""
        groups = defaultdict[str, list[Seat]](list)
        for seat, answer in doubtful.items():
            groups[likeness(answer)].append(seat)
        commonest = sorted(groups.values(), key=len, reverse=True)[:MOST_VOTED_ON]
        voters = [seat for seat in self._table.cast.people if seat not in doubtful]
        if not (commonest and voters) or self._table.by_post:
            return []
        labels = [*(doubtful[seats[0]] for seats in commonest), "None of these"]
        choice = Choice(range(1, len(labels) + 1), lambda number: Wording(labels[number - 1]))
        self._table.announce(lines.CLOSE)
        votes = yield from self._table.ask_all(
            voters,
            f"It was {self._question.answer}. Tick any that is near enough.",
            Several(choice),
            limit=Limit.ROOM_VOTE,
        )
        ticks = Counter(number for ticked in votes.values() for number in ticked)
        return [
            seat for n, seats in enumerate(commonest, start=1) if 2 * ticks[n] > len(votes) for seat in seats
        ]
