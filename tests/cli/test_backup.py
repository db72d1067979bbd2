import io
import json
import os
import shutil
import sqlite3
import zipfile
from contextlib import closing
from random import Random

import pytest

from bigboard.engine.audit import audit
from bigboard.studio.admin import restore
from tests.kit.history import ask, store_records
from tests.kit.rehearsal import Rehearsal
from tests.kit.server import Server, eventually

OWN_FILES = {"studio.key": b"a-key", "packs/deep/Zoë's.toml": b"# a pack", "rules/small.toml": b"strikes = 2"}


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and file.name != "studio.lock")
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def codes_in(database):
    with closing(sqlite3.connect(database)) as db:
        return [code for (code,) in db.execute("SELECT code FROM episodes")]


@pytest.fixture
def backup(bigboard, data_folder, tmp_path):
    """A backup of the studio in the data folder, which has an episode, a key, a pack and a preset."""
    store_records(data_folder, [Rehearsal("millionaire-bonus").room.record])
    for name, content in OWN_FILES.items():
        (data_folder / name).parent.mkdir(parents=True, exist_ok=True)
        (data_folder / name).write_bytes(content)
    file = tmp_path / "backup.zip"
    assert bigboard("backup", file).status == 0
    return file


@pytest.mark.slow
def test_a_backup_taken_mid_episode_restores_into_an_empty_folder_and_the_episode_plays_on(
    server, bigboard, tmp_path, monkeypatch
):
    code, _, (token,) = server.start("high-rollers", untimed=True, rules={"games_to_win": 1})
    for _ in range(3):
        server.move(code, token, eventually(lambda: server.view(code, token)["prompt"]))
    so_far = server.get(f"/{code}/log").json()["events"]
    file = tmp_path / "night.zip"
    assert bigboard("backup", file).status == 0
    downloaded = zipfile.ZipFile(io.BytesIO(ask(server, "GET", "backup").content))
    assert (downloaded.testzip(), downloaded.namelist()) == (None, zipfile.ZipFile(file).namelist())
    eventually(lambda: not list(server.folder.glob(".backup-*")))

    refusal = bigboard("restore", file, "--force")
    assert (refusal.status, "A studio is running" in refusal.err) == (2, True)
    monkeypatch.setenv("BIGBOARD_DATA", str(elsewhere := tmp_path / "elsewhere"))
    refusal = bigboard("restore", file, "--force", "--database", f"sqlite:///{server.folder}/studio.db")
    assert (refusal.status, "is using" in refusal.err) == (2, True)

    assert bigboard("restore", file).status == 0
    with Server(elsewhere) as restored:
        assert restored.view(code, token)["status"] == "playing"
        restored.finish(code, [token])
        log = restored.get(f"/{code}/log").json()
    assert log["events"][: len(so_far)] == so_far
    assert audit(log).fault is None


def test_everything_comes_back_and_is_private(bigboard, backup, tmp_path, monkeypatch):
    monkeypatch.setenv("BIGBOARD_DATA", str(new := tmp_path / "new"))
    assert bigboard("restore", backup).status == 0
    assert contents(new).keys() == {"studio.db", *OWN_FILES}
    assert contents(new).items() >= OWN_FILES.items()
    if os.name == "posix":
        assert {file.stat().st_mode & 0o777 for file in (backup, new / "studio.key")} == {0o600}


def test_a_backup_overwrites_nothing_unless_told_to(bigboard, backup, data_folder):
    backup.write_bytes(b"precious")
    assert ("--force" in bigboard("backup", backup).err, backup.read_bytes()) == (True, b"precious")
    assert (bigboard("backup", backup, "--force").status, zipfile.is_zipfile(backup)) == (0, True)
    assert "own files" in bigboard("backup", data_folder / "studio.db", "--force").err
    assert "folder exists" in bigboard("backup", backup.parent / "nowhere" / "backup.zip").err
    assert sorted(file.name for file in backup.parent.iterdir()) == ["backup.zip", "data"]


