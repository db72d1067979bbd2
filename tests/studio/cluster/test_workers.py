"""`bigboard serve --workers`. What it shares with several servers is in test_two_servers.py."""

import json
import signal
import socket
import sqlite3
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from http.client import HTTPResponse
from itertools import cycle, product, takewhile
from multiprocessing.context import SpawnProcess
from types import SimpleNamespace

import psutil
import pytest
from bigboard.studio.pigeonholes import worker_for
from bigboard.web.server.ushers import FIRST
from tests.web.test_erasing import erase
from websockets.sync.client import connect

from bigboard.engine.audit import audit
from bigboard.web.middleware.rate_limits import FREE_GUESSES
from bigboard.web.server import workers
from tests.kit.history import ask
from tests.kit.server import Server, eventually, family

SECOND = 1


class Pair(Server):
    def __init__(self, folder, *arguments):
        super().__init__(folder, "--workers", "2", *arguments)
        self.everyone = family(self.process)
        self.workers = [
            self.everyone[0],
            *(one for one in self.everyone if "spawn_main" in str(one.cmdline())),
        ]

    def start_on(self, worker, *show, **booking):
        while True:
            code, host, tokens = self.start(*show, **booking)
            if worker_for(code, 2) == worker:
                return code, host, tokens

    def line(self):
        return socket.create_connection(("127.0.0.1", self.port), timeout=20)

    def holders_of(self, line):
        """The workers that have the other end open."""
        return [
            number
            for number, worker in enumerate(self.workers)
            if any(one.raddr == line.getsockname() for one in worker.net_connections())
        ]

    @contextmanager
    def screen(self, code, token=None):
        with connect(f"ws://127.0.0.1:{self.port}/api/rooms/{code}/live", proxy=None) as screen:
            screen.send(json.dumps({"token": token}))
            screen.recv(20)
            yield screen

    def has_stopped(self):
        return not any(map(is_at_work, self.everyone))


