from fractions import Fraction
from random import Random

import pytest

from bigboard.engine import registry
from bigboard.engine.chance import QuickChance
from bigboard.engine.episode import Episode
from bigboard.engine.show import Goal
from bigboard.engine.table import Rig
from bigboard.engine.understudy import Understudy
from bigboard.odds.simulation import Experiment, simulate
from bigboard.shows.instant_millionaire.settings import Settings
from bigboard.shows.instant_millionaire.strategy.bonus_solver import value_of_a_pick
from tests.kit.take import Take


def within_four_standard_errors(chance, games):
    return pytest.approx(chance, abs=4 * (chance * (1 - chance) / games) ** 0.5)


def test_the_semi_final_agrees_with_the_reference_figures():
    tally = simulate(Experiment("semi-final", "1", bots="always-pass"), 30_000)
    assert tally.win == [within_four_standard_errors(n / 429, tally.games) for n in (119, 141, 169)]


def test_the_bonus_solver_gives_the_reference_figure():
    assert value_of_a_pick(Settings()) == Fraction(595_000, 9)  # 66,111.11


@pytest.mark.parametrize(
    "rules", [{}, {"dollar_signs": 5, "million": 40_000, "second_x_percent": 0, "double_x_prize": 0}]
)
def test_the_bonus_script_agrees_with_its_solver(rules):
    tally = simulate(Experiment("millionaire-bonus", "1", rules=rules), 30_000)
    assert tally.mean_prize == pytest.approx(value_of_a_pick(Settings(**rules)), abs=4 * tally.mean_prize_se)


def test_playing_to_win_never_stops_while_the_million_is_on():
    cautious = {"million": 1, "second_x_percent": 0}
    to_win = simulate(Experiment("millionaire-bonus", "1", rules=cautious, goal=Goal.WIN), 10_000)
    assert to_win.win == [within_four_standard_errors(1 / 36, to_win.games)]
    assert simulate(Experiment("millionaire-bonus", "1", rules=cautious), 2000).win == [0]


@pytest.mark.parametrize(("style", "never"), [("never-pass", "pass"), ("always-pass", "again")])
def test_the_fixed_styles_do_as_they_are_named(style, never):
    said = {event.moment for seed in range(5) for event in Take("lucky-dice").play_out(seed, style).events}
    assert said & {"pass", "again"} == {"pass", "again"} - {never}


@pytest.mark.parametrize("game", ["crazy-eights", "lucky-dice", "semi-final"])
def test_the_rule_of_thumb_beats_casual_play(game):
    programme, random, games, wins = registry.programme(game), Random(1), 3000, 0
    perfect, casual = programme.bot("perfect"), programme.bot("casual")
    for _ in range(games):
        episode = Episode(programme, Rig(programme.cast(0), QuickChance(random)))
        episode.play_out(
            Understudy(
                lambda prompt, seat, rng: (perfect if seat == 1 else casual)(prompt, seat, rng), random
            )
        )
        wins += episode.outcome.winner == 1
    assert wins / games > 1 / 3 + 3 * (2 / 9 / games) ** 0.5
