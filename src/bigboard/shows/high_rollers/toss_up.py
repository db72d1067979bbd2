"""Questions for control of the dice (HR-2, HR-3)."""

from bigboard.engine.prompts import Limit, Script
from bigboard.engine.seats import Seat
from bigboard.questions.quiz import Quiz
from bigboard.questions.requests import QuestionWanted
from bigboard.shows.high_rollers import lines
from bigboard.shows.high_rollers.settings import Stage

Pair = tuple[Seat, Seat]


def opponent(pair: Pair, seat: Seat) -> Seat:
    return pair[0] if seat == pair[1] else pair[1]


def toss_up(table: Stage, pair: Pair) -> Script[Seat]:
    """Return who takes control."""
    for _ in range(table.rules.unanswered_limit):
        quiz = Quiz(table, table.fetch(QuestionWanted()).value, typed=False)
        quiz.read_out("Hands on buzzers!", to_buzzers=True)
        quiz.invite_the_room()
        if seat := (yield from quiz.race(pair)):
            right = yield from quiz.answer(seat, Limit.ANSWER, last_chance=True)
            quiz.put_away()
            return seat if right else opponent(pair, seat)
        quiz.give_away()
        quiz.put_away()
    lucky = table.draw("coin", pair)
    table.announce(lines.COIN, who=lucky)
    return lucky
