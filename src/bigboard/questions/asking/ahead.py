"""Sends questions out before they come up, on one sheet. Each is then played from the answers handed in."""

from collections.abc import Sequence
from typing import Any

from bigboard.engine.answer_sheet import AnswerSheet
from bigboard.engine.prompts import AnswerKey, Limit, Script
from bigboard.engine.reply_forms import NO_IDEA
from bigboard.engine.seats import Seat
from bigboard.engine.table import Table
from bigboard.questions.asking import lines
from bigboard.questions.asking.quiz import Quiz


def ask_ahead(
    table: Table[Any], seats: Sequence[Seat], quizzes: Sequence[Quiz], *, with_codes: bool = False
) -> Script[dict[Seat, list[int]]]:
    """Return each seat's buzz codes, in the order of the quizzes."""
    keys = [quiz.answer_key for quiz in quizzes]
    for key in keys:
        key.question = ""  # to throw one out would take back the whole sheet
    answers = " · ".join(f"{number}. {key.answer}" for number, key in enumerate(keys, start=1))
    text = f"Your answers to these {len(quizzes)} questions" + ", and a buzz code for each" * with_codes
    sheet = AnswerSheet([quiz.on_a_sheet() for quiz in quizzes], with_codes)
    table.announce(lines.SHEET, count=len(quizzes))
    sheets = yield from table.ask_all(
        seats, text, sheet, limit=Limit.TYPING, answer_key=AnswerKey(NO_IDEA, (), 0, answers, parts=keys)
    )
    for seat in seats:
        if seat not in sheets:
            table.announce(lines.SHEET_IS_LATE, who=seat)
        if (given := sheets[seat].answers if seat in sheets else {}) is not None:
            for number, quiz in enumerate(quizzes, start=1):
                quiz.hand_in(seat, given.get(number, NO_IDEA))
    return {seat: sheets[seat].codes if seat in sheets else [] for seat in seats}
