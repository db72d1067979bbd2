"""The bonus game, solved exactly. It shares no logic with the script, so each checks the other."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from bigboard.kit import Advice, Appraisal, Goal, Problem, Solution, Unsolved, Worth, dollars
from bigboard.shows.instant_millionaire.bonus import GoOrStop
from bigboard.shows.instant_millionaire.settings import Settings

XS = 2


class Prospect(NamedTuple):
    million: Fraction
    prizes: dict[int, Fraction]

    @property
    def mean(self) -> Fraction:
        return sum((prize * chance for prize, chance in self.prizes.items()), Fraction())

    @property
    def worth(self) -> Worth:
        return Worth(float(self.million), float(self.mean))


def _certain(prize: int, million: bool = False) -> Prospect:
    return Prospect(Fraction(million), {prize: Fraction(1)})


@lru_cache(maxsize=1024)
def _picking(rules: Settings, goal: Goal, signs: int, xs: int) -> Prospect:
    """For someone who picks now, and plays their best afterwards."""
    signs_left, xs_left = rules.dollar_signs - signs, XS - xs
    million, prizes = Fraction(), defaultdict[int, Fraction](Fraction)
    for ways, after in (signs_left, (signs + 1, xs)), (xs_left, (signs, xs + 1)):
        share, prospect = Fraction(ways, signs_left + xs_left), _having(rules, goal, *after)
        million += share * prospect.million
        for prize, chance in prospect.prizes.items():
            prizes[prize] += share * chance
    return Prospect(million, prizes)


def _having(rules: Settings, goal: Goal, signs: int, xs: int) -> Prospect:
    prize = rules.stake * 2**signs
    if xs == XS:
        return _certain(prize * rules.second_x_percent // 100 if signs else rules.double_x_prize)
    if signs == rules.dollar_signs:
        return _certain(prize) if xs else _certain(rules.million, million=True)
    return _picking(rules, goal, signs, xs) if goes_on(rules, goal, signs, xs) else _certain(prize)


@lru_cache(maxsize=1024)
def goes_on(rules: Settings, goal: Goal, signs: int, xs: int) -> bool:
    """Once the million has gone, whoever played for it plays for money."""
    picking = _picking(rules, goal, signs, xs)
    return (goal is Goal.WIN and picking.million > 0) or picking.mean >= rules.stake << signs


def appraise(rules: Settings, goal: Goal, signs: int, xs: int) -> Appraisal:
    go, stop = _picking(rules, goal, signs, xs).worth, _certain(rules.stake << signs).worth
    return Appraisal({GoOrStop.GO: go, GoOrStop.STOP: stop}, Goal.MONEY if xs else goal, exact=True)


def solve(problem: Problem) -> Solution:
    if problem.bots not in ("perfect", "never-pass", "always-pass"):
        raise Unsolved(f"There is no exact solution for {problem.bots} play.")
    game = _picking(problem.rules, problem.goal, 0, 0)
    prizes = {prize: float(chance) for prize, chance in game.prizes.items()}
    return Solution([float(game.million)], prizes, float(game.mean))


def when_to_stop(problem: Problem) -> Advice:
    rules, goal = problem.rules, problem.goal

    def verdict(signs: int, xs: int) -> str:
        if not signs + xs:
            return "–"
        mean = dollars(round(_picking(rules, goal, signs, xs).mean))
        return f"{'Go on' if goes_on(rules, goal, signs, xs) else 'Stop'} ({mean})"

    rows = [
        (str(signs), dollars(rules.stake << signs), verdict(signs, 0), verdict(signs, 1))
        for signs in range(rules.dollar_signs)
    ]
    note = "In brackets is what going on pays on average. It leaves out how much a sure prize means to you."
    return Advice("Go on, or stop?", ("Dollar signs", "In hand", "With no X", "After an X"), rows, note)
