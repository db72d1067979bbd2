"""What Windows and macOS do differently, acted out here. `studio/runtime/test_sleep.py` has sleep."""

import errno
import multiprocessing
import os
import resource
import socket
import sqlite3
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from datetime import datetime
from functools import partial
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest

from bigboard.engine.errors import BadInput
from bigboard.odds import simulation
from bigboard.questions.importers.workbooks import number_formats
from bigboard.studio.files.presets import Presets
from bigboard.studio.runtime import clock
from bigboard.studio.store import sqlite_files
from bigboard.terminal import timed_input
from bigboard.web.server import serve, tuning


@pytest.mark.parametrize("name", ["Con", "nul", "COM1", "lpt²", 'a<b>:"c|?*\\.', "Contest_1"])
def test_house_rules_get_a_file_name_that_windows_allows(tmp_path, name):
    Presets(tmp_path).save(name, {"strikes": 2})
    (file,) = tmp_path.iterdir()
    assert not PureWindowsPath(file.name).is_reserved()
    assert set(file.name).isdisjoint('<>:"|?*\\')
    assert Presets(tmp_path).describe() == [{"name": name, "rules": {"strikes": 2}}]


@pytest.mark.parametrize("command", ["pack export prizes {}/prizes.toml", "backup {}", "tidy"])
def test_a_folder_that_windows_protects_is_refused_at_once(bigboard, monkeypatch, tmp_path, command):
    def denied_there(make, path, *arguments, **options):
        if Path(path).parent != protected:
            return make(path, *arguments, **options)
        assert not tried, "it would go on trying for hours"
        tried.append(path)
        raise PermissionError(errno.EACCES, "Access is denied")

    assert bigboard("post", "new", "semi-final", "--player", "Ann").status == 0
    tried, protected = [], tmp_path / ("data" if command == "tidy" else "Program Files")
    protected.mkdir(exist_ok=True)
    for name in ("mkdir", "open"):
        monkeypatch.setattr(os, name, partial(denied_there, getattr(os, name)))
    monkeypatch.setattr(tempfile, "_os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    ran = bigboard(*(word.format(protected) for word in command.split()))
    assert (ran.status, "Access is denied" in ran.err) == (2, True)


def test_a_database_is_copied_from_a_path_that_a_uri_would_misread(tmp_path):
    (folder := tmp_path / "Zoë's 100% #1 C:\\?").mkdir()
    with closing(sqlite3.connect(folder / "studio.db")) as db:
        db.execute("CREATE TABLE kept (x)")
    sqlite_files.snapshot(folder / "studio.db", tmp_path / "copy.db")
    with closing(sqlite3.connect(tmp_path / "copy.db")) as db:
        assert db.execute("SELECT name FROM sqlite_master").fetchall() == [("kept",)]


def test_a_short_year_before_1900_is_shown_without_the_code_that_windows_refuses():
    class OnWindows(datetime):
        def strftime(self, codes):
            assert "%y" not in codes
            return super().strftime(codes)

    assert number_formats._moment(OnWindows(1805, 10, 21), ["mmm", " ", "yy"]) == "Oct 05"


def test_a_port_that_another_program_has_on_loopback_alone_is_in_use(monkeypatch):
    def side_by_side(address, **options):
        """Windows and macOS let 0.0.0.0 share a port with 127.0.0.1, as Linux lets 127.0.0.2."""
        return create_server((address[0].replace("0.0.0.0", "127.0.0.2"), address[1]), **options)

    create_server = socket.create_server
    monkeypatch.setattr(socket, "create_server", side_by_side)
    with create_server(("127.0.0.1", 0)) as other, pytest.raises(BadInput, match="is in use"):
        serve._listen("0.0.0.0", other.getsockname()[1])


def test_a_port_that_windows_has_reserved_is_not_suggested_again(monkeypatch):
    def reserved(*_, **__):
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(socket, "create_server", reserved)
    with pytest.raises(BadInput, match="--port 9000"):
        serve._listen("127.0.0.1", 8000)


@pytest.mark.parametrize(("ceiling", "files"), [(10_240, 10_240), (61_440, 20_000)])
def test_macos_allows_more_than_256_sockets(monkeypatch, ceiling, files):
    def setrlimit(_, wanted):
        if wanted[0] > ceiling:
            raise ValueError("current limit exceeds maximum limit")
        limits[:] = wanted

    limits = [256, resource.RLIM_INFINITY]
    monkeypatch.setattr(resource, "getrlimit", lambda _: tuple(limits))
    monkeypatch.setattr(resource, "setrlimit", setrlimit)
    tuning._allow_many_sockets()
    assert limits[0] == files


@pytest.mark.slow
def test_a_simulation_is_the_same_in_processes_that_are_spawned(monkeypatch):
    spawning = partial(ProcessPoolExecutor, mp_context=multiprocessing.get_context("spawn"))
    monkeypatch.setattr(simulation, "ProcessPoolExecutor", spawning)
    experiment = simulation.Experiment("millionaire-bonus", "7")
    alone, shared = (simulation.simulate(experiment, 500, jobs) for jobs in (1, 2))
    assert (shared.games, shared.prizes) == (500, alone.prizes)


def test_a_question_in_the_terminal_keeps_its_time_through_sleep(monkeypatch):
    count, keys = [0.0], iter(["sleep", *[""] * 8, "A", "\r"])

    def read(seconds):
        key = next(keys)
        count[0] += {"sleep": 3600, "": seconds}.get(key, 0)
        return key.removeprefix("sleep")

    monkeypatch.setattr(clock, "time", SimpleNamespace(time=lambda: 0.0, perf_counter=lambda: count[0]))
    monkeypatch.setattr(timed_input, "pressed", contextmanager(lambda: (yield read)))
    steady = clock.SteadyClock()
    assert timed_input.line_within(lambda: 10 - steady.now(), print) == "A"
    assert steady.now() == 8
