"""The short form of benchmarks/crash.py, and proof that its checks can fail."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from bigboard.studio.model.record import Moved
from tests.kit.acknowledged import contradictions, stored
from tests.kit.kills import Kills


@pytest.fixture(scope="module")
def cuts(tmp_path_factory):
    cuts = Kills(tmp_path_factory.mktemp("crash"), rooms=6, seed=0)
    cuts.run(kills=3)
    return cuts


@pytest.fixture(scope="module")
def records(cuts):
    return stored(cuts.folder, cuts.told)


@pytest.fixture
def finished(cuts, records):
    over = [record for record in records.values() if record.status == "finished"]
    return max(over, key=lambda record: len(cuts.told[record.code].acknowledged)).copy()


def test_all_that_was_acknowledged_or_shown_outlasts_a_kill(cuts, records):
    assert cuts.faults(records) == []
    assert cuts.kills == 3
    assert cuts.acknowledged >= 18


def test_it_outlasts_a_kill_of_two_workers_too(tmp_path):
    cuts = Kills(tmp_path, rooms=6, seed=0, workers=2)
    cuts.run(kills=2)
    assert (cuts.kills, cuts.faults(stored(tmp_path, cuts.told))) == (2, [])


def test_entries_lost_from_the_database_are_noticed(cuts, finished, tmp_path):
    folder = shutil.copytree(cuts.folder, tmp_path / "copy")
    with closing(sqlite3.connect(folder / "studio.db")) as db, db:
        db.execute("DELETE FROM entries WHERE episode = ? AND number > 5", [finished.code])
    faults = cuts.faults(stored(folder, cuts.told))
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
def test_a_log_that_was_tampered_with_is_noticed(cuts, finished, tamper, fault):
    finished.entries = [changed for entry in finished.entries for changed in tamper(entry)]
    assert any(fault in one for one in contradictions(cuts.told[finished.code], finished))
