"""Questions for control of the dice (HR-2, HR-3)."""

from bigboard.engine.prompts import Limit, Script
from bigboard.engine.seats import Seat
from bigboard.questions.asking.quiz import Quiz
from bigboard.questions.picking.requests import QuestionWanted
from bigboard.shows.high_rollers import lines
from bigboard.shows.high_rollers.settings import Stage

Pair = tuple[Seat, Seat]


def opponent(pair: Pair, seat: Seat) -> Seat:
    return pair[0] if seat == pair[1] else pair[1]


def toss_up(table: Stage, pair: Pair) -> Script[Seat]:
    """Return who takes control."""
    for _ in range(table.rules.unanswered_limit):
        quiz = Quiz(table, table.fetch(QuestionWanted()).value, typed=False)
        quiz.read_out(
            "Answer in private." if table.by_post else "Hands on buzzers!", to_buzzers=not table.by_post
        )
        quiz.invite_the_room()
        seat = yield from (quiz.in_private(pair, last_chance=True) if table.by_post else _buzz_in(quiz, pair))
        quiz.put_away()
        if seat:
            return seat
    lucky = table.draw("coin", pair)
    table.announce(lines.COIN, who=lucky)
    return lucky


def _buzz_in(quiz: Quiz, pair: Pair) -> Script[Seat | None]:
    if seat := (yield from quiz.race(pair)):
        right = yield from quiz.answer(seat, Limit.ANSWER, last_chance=True)
        return seat if right else opponent(pair, seat)
    quiz.give_away()
    return None
