"""The short form of benchmarks/crash.py, and proof that its checks can fail."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from bigboard.studio.model.log import Moved
from bigboard.studio.store.connect import sqlite_url
from tests.kit.acknowledged import contradictions, stored
from tests.kit.kills import Kills

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    run = Kills(tmp_path_factory.mktemp("crash"), rooms=6, seed=0)
    run.run(kills=3)
    return run


@pytest.fixture(scope="module")
def records(run):
    return stored(run.database, run.told)


@pytest.fixture
def finished(run, records):
    over = [record for record in records.values() if record.status == "finished"]
    return max(over, key=lambda record: len(run.told[record.code].acknowledged)).copy()


def test_all_that_was_acknowledged_or_shown_outlasts_a_kill(run, records):
    assert run.faults(records) == []
    assert run.kills == 3
    assert run.acknowledged >= 18


def test_it_outlasts_a_kill_of_two_workers_too(tmp_path):
    run = Kills(tmp_path, rooms=6, seed=0, workers=2)
    run.run(kills=2)
    assert (run.kills, run.faults(stored(run.database, run.told))) == (2, [])


def test_it_outlasts_a_kill_of_either_of_two_servers(tmp_path, postgres):
    run = Kills(tmp_path, rooms=6, seed=0, postgres=postgres.new_database())
    run.run(kills=2)
    assert (len(run.takeovers), run.faults(stored(run.database, run.told))) == (2, [])


def test_entries_lost_from_the_database_are_noticed(run, finished, tmp_path):
    folder = shutil.copytree(run.folder, tmp_path / "copy")
    with closing(sqlite3.connect(folder / "studio.db")) as db, db:
        db.execute("DELETE FROM entries WHERE episode = ? AND number > 5", [finished.code])
    faults = run.faults(stored(sqlite_url(folder / "studio.db"), run.told))
    assert all(fault.startswith(finished.code) for fault in faults)
    assert any("was acknowledged, and is not stored" in fault for fault in faults)
    assert any("A view showed" in fault for fault in faults)


def change_the_replies(entry):
    is_a_move = isinstance(entry.input, Moved)
    return [replace(entry, input=replace(entry.input, reply="another")) if is_a_move else entry]


def repeat_the_moves(entry):
    return [entry, replace(entry, events=[])]


def pay_twice(entry):
    return [replace(entry, events=[replace(event, money=event.money * 2) for event in entry.events])]


def drop_the_draws(entry):
    return [replace(entry, events=[replace(event, draw=None) for event in entry.events])]


@pytest.mark.parametrize(
    ("tamper", "fault"),
    [
        (change_the_replies, "was acknowledged, and is not stored"),
        (change_the_replies, "was refused or never sent"),
        (repeat_the_moves, "twice"),
        (pay_twice, "showed winnings"),
        (drop_the_draws, "fails the verifier"),
    ],
)
def test_a_log_that_was_tampered_with_is_noticed(run, finished, tamper, fault):
    finished.entries = [changed for entry in finished.entries for changed in tamper(entry)]
    assert any(fault in one for one in contradictions(run.told[finished.code], finished))
