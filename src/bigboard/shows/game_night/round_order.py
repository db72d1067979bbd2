"""Which rounds a night has, and in what order (GN-2, GN-3, GN-27)."""

from collections.abc import Iterator
from itertools import accumulate, cycle
from typing import NamedTuple

from bigboard.kit import question_list
from bigboard.shows.game_night.round import AnyRoundSpec
from bigboard.shows.game_night.rounds import (
    crazy_eights,
    faces,
    gambit,
    high_rollers,
    hit_me,
    lucky_dice,
    million,
    top_card,
)
from bigboard.shows.game_night.settings import Table

FINAL = million.ROUND
_BEFORE_THE_FINAL = (crazy_eights, lucky_dice, hit_me, high_rollers, top_card, gambit, faces)
ROUNDS: dict[str, AnyRoundSpec] = {module.ROUND.id: module.ROUND for module in _BEFORE_THE_FINAL}
OVERRUN = 70
"""The seconds by which one more round may take the night past its length."""


class Slot(NamedTuple):
    spec: AnyRoundSpec
    rate: int = 1
    question_numbers: range | None = None


def choose_rounds(table: Table) -> list[str]:
    """The ids of the rounds before the final."""
    chosen: list[str] = [one for one in table.rules.rounds if one != FINAL.id]
    if table.rules.every_question:
        question_list.draw_up(table, in_pack_order=table.rules.in_pack_order)
        return [one.id for one in _to_ask_them_all(table, [ROUNDS[one] for one in chosen])]
    if table.rules.rounds:
        return chosen
    seconds = 60 * table.rules.minutes / _slowdown(len(table.cast.seats))
    return [one.id for one in _to_fill(table, seconds - FINAL.seconds(table.rules))]


def slots(table: Table, ids: list[str]) -> Iterator[Slot]:
    """Listed questions are shared out in proportion, so that the last round is not left with one."""
    rules, rounds, first = table.rules, [ROUNDS[one] for one in ids], 0
    room = list(accumulate(one.most_questions(rules) for one in rounds))
    for position, spec in enumerate(rounds):
        rate = rules.late_rate if position >= len(rounds) - round(len(rounds) / 3) else 1
        if rules.every_question:
            end = -(-question_list.length(table) * room[position] // room[-1])
            yield Slot(spec, rate, range(first, first := end))
        else:
            yield Slot(spec, rate)
    yield Slot(FINAL)


def _to_ask_them_all(table: Table, chosen: list[AnyRoundSpec]) -> Iterator[AnyRoundSpec]:
    """Repeat the chosen rounds until every question has a place. Famous Faces is left out."""
    rules, left = table.rules, question_list.length(table)
    rounds = [one for one in chosen if one.most_questions(rules) or not one.has_questions]
    if not any(one.has_questions for one in rounds):
        rounds += [one for one in ROUNDS.values() if one.most_questions(rules)]
    for spec in cycle(rounds):
        yield spec
        if (left := left - spec.most_questions(rules)) <= 0:
            return


def _slowdown(people: int) -> float:
    """How much longer a round takes than with eight people. The figures come from timed nights."""
    return 1.09 - 0.9 / (people + 2)


def _to_fill(table: Table, seconds: float) -> Iterator[AnyRoundSpec]:
    on_offer = [one.id for one in ROUNDS.values() if table.cast.seats[1:] or not one.needs_company]
    unplayed: list[AnyRoundSpec] = []
    last: AnyRoundSpec | None = None
    while True:
        unplayed = unplayed or [ROUNDS[one] for one in table.shuffle("rounds", on_offer).open_all()]
        if not (fitting := [one for one in unplayed if one.seconds(table.rules) <= seconds + OVERRUN]):
            return
        wants_questions = not (last and last.has_questions)
        last = min(fitting, key=lambda one: (one.has_questions != wants_questions, one is last))
        unplayed.remove(last)
        seconds -= last.seconds(table.rules)
        yield last
