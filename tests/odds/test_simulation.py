import dataclasses
import statistics

import pytest

from bigboard.engine.recorder import Recorder
from bigboard.engine.solver_interface import SolverCache
from bigboard.odds import cache
from bigboard.odds.simulation import Experiment, Tally, simulate


def figures(tally):
    return tally.games, tally.decisions, tally.win, tally.mean_prize, tally.mean_prize_se


def test_a_seed_gives_the_same_figures_however_many_jobs_share_it():
    alone = figures(simulate(Experiment("millionaire-bonus", "7"), 2500))
    assert alone[0] == 2500
    assert figures(simulate(Experiment("millionaire-bonus", "7"), 2500, jobs=2)) == alone
    assert figures(simulate(Experiment("millionaire-bonus", "8"), 2500)) != alone


def test_decisions_count_every_reply():
    assert simulate(Experiment("quick-pick", "1"), 10).decisions == 10 * (7 + 7)


def test_the_standard_error_is_the_usual_one():
    prizes = [1000, 4000, 64000, 2000]
    tally = Tally(1, games=4)
    for prize in prizes:
        tally.note_prize(prize)
    assert tally.mean_prize_se == pytest.approx(statistics.stdev(prizes) / 2)


def test_simulation_builds_no_scenes(monkeypatch):
    monkeypatch.delattr(Recorder, "__init__")
    monkeypatch.delattr(Recorder, "record_moment")
    assert sum(simulate(Experiment("instant-millionaire", "1", bots="casual"), 20).win) == pytest.approx(1)


def test_percentiles_are_of_what_was_paid():
    tally = Tally(1, games=200)
    for prize in (*range(1, 200), 1_234_567):
        tally.note_prize(prize)
    assert [tally.percentile(percent) for percent in (50, 99, 100)] == [100, 198, 1_235_000]


def test_a_season_carries_its_jackpots_and_is_the_same_however_it_is_shared_out():
    def run(season, jobs=1):
        rules = {"first_half_21": [0, 1_000_000]}
        return simulate(Experiment("gambit-hour", rules=rules, bots="casual", season=season), 24, jobs)

    seasons, first_nights = run(12), run(1)
    assert seasons == dataclasses.replace(run(12, jobs=2), seconds=seasons.seconds)
    assert seasons.percentile(100) > 3_000_000 > first_nights.percentile(100)
    assert seasons.jackpots["First-half 21"] > 0


@pytest.mark.slow
def test_a_local_dask_cluster_gives_the_same_result_as_one_process():
    from distributed import LocalCluster

    experiment = Experiment("lucky-dice", "3", bots="casual")
    with LocalCluster(host="127.0.0.1", n_workers=2, threads_per_worker=1, dashboard_address=None) as cluster:
        there = simulate(experiment, 1100, scheduler=cluster.scheduler_address)
        assert sum(one["n_executed"] for one in _workers(cluster)) == 5
    assert there == dataclasses.replace(simulate(experiment, 1100), seconds=there.seconds)


def _workers(cluster):
    with cluster.get_client() as client:
        return client.run(lambda dask_worker: {"n_executed": dask_worker.state.executed_count}).values()


def test_slow_working_is_kept_in_the_data_folder_and_a_damaged_page_is_worked_out_again(data_folder):
    cache.use_the_data_folder()
    pages = iter([b"first", b"second"])
    assert [SolverCache.worked_out("a key", pages.__next__) for _ in range(2)] == [b"first", b"first"]
    (file,) = (data_folder / "solutions").iterdir()
    file.write_bytes(file.read_bytes()[:-1])
    assert SolverCache.worked_out("a key", pages.__next__) == b"second"
