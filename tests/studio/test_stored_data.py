"""Data as each release wrote it. See stored/README.md."""

import gzip
import json
import sqlite3
import tomllib
import zipfile
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from bigboard.engine import fingerprint, registry
from bigboard.engine.audit import audit
from bigboard.engine.errors import BadInput
from bigboard.engine.events import Event
from bigboard.questions.packs.pack_format import as_toml, read_pack
from bigboard.studio.store import sqlite_files, upgrade
from bigboard.studio.store.connect import checked, engine_for
from bigboard.studio.store.database import Database

STORED = Path(__file__).parent / "stored"


def each(pattern):
    files = sorted(STORED.glob(pattern))
    assert files, f"Nothing is stored as {pattern}."
    return pytest.mark.parametrize("stored", files, ids=lambda file: file.name)


@pytest.fixture
def released(data_folder):
    """The database of the first release, in the data folder."""
    with zipfile.ZipFile(STORED / "0004.zip") as backup:
        return Path(backup.extract("studio.db", data_folder))


def dumped(file):
    with closing(sqlite3.connect(file)) as db:
        return list(db.iterdump())


def test_a_database_is_kept_as_it_was_before_an_upgrade_and_only_then(database, released, data_folder):
    before = dumped(released)
    for _ in range(2):
        Database(database).close()
    assert [dumped(copy) for copy in data_folder.glob("before-upgrade-*.db")] == [before]
    assert dumped(released) != before


def test_with_no_backup_there_is_no_upgrade(database, released, data_folder, monkeypatch):
    def full(*_):
        raise BadInput("The disk is full.")

    before = dumped(released)
    monkeypatch.setattr(sqlite_files, "snapshot", full)
    with pytest.raises(BadInput, match="full"):
        Database(database)
    assert (dumped(released), list(data_folder.glob("before-*"))) == (before, [])


def test_postgresql_is_backed_up_before_an_upgrade_too(postgres, data_folder):
    with engine_for(checked(url := postgres.new_database())).begin() as db:
        upgrade._migrate(db, "0004")
        db.exec_driver_sql("INSERT INTO seasons VALUES ('fridays', '{}', 1)")
    Database(url).close()
    (copy,) = data_folder.glob("before-upgrade-0004-*.db")
    assert (sqlite_files.fault_in(copy), any("fridays" in line for line in dumped(copy))) == (None, True)


@each("logs/*.json.gz")
def test_a_stored_log_verifies(stored):
    found = audit(json.loads(gzip.decompress(stored.read_bytes())))
    assert (found.fault, found.reveals > 0) == (None, True)


@each("packs/*.toml")
def test_a_stored_pack_opens_whole(stored):
    written, read = tomllib.loads(stored.read_text()), tomllib.loads(as_toml(read_pack(stored)))
    for pack in (written, read):  # a photograph is encoded afresh
        assert pack["face"][0].pop("picture").startswith("data:image/")
    assert read | {"format": 0} == written | {"format": 0}


@each("rules/*.toml")
def test_stored_house_rules_open_whole(stored):
    written = tomllib.loads(stored.read_text())
    rules = registry.programme(stored.stem.partition("-")[2], None, written).rules.model_dump(mode="json")
    assert {name: rules[name] for name in written} == written


@each("logs/2-*.json.gz")
def test_stored_events_still_give_their_fingerprint_once_they_have_been_loaded(stored):
    events = msgspec.convert(json.loads(gzip.decompress(stored.read_bytes()))["events"], list[Event])
    assert fingerprint.of_events(events) == events[-1].fingerprint
