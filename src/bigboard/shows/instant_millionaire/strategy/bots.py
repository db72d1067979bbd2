"""The four styles of bot. Boxes are all alike, so styles differ only in when they pass or stop."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from random import Random
from typing import Any

from bigboard.kit import Appraisal, Choice, Goal, Prompt, Reply, Seat
from bigboard.shows.instant_millionaire.bonus import Bonus, GoOrStop
from bigboard.shows.instant_millionaire.control import AGAIN, PASS, Contest
from bigboard.shows.instant_millionaire.strategy import rule_of_thumb
from bigboard.shows.instant_millionaire.strategy.bonus_solver import goes_on


@dataclass(frozen=True)
class Player:
    goes_again: Callable[[Contest[Any], Random], bool]
    goes_on: Callable[[Bonus, Goal, Random], bool]
    goal: Goal

    def __call__(self, prompt: Prompt, seat: Seat, random: Random) -> Reply:
        game, form = prompt.state, prompt.form
        if isinstance(form, Choice) and form.on is None:
            if isinstance(game, Contest):
                return AGAIN if self.goes_again(game, random) else PASS
            if isinstance(game, Bonus):
                return GoOrStop.GO if self.goes_on(game, self.goal, random) else GoOrStop.STOP
        return form.any_reply(random)


def _by_the_win_table(contest: Contest[Any], _: Random) -> bool:
    appraisal = _appraiser()(contest)
    return appraisal.best == AGAIN if appraisal else rule_of_thumb.goes_again(contest)


@cache
def _appraiser() -> Callable[[Contest[Any]], Appraisal | None]:
    """Imported late, because it loads NumPy, which no other style needs."""
    from bigboard.shows.instant_millionaire.strategy.solvers import appraise_a_pass

    return appraise_a_pass


def _on_a_hunch(contest: Contest[Any], random: Random) -> bool:
    """People press their luck when it feels good, and shy away on their last strike."""
    strike, win = contest.chances()
    caution = 0.25 if contest.turns.on_last_strike else 0.0
    return random.random() < 1 - strike + win - caution


def _by_the_solution(bonus: Bonus, goal: Goal, _: Random) -> bool:
    return goes_on(bonus.rules, goal, bonus.signs, bonus.xs)


def _until_nervous(bonus: Bonus, _: Goal, random: Random) -> bool:
    """Once there is something to lose, the nearer the top the likelier a stop."""
    return not bonus.xs or random.random() > (bonus.signs / bonus.rules.dollar_signs) ** 2


STYLES = {
    "casual": partial(Player, _on_a_hunch, _until_nervous),
    "perfect": partial(Player, _by_the_win_table, _by_the_solution),
    "never-pass": partial(Player, lambda *_: True, _by_the_solution),
    "always-pass": partial(Player, lambda *_: False, _by_the_solution),
}
