"""No command writes over a file unasked, or leaves half of one."""

import resource
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from tests.kit.app_client import app_client
from tests.kit.history import aired
from tests.kit.server import KEY, Server, eventually, family, kill_the_family

WRITERS = [
    ("play semi-final --bots-only --log {}", "--force"),
    ("report quick-pick --out {}", "--force"),
    ("pack export prizes {}", "--replace"),
]


def on_a_full_disk(*arguments):
    def no_room():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    command = [sys.executable, "-B", "-m", "bigboard", *arguments]
    return subprocess.run(
        command, capture_output=True, text=True, preexec_fn=no_room, timeout=60, check=False
    )


@pytest.mark.parametrize(("command", "option"), WRITERS)
def test_a_file_is_replaced_only_when_asked(bigboard, tmp_path, command, option):
    (file := tmp_path / "mine.toml").write_text("precious")
    ran = bigboard(*command.format(file).split())
    assert (ran.status, option in ran.err, file.read_text()) == (2, True, "precious")
    assert bigboard(*command.format(file).split(), option).status == 0
    assert file.stat().st_size > 1000


@pytest.mark.slow
@pytest.mark.parametrize(("command", "option"), WRITERS)
def test_a_full_disk_leaves_the_old_file_whole(tmp_path, command, option):
    (folder := tmp_path / "out").mkdir()
    (file := folder / "mine.toml").write_text("precious")
    ran = on_a_full_disk(*command.format(file).split(), option)
    assert (ran.returncode, "Traceback" in ran.stderr) == (2, False), ran.stderr
    assert (file.read_text(), list(folder.iterdir())) == ("precious", [file])


@pytest.mark.slow
def test_a_studio_that_cannot_write_does_not_say_that_it_is_on_air(database):
    with app_client(database):
        ran = on_a_full_disk("serve", "--host", "127.0.0.1", "--port", "0", "--no-browser")
    assert (ran.returncode, ran.stdout, len(ran.stderr.splitlines())) == (2, "", 1)
    assert "room" in ran.stderr


@pytest.mark.slow
@pytest.mark.parametrize("workers", ["1", "2"])
def test_a_second_ctrl_c_stops_the_studio_quietly(data_folder, capfd, workers):
    with Server(data_folder, "--workers", workers) as server:
        server.start()
        ctrl_c_twice(server.process)
    assert "Traceback" not in capfd.readouterr().err


@pytest.mark.slow
def test_ctrl_c_is_as_quiet_while_the_workers_are_starting(capfd):
    options = ["--host", "127.0.0.1", "--port", "0", "--no-browser", "--workers", "2"]
    with subprocess.Popen([sys.executable, "-m", "bigboard", "serve", *options]) as studio:
        try:
            eventually(lambda: sum(one.cpu_times().user > 0.2 for one in family(studio)[1:]) >= 2, 60)
            ctrl_c_twice(studio)
        finally:
            kill_the_family(studio)
    assert capfd.readouterr().err == ""


def ctrl_c_twice(studio):
    for _ in range(2):
        for process in family(studio):
            with suppress(psutil.NoSuchProcess):
                process.send_signal(signal.SIGINT)
        time.sleep(0.05)
    studio.wait(20)


def test_after_a_transfer_no_command_takes_the_old_file_for_the_studio(bigboard, database, tmp_path):
    with app_client(database) as api:
        aired(api, [], "semi-final")
    moved = f"sqlite:///{tmp_path / 'new.db'}"
    assert bigboard("transfer", moved).status == 0
    for command in (["backup", tmp_path / "b.zip"], ["tidy"], ["post", "status"]):
        ran = bigboard(*command)
        assert (ran.status, "has moved" in ran.err) == (2, True)
    assert bigboard("backup", tmp_path / "b.zip", "--database", moved).status == 0
    assert bigboard("restore", tmp_path / "b.zip", "--force").status == bigboard("tidy").status == 0


@pytest.mark.slow
def test_a_backup_follows_the_database_that_was_last_served(bigboard, data_folder, tmp_path):
    for number, (options, status) in enumerate(
        [([], 0), (["--database", f"sqlite:///{tmp_path}/other.db"], 2), ([], 0)]
    ):
        with Server(data_folder, *options):
            assert bigboard("backup", tmp_path / f"{number}.zip").status == status


def test_a_sequel_that_is_tidied_away_can_be_opened_again(bigboard, database):
    with app_client(database) as api:
        code, _ = aired(api, [], "semi-final")
        unused = api.post(f"/{code}/sequel", KEY).json()["code"]
    assert unused in bigboard("tidy", "--delete").out
    with app_client(database) as api:
        assert api.view(api.post(f"/{code}/sequel", KEY).json()["code"])["status"] == "lobby"


def test_a_commit_reaches_the_disk_on_macos_too(api):
    with api.studio.database.engine.connect() as db:
        assert db.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