def is_at_work(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def get(path, *headers):
    return "\r\n".join([f"GET {path} HTTP/1.1", "Host: studio", *headers, "", ""]).encode()


def answer_on(line):
    (response := HTTPResponse(line)).begin()
    return response.status, response.read()


def until(screen, is_it):
    while not is_it(said := json.loads(screen.recv(20))):
        pass
    return said


@pytest.fixture(scope="module")
def pair(tmp_path_factory):
    with Pair(tmp_path_factory.mktemp("pair"), "--public-url", "https://example.org/games") as running:
        yield running


@pytest.mark.parametrize("among", [2, 3, 16])
def test_rooms_are_shared_evenly(among):
    codes = map("".join, product("BCDFGHJKLMNPQRSTVWXZ", repeat=3))
    shares = Counter(worker_for(f"B{code}", among) for code in codes)
    assert sorted(shares) == list(range(among))
    assert max(shares.values()) < 1.2 * min(shares.values())


def test_a_connection_that_is_kept_open_goes_to_the_worker_for_each_request(pair):
    (ours, *_), (theirs, *_) = (pair.start_on(worker) for worker in (FIRST, SECOND))
    with pair.line() as line:
        for path, status, worker in [
            (f"/api/rooms/{theirs}", 200, SECOND),
            (f"/api/rooms/{ours}", 200, FIRST),
            (f"/games/api/rooms/{theirs.lower()}/log", 200, SECOND),
            (f"/phone?from=/api/rooms/{theirs}", 200, FIRST),
            (f"/api/rooms/{theirs}?after=-1", 200, SECOND),
            ("/api/rooms", 401, FIRST),
        ]:
            line.sendall(get(path))
            assert answer_on(line)[0] == status
            assert eventually(lambda: len(holders := pair.holders_of(line)) == 1 and holders) == [worker]


def test_a_connection_is_not_handed_over_while_an_answer_is_owed(pair):
    (ours, *_), (theirs, *_) = (pair.start_on(worker, untimed=True) for worker in (FIRST, SECOND))
    with pair.line() as line, line.makefile("rb") as answers:
        line.sendall(get(f"/api/rooms/{theirs}?after={10**18}"))
        eventually(lambda: pair.holders_of(line) == [SECOND])
        line.sendall(get(f"/api/rooms/{ours}", "Connection: close"))
        everything = answers.read().decode()
    assert everything.index(f'"code":"{theirs}"') < everything.index(f'"code":"{ours}"')


def test_a_body_that_looks_like_a_request_is_still_a_body(pair):
    theirs, *_ = pair.start_on(SECOND)
    body = get(f"/api/rooms/{theirs}")
    with pair.line() as line:
        # The refusal comes before the body, so no answer is owed when that arrives.
        line.sendall(b"POST /api/imports HTTP/1.1\r\nHost: studio\r\nContent-Length: %d\r\n\r\n" % len(body))
        assert answer_on(line)[0] == 401
        line.sendall(body + get("/healthz"))
        assert answer_on(line) == (200, b'{"status":"ok"}')


def test_a_visitor_is_still_known_by_their_address(pair):
    theirs, *_ = pair.start_on(SECOND)
    with pair.line() as line:

        def guess(address):
            line.sendall(
                get(f"/api/rooms/{theirs}", "Authorization: Bearer no", f"X-Forwarded-For: {address}")
            )
            return answer_on(line)[0]

        assert 429 in (guess("192.0.2.1") for _ in range(2 * FREE_GUESSES))
        assert guess("192.0.2.2") == 401


def test_erasing_and_deleting_reach_the_screens_of_another_workers_room(pair):
    code, _, (token,) = pair.start_on(SECOND, people=["Wilhelmina"], untimed=True)
    with pair.screen(code, token) as phone:
        assert eventually(lambda: len(holders := pair.holders_of(phone.socket)) == 1 and holders) == [SECOND]
        alias = erase(pair, "Wilhelmina").raise_for_status().json()["alias"]
        until(phone, lambda view: view["you"]["name"] == alias)
        ask(pair, "DELETE", f"episodes/{code}").raise_for_status()
        assert until(phone, lambda said: "error" in said)["error"] == 404


def test_deleting_during_a_backup_refuses_no_move_on_another_worker(pair):
    (code, host, _), (doomed, _) = pair.start_on(SECOND, untimed=True), pair.open_room()
    with closing(sqlite3.connect(pair.folder / "studio.db")) as backup, ThreadPoolExecutor() as meanwhile:
        backup.executescript("BEGIN; SELECT count(*) FROM entries")
        deleting = meanwhile.submit(ask, pair, "DELETE", f"episodes/{doomed}")
        for pace in takewhile(lambda _: not deleting.done(), cycle(["brisk", "instant"])):
            pair.post(f"/{code}/pace", host, pace=pace).raise_for_status()
    assert deleting.result().json() == {"episodes": 1}


@pytest.mark.on_both_databases
def test_the_rooms_of_a_worker_that_is_killed_go_on(database, data_folder, capfd):
    with Pair(data_folder, "--database", database) as pair:
        code, _, tokens = pair.start_on(SECOND, "millionaire-bonus", untimed=True)
        before = pair.move(code, tokens[0], pair.view(code, tokens[0])["prompt"]).raise_for_status().json()
        pair.http.get("/healthz")  # brings the connection back to the first
        pair.workers[SECOND].kill()
        eventually(lambda: "A worker has stopped, with status -9" in capfd.readouterr().err)
        assert pair.view(code)["seq"] == before["seq"]
        pair.finish(code, tokens)
        assert audit(pair.get(f"/{code}/log").json()).fault is None


@pytest.mark.parametrize(
    ("sent", "to", "once_playing"),
    [
        (signal.SIGINT, slice(None), True),
        (signal.SIGINT, slice(None), False),
        (signal.SIGTERM, slice(1), True),
        (signal.SIGKILL, slice(1), True),
    ],
    ids=["Ctrl-C", "Ctrl-C at once", "SIGTERM", "the first is killed"],
)
def test_the_workers_stop_together_and_quietly(data_folder, capfd, sent, to, once_playing):
    with Pair(data_folder) as pair:
        if once_playing:
            pair.start_on(SECOND)
        for worker in pair.workers[to]:
            worker.send_signal(sent)
        eventually(pair.has_stopped)
    assert (len(pair.workers), capfd.readouterr().err) == (2, "")


def test_a_ctrl_c_is_not_lost_while_a_worker_is_being_started(monkeypatch):
    monkeypatch.setattr(SpawnProcess, "start", lambda _: signal.raise_signal(signal.SIGINT))
    heard, before = [], signal.signal(signal.SIGINT, lambda *_: heard.append("Ctrl-C"))
    try:
        workers._start(set_up=None, api=[])
    finally:
        signal.signal(signal.SIGINT, before)
    assert heard == ["Ctrl-C"]


def test_workers_are_refused_where_they_cannot_run(bigboard, monkeypatch):
    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform="win32"))
    ran = bigboard("serve", "--host", "127.0.0.1", "--port", 0, "--no-browser", "--workers", 2)
    assert (ran.status, ran.out) == (2, "")
    assert "Leave --workers out" in ran.err
