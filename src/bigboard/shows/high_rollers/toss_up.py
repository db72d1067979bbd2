"""Questions for control of the dice (HR-2, HR-3)."""

from typing import NamedTuple

from bigboard.kit import Limit, Moment, QuestionWanted, Quiz, Script, Seat, ask_ahead
from bigboard.shows.high_rollers.lines import dice as lines
from bigboard.shows.high_rollers.settings import Table

Pair = tuple[Seat, Seat]
ON_A_SHEET = 8
"""About as many toss-ups as a game has."""


class Stake(NamedTuple):
    """What a toss-up is for."""

    lead: Moment
    lead_by_post: Moment
    warning: str


THE_DICE = Stake(lines.TOSS_UP, lines.TOSS_UP_BY_POST, "A miss gives away the dice")
THE_GAME = Stake(lines.FOR_THE_GAME, lines.FOR_THE_GAME_BY_POST, "A miss loses the game")


def opponent(pair: Pair, seat: Seat) -> Seat:
    return pair[0] if seat == pair[1] else pair[1]


def toss_up(table: Table, pair: Pair, stake: Stake = THE_DICE) -> Script[Seat]:
    """Return who takes it."""
    for _ in range(table.rules.unanswered_limit):
        quiz = yield from _next_question(table, pair)
        quiz.read_out(stake.lead_by_post if table.by_post else stake.lead, to_buzzers=not table.by_post)
        quiz.invite_the_room()
        seat = yield from (
            quiz.in_private(pair, last_chance=True) if table.by_post else _buzz_in(quiz, pair, stake)
        )
        quiz.put_away()
        if seat:
            return seat
    lucky = table.draw("coin", pair)
    table.announce(lines.COIN, who=lucky)
    return lucky


def _next_question(table: Table, pair: Pair) -> Script[Quiz]:
    def fresh() -> Quiz:
        return Quiz(table, table.fetch(QuestionWanted()).value, typed=False)

    if not table.asks_ahead:
        return fresh()
    sent: list[Quiz] = table.kept.setdefault("toss-ups", [])
    if not sent:
        sent += [fresh() for _ in range(ON_A_SHEET)]
        yield from ask_ahead(table, pair, sent)
    return sent.pop(0)


def _buzz_in(quiz: Quiz, pair: Pair, stake: Stake) -> Script[Seat | None]:
    if seat := (yield from quiz.race(pair)):
        right = yield from quiz.answer(
            seat, Limit.ANSWER, last_chance=True, ask=f"Your answer? {stake.warning}"
        )
        return seat if right else opponent(pair, seat)
    quiz.give_away()
    return None
