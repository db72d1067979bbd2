"""Data as each format wrote it. Add one when the format changes, and never remake one."""

import gzip
import json
import sqlite3
import tomllib
from contextlib import closing
from pathlib import Path

import pytest

from bigboard.engine import registry
from bigboard.engine.audit import audit
from bigboard.engine.errors import BadInput
from bigboard.questions.packs.pack_format import as_toml, read_pack
from bigboard.studio.store import Store, sqlite_files, upgrade, versions
from bigboard.studio.store.connect import checked, engine_for
from tests.kit.app_client import app_client
from tests.kit.history import listed
from tests.kit.server import Server

STORED = Path(__file__).parent / "stored"


def each(pattern):
    return pytest.mark.parametrize("stored", sorted(STORED.glob(pattern)), ids=lambda file: file.name)


def unpacked(dump, folder):
    folder.mkdir(exist_ok=True)
    with closing(sqlite3.connect(folder / "studio.db")) as db:
        db.executescript(gzip.decompress(dump.read_bytes()).decode())
    return folder / "studio.db"


def dumped(file):
    with closing(sqlite3.connect(file)) as db:
        return list(db.iterdump())


def test_every_version_of_the_tables_has_a_stored_studio():
    assert {dump.name[:4] for dump in STORED.glob("*.sql.gz")} == set(versions.KNOWN)


@each("*.sql.gz")
def test_a_stored_studio_opens_whole_and_plays_on(stored, data_folder):
    before, dump = dumped(unpacked(stored, data_folder)), stored
    finished, playing = json.loads(dump.with_suffix("").with_suffix(".json").read_text()).values()
    with Server(data_folder) as server:
        kept = [dumped(copy) for copy in data_folder.glob("before-upgrade-*.db")]
        assert kept == ([] if stored.name.startswith(versions.NEWEST) else [before])
        assert server.view(finished["code"])["winnings"] == finished["winnings"]
        view = server.view(playing["code"], playing["token"])
        assert (view["prompt"]["id"], view["seq"], view["winnings"]) == tuple(
            playing[key] for key in ("prompt", "seq", "winnings")
        )
        server.finish(playing["code"], [playing["token"]])
        for room in (finished, playing):
            assert audit(server.get(f"/{room['code']}/log").json()).fault is None


def test_names_and_seasons_from_before_can_be_searched(database, data_folder):
    unpacked(STORED / "0003.sql.gz", data_folder)
    with app_client(database) as api:
        (code, _), season = (both := listed(api)), api.stored(both[0]).setup.season.name
        assert listed(api, search="OLD hand") == both
        assert listed(api, season=season.upper()) == [code]


def test_with_no_backup_there_is_no_upgrade(database, data_folder, monkeypatch):
    def full(*_):
        raise BadInput("The disk is full.")

    before = dumped(file := unpacked(STORED / "0001.sql.gz", data_folder))
    monkeypatch.setattr(sqlite_files, "snapshot", full)
    with pytest.raises(BadInput, match="full"):
        Store(database)
    assert (dumped(file), list(data_folder.glob("before-*"))) == (before, [])


def test_postgresql_is_backed_up_before_an_upgrade_too(postgres, data_folder):
    with engine_for(checked(url := postgres.new_database())).begin() as db:
        upgrade._migrate(db, "0003")
        db.exec_driver_sql("INSERT INTO seasons VALUES ('fridays', '{}', 1)")
    Store(url).close()
    (copy,) = data_folder.glob("before-upgrade-0003-*.db")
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
