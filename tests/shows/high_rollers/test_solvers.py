"""The exact odds, against published figures and against the real scripts."""

import subprocess
import sys
from dataclasses import replace
from math import sqrt

import pytest

from bigboard.engine.solver_interface import Goal, Problem, Unsolved
from bigboard.odds.experiment import Experiment
from bigboard.odds.solving import work_out
from bigboard.shows.high_rollers import SHOW
from bigboard.shows.high_rollers.game_turn import Duel
from bigboard.shows.high_rollers.strategy import game_solver, prize_distributions
from bigboard.shows.high_rollers.strategy.appraisal import appraise
from bigboard.shows.high_rollers.strategy.roll_outcomes import mask_of
from tests.shows.high_rollers.table import Match

GAME = "high-rollers-game"
MINI_GAMES = ("dice-derby", "it-takes-two", "lucky-number", "car-lot")
MINI_RULES = {
    "derby_steps": 2,
    "derby_cash": 20_000,
    "column_prizes": (100, 2000),
    "cars": (20_000, 45_000),
    "wreck_value": 9000,
}


def near(chance, games):
    return pytest.approx(chance, abs=4 * sqrt(chance * (1 - chance) / games))


def agrees_on_prizes(odds, tally):
    assert odds.exact
    assert sum(odds.spread.values()) == pytest.approx(1)
    assert tally.mean_prize == pytest.approx(odds.mean_prize, abs=4 * tally.mean_prize_se)
    least = min(odds.spread)
    assert tally.spread.get(least, 0) == near(odds.spread[least], tally.games)


def test_the_published_chance_of_shutting_the_box():
    odds = work_out(Experiment("big-numbers", rules={"insurance": False}, goal=Goal.WIN))
    assert (odds.exact, odds.win) == (True, [pytest.approx(0.0714316, abs=5e-8)])


def test_a_board_small_enough_to_do_by_hand():
    seven = mask_of([7])
    assert game_solver.chance_by_rolling(game_solver.Position(seven, 0, 0, False)) == pytest.approx(1 / 6)
    # Doubles roll again, so 6 throws of 30 win; a marker gives a second go.
    assert game_solver.chance_by_rolling(game_solver.Position(seven, 1, 0, True)) == pytest.approx(0.36)


def test_no_prize_is_counted_twice_in_a_total():
    asked = prize_distributions.wanted(2, (40_000, 45_000), ("car",))
    one, other = prize_distributions.stock(asked)
    assert prize_distributions.totals(asked) == [{0: 1}, {one: 0.5, other: 0.5}, {one + other: 1}]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("experiment", "games"),
    [
        (Experiment("big-numbers"), 1500),
        (Experiment("big-numbers", rules={"insurance": False}, goal=Goal.WIN), 2500),
        (Experiment("big-numbers", edition="1974", rules={"grand_prize": 1500}), 1500),
        (Experiment("big-numbers", edition="1978", rules={"cars": (40_000, 45_000)}), 600),
        *((Experiment(name), 500) for name in MINI_GAMES),
        *((Experiment(name, rules=MINI_RULES, bots="casual"), 500) for name in MINI_GAMES),
    ],
    ids=lambda value: getattr(value, "name", value),
)
def test_a_game_played_alone_comes_out_as_solved(experiment, games):
    odds, tally = work_out(experiment), experiment.play(0, games)
    assert tally.win == [near(odds.win[0], games)]
    agrees_on_prizes(odds, tally)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "band"),
    [*zip(MINI_GAMES, ("derby_trip", "column_prizes", "cars", "cars"), strict=True), (GAME, "derby_trip")],
)
def test_the_spread_is_called_approximate_when_a_wide_band_has_too_few_prizes(name, band):
    def is_approximate(**rules):
        odds = work_out(Experiment(name, rules={"mini_game_every": 1, **rules}))
        return "The spread is approximate." in odds.note

    assert is_approximate(**{band: (90_000, 99_000)})
    assert not is_approximate(**{band: (90_000, 90_200)})  # every dollar of a narrow band is counted
    assert not is_approximate()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("edition", "rules"),
    [("1987", {}), ("1987", {"insurance": False, "mini_game_every": 1, "hot_total": 6}), ("1974", {})],
)
def test_the_main_game_comes_out_as_solved_for_whoever_takes_the_first_toss_up(edition, rules, monkeypatch):
    experiment, perfect, openings = Experiment(GAME, edition=edition, rules=rules), SHOW.bots["perfect"], []

    def watched(prompt, seat, random):
        if isinstance(duel := prompt.state, Duel) and not (openings and openings[-1][0] is duel):
            openings.append((duel, seat))
        return perfect(Goal.MONEY)(prompt, seat, random)

    monkeypatch.setitem(SHOW.bots, "watched", lambda goal: watched)
    odds, tally = work_out(experiment), replace(experiment, bots="watched").play(0, 600)
    assert len(openings) == tally.games
    assert sum(duel.winner == seat for duel, seat in openings) / tally.games == near(odds.win[0], tally.games)
    agrees_on_prizes(odds, tally)


