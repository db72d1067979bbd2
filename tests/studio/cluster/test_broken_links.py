"""Servers whose way to PostgreSQL fails."""

import json
from contextlib import ExitStack, closing

import pytest
from websockets.sync.client import connect

from bigboard.studio.model.log import Corrected
from tests.kit.app_client import app_client
from tests.kit.server import Server, bearer, eventually, refused
from tests.kit.tcp_proxy import TcpProxy


@pytest.fixture
def proxy(postgres):
    with closing(TcpProxy(postgres.port)) as running:
        running.database = postgres.new_database().replace(f":{postgres.port}/", f":{running.port}/")
        yield running


def is_well(api):
    return api.http.get("/healthz").is_success


def test_every_deadline_by_post_waits_while_postgresql_is_stopped(postgres):
    database = postgres.new_database()
    with app_client(database) as one, app_client(database) as other:
        both, games = (one, other), []
        for number in range(6):
            code, _, (ann,) = both[number % 2].start("millionaire-bonus", pace="post", deadline_seconds=3600)
            games.append((code, ann, one.view(code, ann)))
            if number == 3:
                for api in both:
                    api.wait(700)  # so that four of the rooms are unloaded
        with ExitStack() as afterwards:
            postgres.stop()
            afterwards.callback(postgres.start)
            for api in both:
                eventually(lambda api=api: not is_well(api))
            for api in both:
                api.studio.clock.time += 7200
        for api in both:
            eventually(lambda api=api: api.studio.cluster.members.trouble is None)
        for seconds in (0, 120):  # both clocks go on together
            for api in both:
                api.wait(seconds)
        for code, ann, before in games:
            after = other.view(code, ann)
            assert (after["prompt"], after["by_post"]["due"]) == (
                before["prompt"],
                before["by_post"]["due"] + 7200,
            )


def test_screens_and_health_say_so_when_postgresql_does_not_answer(proxy, data_folder):
    with Server(data_folder, "--database", proxy.database) as server:
        code, _, (ann,) = server.start("millionaire-bonus", untimed=True)
        before = server.view(code, ann)
        with connect(f"ws://127.0.0.1:{server.port}/api/rooms/{code}/live", proxy=None) as stage:
            stage.send(json.dumps({"token": None}))
            stage.recv(20)
            with proxy.holding():
                refused(server.move(code, ann, before["prompt"]), 503, "cannot reach")
                assert "cannot reach" in json.loads(stage.recv(20))["trouble"]
                assert "cannot reach" in server.view(code)["trouble"]
                refused(server.http.get("/healthz"), 503, "cannot reach")
            while json.loads(stage.recv(20))["trouble"]:
                pass
        eventually(lambda: is_well(server))
        server.finish(code, [ann])


def test_a_retry_learns_that_a_commit_whose_answer_was_lost_did_happen(proxy):
    with app_client(proxy.database) as api:
        code, host, _ = api.start("millionaire-bonus")

        def tip():
            body, headers = (
                {"seat": 1, "amount": 100, "reason": "A tip"},
                bearer(host) | {"Idempotency-Key": "1"},
            )
            return api.http.post(f"/api/rooms/{code}/corrections", json=body, headers=headers)

        proxy.cut_after_committing(b"A tip")
        refused(tip(), 503, "cannot reach")
        assert isinstance(api.stored(code).entries[-1].input, Corrected)
        assert tip().raise_for_status().json()["winnings"] == {"Ann": 100}
        assert api.room(code).record == api.stored(code)
