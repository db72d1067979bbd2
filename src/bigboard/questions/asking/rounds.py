"""A question from the packs, from reading it out to putting it away."""

from collections.abc import Sequence
from typing import Any

from bigboard.engine.host_lines import Moment
from bigboard.engine.prompts import Script
from bigboard.engine.seats import Seat
from bigboard.engine.table import Table
from bigboard.questions.asking.quiz import Quiz
from bigboard.questions.picking.requests import QuestionWanted


def all_who_know(
    table: Table[Any], seats: Sequence[Seat], lead: str | Moment, **facts: Any
) -> Script[list[Seat]]:
    """Everyone answers in private. Return those who are right."""
    quiz = _put_up(table, lead, facts, to_buzzers=False)
    right = yield from quiz.all_answer(seats)
    quiz.put_away()
    return right


def first_who_knows(
    table: Table[Any], seats: Sequence[Seat], lead: str | Moment, **facts: Any
) -> Script[Seat | None]:
    """Each may buzz in once. By post they answer in private, and a draw picks among those who are right."""
    quiz = _put_up(table, lead, facts, to_buzzers=not table.by_post)
    seat = yield from (quiz.in_private(seats, last_chance=True) if table.by_post else quiz.first_right(seats))
    quiz.put_away()
    return seat


def _put_up(table: Table[Any], lead: str | Moment, facts: dict[str, Any], *, to_buzzers: bool) -> Quiz:
    quiz = Quiz(table, table.fetch(QuestionWanted()).value, typed=False)
    quiz.read_out(lead, to_buzzers=to_buzzers, **facts)
    quiz.invite_the_room()
    return quiz
