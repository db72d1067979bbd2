"""What the odds lab and the coach may ask of this show, answered by its solvers."""

import json
from collections import defaultdict
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial
from typing import Any

from bigboard.kit import (
    Advice,
    Appraisal,
    Choice,
    Goal,
    Problem,
    Prompt,
    Seat,
    Solution,
    SolverCache,
    Strategy,
    Unsolved,
    Worth,
)
from bigboard.shows.instant_millionaire.bonus import Bonus
from bigboard.shows.instant_millionaire.control import AgainOrPass, Contest
from bigboard.shows.instant_millionaire.crazy_eights import CrazyEights
from bigboard.shows.instant_millionaire.lucky_dice import LuckyDice
from bigboard.shows.instant_millionaire.semi_final import SemiFinal
from bigboard.shows.instant_millionaire.settings import Settings
from bigboard.shows.instant_millionaire.strategy import bonus_solver, rule_of_thumb
from bigboard.shows.instant_millionaire.strategy.box_positions import WEIGHTS, BallBoxes, BoxModel, DiceBoxes
from bigboard.shows.instant_millionaire.strategy.control_advice import when_to_pass
from bigboard.shows.instant_millionaire.strategy.control_solver import (
    POLICIES,
    is_solvable,
    prizes_of,
    win_table,
)
from bigboard.shows.instant_millionaire.strategy.crazy_eights_positions import CardBoxes, position_of

CACHE_VERSION = "instant-millionaire/1"
"""Part of the key of results cached on disk. Change it when a solver or its advice changes."""


def _cards(rules: Settings) -> CardBoxes:
    return CardBoxes(rules.crazy_eights_boxes)


def _dice(rules: Settings) -> DiceBoxes:
    return DiceBoxes(rules.dice_sevens, rules.dice_target, rules.dice_line_start, rules.dice_line_step)


def _balls(rules: Settings) -> BallBoxes:
    return BallBoxes(rules.semi_final_balls, rules.semi_final_boxes - rules.semi_final_balls, rules.stake)


def _cached(work: Callable[[], object], *depends_on: object) -> Any:
    return json.loads(
        SolverCache.worked_out(f"{CACHE_VERSION}/{depends_on}", lambda: json.dumps(work()).encode())
    )


def _check(boxes: BoxModel, problem: Problem) -> None:
    if problem.bots not in POLICIES:
        raise Unsolved(f"There is no exact solution for {problem.bots} play.")
    if not is_solvable(boxes, problem.rules.strikes):
        raise Unsolved("Under these rules the game has too many positions to solve exactly.")


def _solve(boxes_for: Callable[[Settings], BoxModel], problem: Problem) -> Solution:
    boxes, strikes = boxes_for(problem.rules), problem.rules.strikes
    _check(boxes, problem)

    def work() -> object:
        chances = win_table(boxes, strikes, problem.bots)
        if not isinstance(boxes, CardBoxes):
            return chances.win, list(prizes_of(boxes, chances.states, chances.goes_again).items())
        followed = replace(boxes, follows_a_suit=True)
        prizes = prizes_of(followed, chances.states, lambda them: chances.goes_again(boxes.like(them)))
        return chances.win, list(prizes.items())

    win, prizes = _cached(work, "odds", boxes, strikes, problem.bots)
    return Solution(win, dict(prizes), sum(prize * chance for prize, chance in prizes))


def _solve_crazy_eights(problem: Problem) -> Solution:
    """No style favours a suit, so every digit of the Money Line has the mean of the first."""
    thousands = _solve(_cards, problem)
    note = "In the spread, prizes are rounded down to the thousand. The mean is of the whole Money Line."
    return replace(thousands, mean_prize=thousands.mean_prize * 1111 / 1000, note=note)


def _at_its_rate(solve: Callable[[Problem], Solution], problem: Problem) -> Solution:
    """Convert a solution from what the Money Line reads to what it pays."""
    lines, prizes = solve(problem), defaultdict[int, float](float)
    for line, chance in lines.prizes.items():
        prizes[problem.rules.prize_for(line)] += chance
    return replace(
        lines, prizes=dict(prizes), mean_prize=lines.mean_prize * problem.rules.money_line_rate / 1000
    )


def _solve_quick_pick(problem: Problem) -> Solution:
    players, prize = problem.rules.gallery_size - 6, problem.rules.quick_pick_money
    return Solution([1 / players] * players, {prize: 1.0}, prize, "Every cylinder is as good as another.")


def _advise(boxes_for: Callable[[Settings], BoxModel], problem: Problem) -> Advice:
    boxes, strikes = boxes_for(problem.rules), problem.rules.strikes
    if not is_solvable(boxes, strikes):
        return rule_of_thumb.ADVICE

    def work() -> object:
        return asdict(when_to_pass(boxes, win_table(boxes, strikes, "perfect")))

    return Advice(**_cached(work, "advice", boxes, strikes))


def _position(contest: Contest[Any]) -> tuple[BoxModel, int]:
    found = contest.board.found.values()
    if isinstance(contest, CrazyEights):
        suits = (
            (top.rank, [card.rank for card in found if card.suit is suit])
            for suit, top in contest.line.cards.items()
        )
        return _cards(contest.rules), position_of(suits)
    if isinstance(contest, LuckyDice):
        return _dice(contest.rules), sum(WEIGHTS[dice.total] for dice in found)
    assert isinstance(contest, SemiFinal)
    boxes = _balls(contest.rules)
    return boxes, boxes.position(contest.balls_left, len(contest.board.free) - contest.balls_left)


def appraise_a_pass(contest: Contest[Any]) -> Appraisal | None:
    """None when the game is too large to solve."""
    (boxes, position), turns, strikes = _position(contest), contest.turns, contest.rules.strikes
    if not is_solvable(boxes, strikes):
        return None
    first = turns.still_in.index(turns.current)
    lives = tuple(strikes - turns.strikes[seat] for seat in turns.still_in[first:] + turns.still_in[:first])
    again, passing = win_table(boxes, strikes, "perfect").worth(position, lives)
    return Appraisal(
        {AgainOrPass.AGAIN: Worth(again), AgainOrPass.PASS: Worth(passing)}, Goal.WIN, exact=True
    )


def _appraise(prompt: Prompt, _: Seat, goal: Goal) -> Appraisal | None:
    match prompt.state, prompt.form:
        case Contest() as contest, Choice(on=None):
            return appraise_a_pass(contest)
        case Bonus() as bonus, Choice(on=None):
            return bonus_solver.appraise(bonus.rules, goal, bonus.signs, bonus.xs)
    return None


STRATEGY = Strategy(
    solvers={
        "crazy-eights": partial(_at_its_rate, _solve_crazy_eights),
        "lucky-dice": partial(_at_its_rate, partial(_solve, _dice)),
        "quick-pick": _solve_quick_pick,
        "semi-final": partial(_solve, _balls),
        "millionaire-bonus": bonus_solver.solve,
    },
    advisers={
        "crazy-eights": partial(_advise, _cards),
        "lucky-dice": partial(_advise, _dice),
        "semi-final": partial(_advise, _balls),
        "millionaire-bonus": bonus_solver.when_to_stop,
    },
    appraise=_appraise,
)
