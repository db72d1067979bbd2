"""The exact odds of the four small games, against the real scripts."""

from math import sqrt

import pytest

from bigboard.engine.solver_interface import Problem, Unsolved
from bigboard.odds.experiment import Experiment
from bigboard.odds.solving import work_out
from bigboard.shows.gambit_hour.strategy.solvers import ADVISERS, SOLVERS, intuition_chances

OTHER_RULES = {
    "intuition": (4000, 500),
    "sudden_death_value": 50,
    "sudden_death_per_point": 700,
    "cars": (15_000, 45_000),
    "car_cash": (3000, 4000, 5000, 6000, 7000),
    "half_and_half_money": 99,
}


def problem_of(experiment):
    return Problem(experiment.programme.rules, None, experiment.bots, experiment.goal)


def test_half_and_half_pays_a_car_one_time_in_fifteen():
    odds = work_out(Experiment("half-and-half", bots="casual"))
    assert (odds.exact, odds.win) == (True, [pytest.approx(1 / 15)])
    assert [15 * odds.spread[prize] for prize in (0, 25, 250, 2500)] == pytest.approx([9, 2, 1, 1])


@pytest.mark.parametrize(
    ("cars", "approximate"), [((15_000, 45_000), False), ((90_000, 99_000), True), ((90_000, 90_200), False)]
)
def test_half_and_half_says_when_its_spread_is_approximate(cars, approximate):
    odds = work_out(Experiment("half-and-half", rules={"cars": cars}))
    assert ("The spread is approximate." in odds.note) == approximate


@pytest.mark.slow
@pytest.mark.parametrize("rules", [{}, OTHER_RULES], ids=["default", "other"])
@pytest.mark.parametrize(
    ("name", "games"),
    [("intuition", 1000), ("sudden-death", 1000), ("car-game", 2000), ("half-and-half", 2000)],
)
def test_the_script_comes_out_as_solved(name, games, rules):
    experiment = Experiment(name, rules=rules)
    solved, tally = SOLVERS[name](problem_of(experiment)), experiment.play(0, games)
    assert sum(solved.prizes.values()) == pytest.approx(1)
    assert tally.win == [pytest.approx(win, abs=4 * sqrt(win * (1 - win) / games)) for win in solved.win]
    assert tally.mean_prize == pytest.approx(solved.mean_prize, abs=4 * tally.mean_prize_se)


def test_intuition_near_enough_to_the_end_to_do_by_hand():
    assert intuition_chances(20, 20) == pytest.approx((1 / 11, 0))
    # Of the House's numbers on 16: three stop below 20, one ties and leaves a 1 to find, and six bust.
    assert intuition_chances(20, 16) == pytest.approx((1 / 11, (3 + 1 / 11 + 6) / 11))


def test_the_best_play_in_intuition_is_to_take_numbers_while_they_cannot_bust():
    advice = ADVISERS["intuition"](problem_of(Experiment("intuition")))
    assert advice.rows == [("0 to 10", "Always"), ("11 to 20", "Never")]


@pytest.mark.slow
@pytest.mark.parametrize(("style", "games"), [("casual", 6000), ("random", 1000)])
def test_perfect_wins_intuition_more_often(style, games):
    perfect = SOLVERS["intuition"](problem_of(Experiment("intuition")))
    wins = Experiment("intuition", bots=style).play(0, games).own_wins
    assert wins.mean < perfect.win[0] - 3 * wins.standard_error


@pytest.mark.parametrize(
    ("experiment", "why"),
    [
        (Experiment("intuition", bots="casual"), "only for perfect play"),
        (Experiment("car-game", bots="random"), "only for perfect play"),
        (Experiment("car-game", rules={"cars": (1, 2)}), "Too few"),
    ],
)
def test_what_cannot_be_solved_says_why(experiment, why):
    with pytest.raises(Unsolved, match=why):
        SOLVERS[experiment.name](problem_of(experiment))
