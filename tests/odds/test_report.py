import math
import re
from random import Random
from xml.etree import ElementTree

import pytest

from bigboard.engine.solver_interface import Advice
from bigboard.odds.report import charts, estimates, report, tables
from bigboard.odds.report.page import page
from bigboard.odds.report.study import Measurement, Section, Study
from bigboard.odds.simulation import Experiment, simulate
from bigboard.odds.solving import Odds
from bigboard.odds.tally import Tally

UNSOLVED = Experiment("hit-me", bots="casual")


def words(html):
    return " ".join(re.sub(r"<style.*?</style>|<[^>]*>", " ", html, flags=re.DOTALL).split())


def exact(spread, advice=None):
    return Odds(True, [0.6, 0.4], sum(prize * chance for prize, chance in spread.items()), spread, advice, "")


def sampled(prizes):
    tally = Tally(1, len(prizes))
    for prize in prizes:
        tally.note_prize(prize)
    return Odds(False, [0], tally.mean_prize, tally.spread, None, "", tally.games, [0], tally.mean_prize_se)


def test_a_simulated_game_gives_its_figures_their_source_and_the_seed(bigboard, tmp_path):
    out = tmp_path / "odds.html"
    command = ["report", "hit-me", "--bots", "casual", "--games", 60, "--seed", "<b>", "--out", out]
    assert bigboard(*command, "--set", "currency=£").status == 0
    html = out.read_text(encoding="utf-8")
    tally = simulate(Experiment("hit-me", "<b>", bots="casual"), 60)
    assert f"Mean £{tally.mean_prize:,.0f} 95%:" in words(html)
    assert "Simulated, 60 games" in html
    assert "seed <code>&lt;b&gt;</code>" in html
    assert not re.search(r'<script|<link|@import|src=|href="[^#]|url\([^#]', html)

    assert "Add --force" in bigboard(*command).err
    assert bigboard(*command, "--force").status == 0
    assert "£" not in out.read_text(encoding="utf-8")


def test_an_exact_game_has_no_intervals_and_gives_the_best_play():
    advice = Advice("When to stop", ["Holding", "Do"], [["<5", "Go on"]])
    part = Section("hit-me", "Hit Me", False, [Measurement(exact({0: 0.25, 1000: 0.75}, advice))])
    text = words(page(Study([UNSOLVED], [part], cut_short=False)))
    assert "Mean $750 Exact Median $1,000 Exact" in text
    assert "Seat 1 60.0% Seat 2 40.0%" in text
    assert "When to stop Holding Do &lt;5 Go on" in text
    assert "95%:" not in text


@pytest.mark.slow
def test_a_show_is_compared_in_seasons_with_a_section_for_each_game():
    ours, theirs = (Experiment("high-rollers", bots="casual", rules={"games_to_win": n}) for n in (2, 1))
    shares = []
    html = report(ours, theirs, games=4, progress=lambda share, doing: shares.append(share))
    assert re.findall('<section id="(.*?)"', html) == [ours.name, *(g.id for g in ours.programme.show.games)]
    assert re.search(r"What differs Setting A The rule book B House rules Games to win \D* 2 1", words(html))
    for said in ("in seasons of 20 episodes", "Running time", "jackpot falls", "B minus A"):
        assert said in html
    assert (shares[0], shares[-1], shares) == (0, 1, sorted(shares))


def test_ctrl_c_keeps_the_figures_so_far():
    def impatient(share, doing):
        if share:
            raise KeyboardInterrupt

    html = report(UNSOLVED, games=10_000, progress=impatient)
    assert "Stopped early" in html
    assert "Simulated, 250 games" in html


def test_a_bad_rule_on_the_other_side_is_refused_before_any_work(bigboard, tmp_path):
    ran = bigboard("report", "crazy-eights", "--against-set", "strike=1", "--out", tmp_path / "odds.html")
    assert (ran.status, "'strikes'" in ran.err, (tmp_path / "odds.html").exists()) == (2, True, False)


@pytest.mark.parametrize(
    "prizes", [range(50), range(-20, 20), range(5000, 9000, 7), [0, *(2**n for n in range(24))], [7]]
)
def test_the_bands_hold_every_prize_once(prizes):
    rows = tables.spread(exact(dict.fromkeys(prizes, 1 / len(prizes)))).rows
    assert sum(cell.estimate.value for (cell,) in rows.values()) == pytest.approx(1)
    assert len(rows) <= tables.MOST_BARS + 1


def test_intervals_cover_the_truth_nineteen_times_in_twenty():
    random = Random(1)
    runs = [sampled([random.randrange(1000) for _ in range(200)]) for _ in range(300)]
    for found in ([estimates.mean(run) for run in runs], [estimates.percentile(run, 50) for run in runs]):
        assert 0.92 < sum(one.low <= 499.5 <= one.high for one in found) / len(found) < 0.99
    assert estimates.percentile(runs[0], 99).high == math.inf
    assert estimates.chance(0, 100)[1:3] == pytest.approx((0, 0.037), abs=1e-4)


def test_a_chart_is_a_file_of_its_own_and_says_its_figures():
    chart = ElementTree.fromstring(charts.chart(tables.spread(exact({0: 0.25, 1000: 0.75}), currency="円")))
    assert "円0: 25.0%; 円1,000: 75.0%" in chart.get("aria-label")
    assert {"円1,000", "75.0%"} <= set(chart.itertext())
