import subprocess
import sys
from random import Random

import pytest

from bigboard.engine.solver_interface import Goal
from bigboard.odds.simulation import Experiment, simulate
from bigboard.odds.solving import work_out
from bigboard.shows.instant_millionaire import SHOW
from tests.kit.take import Stacked, Take

CONTESTS = ["crazy-eights", "lucky-dice", "semi-final"]
OTHER_RULES = {
    "strikes": 2,
    "crazy_eights_boxes": 9,
    "dice_sevens": 6,
    "dice_target": 30,
    "dice_line_step": 500,
    "semi_final_boxes": 8,
    "semi_final_balls": 4,
    "gallery_size": 9,
    "quick_pick_money": 50,
    "dollar_signs": 5,
    "million": 4000,
    "second_x_percent": 0,
    "double_x_prize": 0,
}


def within_four_standard_errors(chance, games):
    return pytest.approx(chance, abs=4 * (chance * (1 - chance) / games) ** 0.5)


def appraise(take, goal=Goal.MONEY):
    return SHOW.strategy().appraise(take.prompt, take.turn, goal)


def test_the_reference_figures():
    semi_final = work_out(Experiment("semi-final", bots="always-pass"))
    assert semi_final.win == pytest.approx([119 / 429, 141 / 429, 169 / 429], abs=1e-12)
    assert work_out(Experiment("millionaire-bonus")).mean_prize == pytest.approx(66_111.11, abs=0.005)


@pytest.mark.slow
@pytest.mark.parametrize(
    "experiment",
    [
        *(Experiment(game.id, "1", rules=rules) for game in SHOW.games for rules in ({}, OTHER_RULES)),
        *(
            Experiment(game, "1", rules=OTHER_RULES, bots=style)
            for game in CONTESTS
            for style in ("never-pass", "always-pass")
        ),
        Experiment("millionaire-bonus", "1", rules=OTHER_RULES, goal=Goal.WIN),
    ],
    ids=lambda one: f"{one.name}-{one.bots}-{one.goal}-{'other' if one.rules else 'default'}",
)
def test_each_script_agrees_with_its_solver(experiment):
    odds, tally = work_out(experiment), simulate(experiment, 1000 if experiment.rules else 2000)
    assert odds.exact
    assert sum(odds.spread.values()) == pytest.approx(1)
    assert tally.win == [within_four_standard_errors(chance, tally.games) for chance in odds.win]
    assert tally.mean_prize == pytest.approx(odds.mean_prize, abs=4 * tally.mean_prize_se + 1e-6)


def test_playing_to_win_never_stops_while_the_million_is_on():
    cautious = {"million": 1, "second_x_percent": 0}
    to_win = work_out(Experiment("millionaire-bonus", rules=cautious, goal=Goal.WIN))
    assert to_win.win == [pytest.approx(1 / 36)]
    assert work_out(Experiment("millionaire-bonus", rules=cautious)).win == [0]


@pytest.mark.slow
@pytest.mark.parametrize("rivals", ["casual", "random"])
@pytest.mark.parametrize("game", CONTESTS)
def test_perfect_play_wins_more_than_its_share(game, rivals):
    wins = simulate(Experiment(game, "1", rivals=rivals), 1500).own_wins
    assert wins.mean > 1 / 3 + 3 * wins.standard_error


@pytest.mark.parametrize(("style", "games"), [("casual", 10_000), ("random", 500)])
def test_perfect_play_takes_more_from_the_bonus_game(style, games):
    money = simulate(Experiment("millionaire-bonus", "1", bots=style), games).own_money
    assert work_out(Experiment("millionaire-bonus")).mean_prize > money.mean + 3 * money.standard_error


@pytest.mark.parametrize(("style", "never"), [("never-pass", "pass"), ("always-pass", "again")])
def test_the_fixed_styles_do_as_they_are_named(style, never):
    said = {event.moment for seed in range(5) for event in Take("lucky-dice").play_out(seed, style).events}
    assert said & {"pass", "again"} == {"pass", "again"} - {never}


def test_a_pass_is_appraised_and_a_pick_is_not():
    take = Take("semi-final", semi_final_boxes=3, semi_final_balls=2)
    assert appraise(take) is None
    # One ball in two boxes: a miss, or a pass, leaves this contestant no other turn.
    assert {reply: worth.win for reply, worth in appraise(take.play(1)).replies.items()} == {
        "again": 0.5,
        "pass": 0,
    }


def test_a_tie_goes_again():
    boxes = Stacked(boxes=["empty", "red ball"])
    take = Take("semi-final", boxes, strikes=1, semi_final_boxes=4, semi_final_balls=2).play(1, 2)
    appraisal = appraise(take)
    assert appraisal.value("again") == appraisal.value("pass") == 0.5
    assert take.programme.bot("perfect")(take.prompt, take.turn, Random(0)) == appraisal.best == "again"


def test_once_the_million_has_gone_the_bonus_game_is_appraised_for_money():
    take = Take("millionaire-bonus", Stacked(letters=["X"]), dollar_signs=1, double_x_prize=0, stake=10).play(
        1
    )
    appraisal = appraise(take, Goal.WIN)
    assert (appraisal.goal, appraisal.value("go"), appraisal.value("stop")) == (Goal.MONEY, 10, 10)


def test_the_advice_is_to_pass_the_dice_until_the_target_is_near():
    advice = work_out(Experiment("lucky-dice")).advice
    assert [len(row) for row in advice.rows] == [len(advice.headings)] * 6
    assert {(row[1], row[-1]) for row in advice.rows} == {("Go", "Pass")}


@pytest.mark.parametrize(
    ("experiment", "why"),
    [
        (Experiment("crazy-eights", rules={"strikes": 6, "crazy_eights_boxes": 28}), "too many positions"),
        (Experiment("semi-final", bots="casual"), "casual"),
        (Experiment("millionaire-bonus", bots="casual"), "casual"),
    ],
)
def test_what_cannot_be_solved_is_simulated(experiment, why):
    odds = work_out(experiment, games=50)
    assert (odds.exact, odds.games) == (False, 50)
    assert why in odds.note


def test_only_perfect_bots_need_numpy():
    script = """
import sys
from bigboard.odds.experiment import Experiment
for style in "casual", "never-pass", "always-pass":
    Experiment("instant-millionaire", bots=style).play(0, 2)
sys.exit("numpy" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
