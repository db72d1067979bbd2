import json
import os
import signal
import subprocess
import sys

import psutil
import pytest

from tests.kit.server import eventually


@pytest.mark.parametrize(
    ("command", "key", "figure"),
    [
        ("big-numbers --goal win --set insurance=false", "win", [pytest.approx(0.0714316, abs=5e-8)]),
        ("semi-final --bots always-pass", "win", pytest.approx([119 / 429, 141 / 429, 169 / 429])),
        ("millionaire-bonus", "mean_prize", pytest.approx(66_111.11, abs=0.005)),
        ("half-and-half", "win", pytest.approx([1 / 15])),
    ],
)
def test_the_reference_figures_come_out_of_odds(bigboard, command, key, figure):
    odds = json.loads(bigboard("odds", *command.split(), "--json").out)
    assert (odds["exact"], odds[key]) == (True, figure)


def test_odds_prints_the_chances_the_spread_and_the_best_play_in_the_rules_currency(bigboard):
    said = bigboard("odds", "millionaire-bonus", "--set", "currency=£").out
    assert all(words in said for words in (": exact", "£66,111.11", "£1,000,000", "spread of prizes"))
    assert ("$" in said, "stop" in said.lower()) == (False, True)


def test_what_cannot_be_solved_is_simulated_and_says_so(bigboard):
    command = ("odds", "hit-me", "--bots", "casual", "--games", 100)
    odds = json.loads(bigboard(*command, "--json").out)
    assert (odds["exact"], odds["games"], odds["win_se"][0] > 0) == (False, 100, True)
    assert "simulated 100 times" in bigboard(*command).out


@pytest.mark.slow
def test_two_sets_of_rules_are_shown_side_by_side(bigboard):
    command = ("simulate", "high-rollers", "--games", 20, "--season", 5, "--bots", "casual")
    command += ("--against-set", "games_to_win=4")
    ours = json.loads(bigboard(*command, "--json").out)
    assert ours["median_prize"] <= ours["p99_prize"]
    assert ours["against"]["minutes"] > 1.5 * ours["minutes"]
    assert list(ours["jackpots"]) == ["The Big Numbers"]
    assert all(words in bigboard(*command).out for words in ("Against", "Minutes on air", "99th percentile"))


@pytest.mark.slow
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_ends_a_long_run_with_its_figures_so_far(jobs):
    command = ["simulate", "millionaire-bonus", "--games", "1000000000", "--jobs", jobs, "--json"]
    with subprocess.Popen(
        [sys.executable, "-m", "bigboard", *command],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as run:
        whole = psutil.Process(run.pid)
        eventually(lambda: sum(one.cpu_times().user for one in [whole, *whole.children()]) > 2.5, seconds=60)
        os.killpg(run.pid, signal.SIGINT)
        out, err = run.communicate(timeout=30)
    figures = json.loads(out)
    assert (run.returncode, figures["interrupted"], figures["mean_prize"] > 0) == (130, True, True)
    assert err == f"Stopped after {figures['games']:,} of 1,000,000,000. These are the figures so far.\n"


def test_ctrl_c_in_odds_prints_no_figures_and_exits_130(bigboard, monkeypatch):
    def interrupt(total, batch):
        raise KeyboardInterrupt

    monkeypatch.setattr("bigboard.odds.tally.Tally.add", interrupt)
    ran = bigboard("odds", "hit-me", "--bots", "casual", "--jobs", 1)
    assert (ran.status, ran.out, "Stopped" in ran.err) == (130, "", True)


@pytest.mark.parametrize("command", ["odds", "report --out {}"])
def test_a_deluxe_board_that_three_cards_win_has_odds(bigboard, tmp_path, command):
    name, *options = command.format(tmp_path / "odds.html").split()
    assert bigboard(name, "deluxe-board", *options, "--set", "cards_that_win=3", "--games", 20).status == 0


@pytest.mark.slow
@pytest.mark.parametrize("game", ["crazy-eights", "lucky-dice"])
def test_a_money_line_pays_at_its_rate_in_play_and_in_the_odds(bigboard, game):
    def mean_prize(command, rate):
        small = ["--set", "crazy_eights_boxes=8", "--set", "dice_sevens=3", "--games", 200, "--json"]
        return json.loads(bigboard(command, game, "--set", f"money_line_rate={rate}", *small).out)[
            "mean_prize"
        ]

    for command in ("odds", "simulate"):
        assert mean_prize(command, 10) == pytest.approx(mean_prize(command, 1000) / 100, abs=0.5)
