"""Sockets under uvicorn itself, which the test client goes without."""

import gc
import json
import socket
import threading
from contextlib import contextmanager

import httpx
import pytest
import uvicorn
from websockets.sync.client import connect

from bigboard.studio.model.sources import Sources
from bigboard.studio.runtime import room_registry
from bigboard.studio.runtime.clock import SteadyClock
from bigboard.studio.runtime.live_room import LiveRoom
from bigboard.studio.runtime.studio import Studio
from bigboard.studio.store.connect import sqlite_url
from bigboard.studio.store.database import Database
from bigboard.web.app import create_app
from bigboard.web.routes import sockets
from bigboard.web.server.serve import configured
from tests.kit.server import KEY, Api, eventually

pytestmark = pytest.mark.slow

LEAST_BUFFER = 2048


class RunningApp(Api):
    def __init__(self, http, studio):
        super().__init__(http)
        self.studio = studio

    @contextmanager
    def screen(self, code, token=None):
        """It reads little more than it is asked for."""
        line = socket.socket()
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, LEAST_BUFFER)
        line.connect(("127.0.0.1", self.http.base_url.port))
        url = f"ws://{self.http.base_url.netloc.decode()}/api/rooms/{code}/live"
        with connect(url, sock=line, max_queue=1, close_timeout=0.1) as screen:
            screen.send(json.dumps({"token": token}))
            yield lambda: json.loads(screen.recv(timeout=20))

    def keep_busy(self, code, host, changes):
        for pace in ["brisk", "instant"] * (changes // 2):
            view = self.post(f"/{code}/pace", host, pace=pace).raise_for_status().json()
        return view


@pytest.fixture
def app(tmp_path):
    thresholds = gc.get_threshold()
    studio = Studio(Database(sqlite_url(tmp_path / "studio.db")), SteadyClock(), KEY, Sources())
    server = uvicorn.Server(configured(lambda: create_app(studio)))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, LEAST_BUFFER)
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        (serving := threading.Thread(target=server.run, args=([listener],))).start()
        with httpx.Client(base_url=f"http://127.0.0.1:{listener.getsockname()[1]}", trust_env=False) as http:
            yield RunningApp(http, studio)
        server.should_exit = True
        serving.join()
    gc.set_threshold(*thresholds)


def test_a_screen_that_keeps_up_gets_every_view(app):
    code, _ = app.open_room()
    with app.screen(code) as next_view:
        assert next_view()["seats"] == []
        for name in ("Ann", "Zoë"):
            app.join(code, name)
            assert next_view()["seats"][-1]["name"] == name


def test_a_screen_that_falls_behind_skips_to_the_latest_view(app):
    code, host, _ = app.start("millionaire-bonus", untimed=True)
    with app.screen(code) as next_view:
        seen = [next_view()["revision"]]
        latest = app.keep_busy(code, host, changes=120)
        while seen[-1] != latest["revision"]:
            seen.append(next_view()["revision"])
        assert seen == sorted(seen)
        assert len(seen) < 100
        assert app.keep_busy(code, host, changes=2)["revision"] in [next_view()["revision"] for _ in "12"]


def test_a_screen_that_stays_behind_is_dropped(app, monkeypatch):
    monkeypatch.setattr(sockets, "SLOWEST_SECONDS", 0.2)
    code, host, _ = app.start("millionaire-bonus", untimed=True)
    with app.screen(code) as next_view:
        next_view()
        assert eventually(lambda: app.studio.registry.loaded[code].subscribers)
        app.keep_busy(code, host, changes=120)
        eventually(lambda: not app.studio.registry.loaded[code].subscribers)


def test_a_screen_whose_token_is_taken_away_is_told_so_and_sees_no_more(app):
    code, host, (ann,) = app.start("millionaire-bonus", untimed=True)
    with app.screen(code, ann) as next_view:
        assert next_view()["you"]["name"] == "Ann"
        app.post(f"/{code}/seats/1/token", host).raise_for_status()
        assert next_view()["error"] == 401


def test_a_closed_socket_and_its_finished_room_are_freed_without_a_collection(app, monkeypatch):
    def left_over():
        kinds = (sockets._Connection, LiveRoom)
        return {type(one) for one in gc.get_objects() if type(one) in kinds and id(one) not in before}

    monkeypatch.setattr(room_registry, "BRIEF_IDLE_SECONDS", 0)
    gc.collect()
    before = {id(one): one for one in gc.get_objects()}
    gc.disable()
    try:
        code, host, tokens = app.start("millionaire-bonus")
        with app.screen(code, host) as next_view:
            next_view()
            assert len(left_over()) == 2
        app.finish(code, tokens)
        app.http.close()
        eventually(lambda: not left_over())
    finally:
        gc.enable()