@pytest.mark.slow
@pytest.mark.parametrize(("rivals", "games"), [("casual", 1500), ("random", 500)])
def test_perfect_wins_most_games(rivals, games):
    wins = Experiment(GAME, rivals=rivals).play(0, games).own_wins
    assert wins.mean > 0.5 + 3 * wins.standard_error


@pytest.mark.parametrize("style", ["casual", "random"])
def test_perfect_wins_more_in_the_big_numbers(style):
    money = Experiment("big-numbers", bots=style).play(0, 2000).own_money
    assert money.mean < work_out(Experiment("big-numbers")).mean_prize - 4 * money.standard_error


@pytest.mark.parametrize(
    ("name", "edition", "rules", "bots", "why"),
    [
        (GAME, "1974-faces", {}, "perfect", "naming a face"),
        (GAME, "1987", {}, "casual", "only for perfect play"),
        (GAME, "1987", {"column_prizes": (1, 2)}, "perfect", "Too few"),
        (GAME, "1974", {"split_prizes": (100, 2000)}, "perfect", "overlapping"),
        ("big-numbers", "1987", {}, "random", "only for perfect play"),
    ],
)
def test_what_cannot_be_solved_says_why(name, edition, rules, bots, why):
    settings = Experiment(name, edition=edition, rules=rules).programme.rules
    with pytest.raises(Unsolved, match=why):
        SHOW.strategy().solvers[name](Problem(settings, edition, bots, Goal.MONEY))


def test_with_no_insurance_a_roll_must_be_as_likely_to_clear_the_board_as_to_be_bad():
    odds = work_out(Experiment(GAME, rules={"insurance": False}))
    assert odds.win == pytest.approx([0.5, 0.5])
    assert [row[:2] for row in odds.advice.rows] == [("Neither of you", "3% or more")]
    # One throw is bad on either board, but an 11 clears the first.
    boards = mask_of([1, 2, 3, 5]), mask_of([1, 3, 4, 5, 6, 7, 8, 9])
    assert game_solver.rolls(game_solver.Position(boards[0], 0, 0, False))
    assert not game_solver.rolls(game_solver.Position(boards[1], 0, 0, False))


def test_the_big_numbers_advice_is_on_stopping_only_when_the_money_is_at_risk():
    assert ("9", "9", "8 + 1", "7 + 2") in work_out(Experiment("big-numbers")).advice.rows
    rows = work_out(Experiment("big-numbers", edition="1974", rules={"currency": "£"})).advice.rows
    assert (rows[0], rows[-1][:3]) == (("8", "£100", "Never", "Never"), ("1", "£800", "94% or more"))


def test_stopping_is_appraised_against_rolling_for_either_goal():
    match = Match("45 35 34 56 44", "big-numbers", "1974")
    for removal in ("9", "8", "7", "5+6", "1+3+4"):
        match.play("roll", removal)
    money, win = (appraise(match.prompt, 1, goal) for goal in Goal)
    # Only the 2 is left, with one marker. Other doubles roll again, so 1 throw in 31 clears it.
    clears = 1 - (30 / 31) ** 2
    assert money.replies == {"roll": pytest.approx((clears, 10_000 * clears)), "stop": (0, 800)}
    assert (money.best, win.best) == ("stop", "roll")


def test_every_way_to_make_a_roll_is_appraised_and_a_lone_option_is_not():
    match = Match("45", "big-numbers", "1987")
    assert appraise(match.prompt, 1, Goal.MONEY) is None
    appraisal = appraise(match.play("roll").prompt, 1, Goal.MONEY)
    assert (sorted(appraisal.replies), appraisal.best) == (sorted(match.options), "9")


def test_loading_the_show_does_not_load_numpy():
    check = "import sys, bigboard.shows.high_rollers; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
