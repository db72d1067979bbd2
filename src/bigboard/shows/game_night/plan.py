"""Which rounds a night has, and in what order (GN-2, GN-3)."""

from collections.abc import Iterator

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


def plan(table: Stage) -> list[str]:
    """The ids of the rounds before the final."""
    if table.rules.rounds:
        return [one for one in table.rules.rounds if one != FINAL.id]
    seconds = 60 * table.rules.minutes / _slowness(len(table.cast.seats))
    return [one.id for one in _to_fill(table, seconds - FINAL.seconds(table.rules))]


def rate(table: Stage, position: int, rounds: int) -> int:
    return table.rules.late_rate if position >= rounds - round(rounds / 3) else 1


def _slowness(people: int) -> float:
    """Beside a room of eight. The more there are, the later the last reply. Fitted to timed nights."""
    return 1.09 - 0.9 / (people + 2)


def _to_fill(table: Stage, seconds: float) -> Iterator[AnyBilling]:
    unplayed: list[AnyBilling] = []
    last: AnyBilling | None = None
    while True:
        unplayed = unplayed or [ROUNDS[one] for one in table.shuffle("rounds", ROUNDS).open_all()]
        if not (fitting := [one for one in unplayed if one.seconds(table.rules) <= seconds + OVERRUN]):
            return
        wants_questions = not (last and last.has_questions)
        last = min(fitting, key=lambda one: (one.has_questions != wants_questions, one is last))
        unplayed.remove(last)
        seconds -= last.seconds(table.rules)
        yield last