def test_the_database_may_be_elsewhere(bigboard, data_folder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "nothing to back up" in bigboard("backup").err
    store_records(tmp_path / "apart", [Rehearsal("millionaire-bonus").room.record])
    assert bigboard("backup", "--database", "sqlite:///apart/studio.db").status == 0
    (file,) = tmp_path.glob("bigboard-*.zip")
    assert bigboard("restore", file, "--database", "sqlite:///other.db").status == 0
    assert (codes_in(tmp_path / "other.db"), contents(data_folder)) == (["TEST"], {})


def test_a_restore_overwrites_nothing_and_when_forced_keeps_the_old_studio(bigboard, backup, data_folder):
    (data_folder / "packs" / "newer.toml").write_text("# made since")
    (data_folder / "studio.db").write_text("worn out")
    before = contents(data_folder)
    assert ("--force" in bigboard("restore", backup).err, contents(data_folder)) == (True, before)
    told = bigboard("restore", backup, "--force").out
    (aside,) = data_folder.glob("before-restore-*")
    assert (contents(aside), str(aside) in told) == (before, True)
    assert codes_in(data_folder / "studio.db") == ["TEST"]
    assert not (data_folder / "packs" / "newer.toml").exists()


def test_a_restore_that_fails_half_way_puts_everything_back(bigboard, backup, data_folder):
    before = contents(data_folder)
    told = bigboard("restore", backup, "--force", "--database", f"sqlite:///{data_folder}/no/such.db").err
    assert ("Nothing was changed" in told, contents(data_folder)) == (True, before)
    assert not list(data_folder.glob("before-restore-*"))


def database_after(statement):
    def change(packed, scratch):
        scratch.write_bytes(packed["studio.db"])
        with closing(sqlite3.connect(scratch)) as db:
            db.executescript(statement)
        return packed | {"studio.db": scratch.read_bytes()}

    return change


def holding(name, content=b"x"):
    return lambda packed, _: {
        name: one for name, one in (packed | {name: content}).items() if one is not None
    }


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (holding("bigboard-backup.json", None), "not a Big Board backup"),
        (holding("bigboard-backup.json", b"[]"), "damaged"),
        (holding("bigboard-backup.json", json.dumps({"format": 2})), "newer"),
        (holding("studio.db", None), "damaged"),
        (holding("studio.db", b"not a database" * 100), "damaged"),
        (database_after("DROP TABLE alembic_version"), "not a Big Board backup"),
        (database_after("UPDATE alembic_version SET version_num = '9999'"), "newer"),
        (holding("packs/big.toml", bytes(2_000_000)), "unpacks to over"),
        *(
            (holding(name), "does not belong")
            for name in ("../x", "packs/../../x", "packs/..\\..\\x", "packs//x", "packs", "studio.db-wal")
        ),
    ],
)
def test_an_unusable_backup_changes_nothing(bigboard, backup, tmp_path, monkeypatch, change, complaint):
    monkeypatch.setattr(restore, "MOST_BYTES", 1_000_000)
    with zipfile.ZipFile(backup) as archive:
        packed = change({name: archive.read(name) for name in archive.namelist()}, tmp_path / "scratch.db")
    with zipfile.ZipFile(backup, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in packed.items():
            archive.writestr(name, content)
    before = contents(tmp_path)
    refusal = bigboard("restore", backup, "--force")
    assert (refusal.status, contents(tmp_path)) == (2, before)
    assert complaint in refusal.err


def test_damage_gives_a_message_and_never_a_traceback(bigboard, backup, data_folder):
    whole, random, refusals = backup.read_bytes(), Random(5), 0
    for _ in range(60):
        shutil.rmtree(data_folder)
        damaged = bytearray(whole[: random.choice([len(whole)] * 4 + [random.randrange(len(whole))])])
        # The end is the zip's directory, where damage takes the most forms.
        for _ in range(3):
            damaged[-random.randrange(min(len(damaged), random.choice([400, 10**6]))) - 1] = random.randrange(
                256
            )
        backup.write_bytes(damaged)
        if bigboard("restore", backup).status:
            refusals += 1
            assert contents(data_folder) == {}
        else:
            assert codes_in(data_folder / "studio.db") == ["TEST"]
    assert refusals > 30
    assert "Check the file's name" in bigboard("restore", backup.with_name("missing.zip")).err


def test_a_backup_never_takes_the_name_of_a_missing_folder(bigboard, tmp_path):
    bigboard("post", "new", "semi-final", "--player", "Ann")
    refused = bigboard("backup", f"{tmp_path}/nightly/")
    assert (refused.status, "Make it first" in refused.err) == (2, True)
    assert not (tmp_path / "nightly").exists()


def test_a_key_that_was_only_in_the_environment_is_not_said_to_be_saved(
    bigboard, backup, data_folder, tmp_path
):
    (data_folder / "studio.key").unlink(missing_ok=True)
    assert "key" not in bigboard("backup", str(tmp_path / "other.zip")).out.partition(". It holds")[2]
    assert "has no studio key" in bigboard("restore", str(tmp_path / "other.zip"), "--force").out
