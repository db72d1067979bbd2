"""Which rounds a night has, and in what order (GN-2, GN-3, GN-27)."""

from collections.abc import Iterator
from itertools import accumulate, cycle
from typing import NamedTuple

from bigboard.kit import question_list
from bigboard.shows.game_night.round import AnyBilling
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
from bigboard.shows.game_night.settings import Stage

FINAL = million.ROUND
_BEFORE_THE_FINAL = (crazy_eights, lucky_dice, hit_me, high_rollers, top_card, gambit, faces)
ROUNDS: dict[str, AnyBilling] = {module.ROUND.id: module.ROUND for module in _BEFORE_THE_FINAL}
OVERRUN = 70
"""The seconds by which one more round may take the night past its length."""


class Slot(NamedTuple):
    billing: AnyBilling
    rate: int = 1
    listed: range | None = None


def plan(table: Stage) -> list[str]:
    """The ids of the rounds before the final."""
    chosen: list[str] = [one for one in table.rules.rounds if one != FINAL.id]
    if table.rules.every_question:
        question_list.draw_up(table, in_pack_order=table.rules.in_pack_order)
        return [one.id for one in _to_ask_them_all(table, [ROUNDS[one] for one in chosen])]
    if table.rules.rounds:
        return chosen
    seconds = 60 * table.rules.minutes / _slowness(len(table.cast.seats))
    return [one.id for one in _to_fill(table, seconds - FINAL.seconds(table.rules))]


def slots(table: Stage, ids: list[str]) -> Iterator[Slot]:
    """Listed questions are shared out in proportion, so that the last round is not left with one."""
    rules, rounds, first = table.rules, [ROUNDS[one] for one in ids], 0
    room = list(accumulate(one.most_listed(rules) for one in rounds))
    for position, billing in enumerate(rounds):
        rate = rules.late_rate if position >= len(rounds) - round(len(rounds) / 3) else 1
        if rules.every_question:
            end = -(-question_list.length(table) * room[position] // room[-1])
            yield Slot(billing, rate, range(first, first := end))
        else:
            yield Slot(billing, rate)
    yield Slot(FINAL)


def _to_ask_them_all(table: Stage, chosen: list[AnyBilling]) -> Iterator[AnyBilling]:
    """The host's rounds come round again until there is room for every question. Faces would add its own."""
    rules, left = table.rules, question_list.length(table)
    rounds = [one for one in chosen if one.most_listed(rules) or not one.has_questions]
    if not any(one.has_questions for one in rounds):
        rounds += [one for one in ROUNDS.values() if one.most_listed(rules)]
    for billing in cycle(rounds):
        yield billing
        if (left := left - billing.most_listed(rules)) <= 0:
            return


def _slowness(people: int) -> float:
    """Beside a room of eight. The more there are, the later the last reply. Fitted to timed nights."""
    return 1.09 - 0.9 / (people + 2)


def _to_fill(table: Stage, seconds: float) -> Iterator[AnyBilling]:
    on_offer = [one.id for one in ROUNDS.values() if table.cast.seats[1:] or not one.needs_company]
    unplayed: list[AnyBilling] = []
    last: AnyBilling | None = None
    while True:
        unplayed = unplayed or [ROUNDS[one] for one in table.shuffle("rounds", on_offer).open_all()]
        if not (fitting := [one for one in unplayed if one.seconds(table.rules) <= seconds + OVERRUN]):
            return
        wants_questions = not (last and last.has_questions)
        last = min(fitting, key=lambda one: (one.has_questions != wants_questions, one is last))
        unplayed.remove(last)
        seconds -= last.seconds(table.rules)
        yield last
