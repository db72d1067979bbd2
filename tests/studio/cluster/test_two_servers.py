"""Several servers on one PostgreSQL database, or workers on one SQLite file, with nothing routed by room."""

import asyncio
import json
import signal
import sqlite3
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from itertools import count
from random import Random

import psycopg
import pytest
from websockets.sync.client import connect

from bigboard.engine.audit import audit
from bigboard.studio.cluster.membership import Membership
from bigboard.studio.model.log import Buzzed, Moved
from bigboard.studio.store import owners
from bigboard.studio.store.connect import file_of
from tests.kit.app_client import app_client
from tests.kit.history import QUICK, aired, ask, erase
from tests.kit.server import Server, bearer, eventually, refused

pytestmark = [pytest.mark.slow, pytest.mark.on_both_databases]


@pytest.fixture
def both(database, monkeypatch):
    """A room belongs to whichever of them is first asked about it."""
    monkeypatch.setattr("bigboard.studio.store.connect.PATIENCE_SECONDS", 1)
    with app_client(database) as one, app_client(database) as other:
        yield one, other


def wait(both, seconds):
    for api in both:
        api.wait(seconds)


def test_any_server_takes_any_request_and_both_show_the_same(both):
    random, (one, other) = Random(1), both
    code, host = one.open_room("high-rollers")
    tokens = [other.join(code, "Ann"), one.join(code, "Bo")]
    other.post(f"/{code}/start", host).raise_for_status()
    while one.view(code)["status"] != "finished":
        for token in tokens:
            if prompt := random.choice(both).view(code, token)["prompt"]:
                random.choice(both).move(code, token, prompt).raise_for_status()
        wait(both, 0.3)
        assert one.view(code) == other.view(code)
    assert (list(one.studio.registry.loaded), other.room(code).record) == ([], one.stored(code))
    assert audit(one.get(f"/{code}/log").json()).fault is None
    assert one.post(f"/{code}/sequel", host).json() == other.post(f"/{code}/sequel", host).json()


def test_a_refusal_comes_back_as_it_was_made(both):
    code, _, (ann,) = both[0].start("millionaire-bonus")
    body = json.dumps({"prompt": "\ud83d", "reply": 1, "name": "Ann"})
    for path, token in (("moves", ann), ("pause", ann), ("back", "nobody's"), ("seats", None)):
        headers = bearer(token) | {"Content-Type": "application/json"}
        here, there = (
            api.http.post(f"/api/rooms/{code}/{path}", content=body, headers=headers) for api in both
        )
        assert here.is_client_error
        assert (there.status_code, there.json()) == (here.status_code, here.json())


def test_people_who_join_at_once_on_both_all_get_places_of_their_own(both):
    code, _ = both[0].open_room()
    with ThreadPoolExecutor(6) as crowd:
        tokens = list(crowd.map(lambda n: both[n % 2].join(code, f"Fan {n}"), range(40)))
    for n, token in enumerate(tokens):
        assert both[(n + 1) % 2].view(code, token)["you"]["name"] == f"Fan {n}"


def test_a_call_made_on_one_scores_when_the_move_is_made_on_the_other(both):
    one, other = both
    code, _, (ann,) = one.start("millionaire-bonus")
    fan = other.join(code, "Fan")
    guess = other.view(code, fan)["you"]["guesses"][0]["id"]
    other.post(f"/{code}/calls", fan, guess=guess).raise_for_status()
    one.move(code, ann, one.view(code, ann)["prompt"]).raise_for_status()
    assert one.stored(code).entries[-1].calls == {2: guess}


@pytest.mark.parametrize(("watcher", "eraser"), [(0, 1), (1, 0), (1, 1)])
def test_an_erased_name_and_a_deleted_episode_go_from_every_screen(both, watcher, eraser):
    code, *_ = both[0].start(people=["Wilhelmina"])
    with both[watcher].http.websocket_connect(f"/api/rooms/{code}/live") as stage:
        stage.send_json({"token": None})
        stage.receive_json()
        erase(both[eraser], "Wilhelmina").raise_for_status()
        assert stage.receive_json()["seats"][0]["name"] == "Mystery Guest 1"
        ask(both[eraser], "DELETE", f"episodes/{code}").raise_for_status()
        assert stage.receive_json()["error"] == 404
    for api in both:
        refused(api.get(f"/{code}"), 404, "no room")


def test_a_name_that_is_erased_while_a_sequel_opens_is_gone(both):
    one, other = both
    for attempt in range(6):
        name = f"Wilhelmina {attempt}"
        code, host = aired(one, [name], **QUICK | {"season": f"Try {attempt}"})
        with ThreadPoolExecutor() as meanwhile:
            erasing = meanwhile.submit(erase, other, name)
            sequel = one.post(f"/{code}/sequel", host).raise_for_status().json()["code"]
        erasing.result().raise_for_status()
        people = [*one.stored(code).people, *one.stored(sequel).people]
        assert name not in [person.name for person in people]
        assert name not in other.get(f"/{sequel}?console=true", host).raise_for_status().text


def test_the_sooner_buzz_wins_whichever_server_it_comes_through(both):
    code, _, tokens = both[0].start("high-rollers", ["Ann", "Bo"])
    prompt = both[0].view(code, tokens[0])["prompt"]
    for api, token in zip(reversed(both), tokens, strict=True):
        api.move(code, token, prompt).raise_for_status()
        wait(both, 0.1)
    wait(both, 0.5)
    assert both[0].view(code)["waiting_for"] == [1]


def test_a_person_can_host_through_either(both):
    code, host, (ann,) = both[0].start("high-rollers", hosting="person", pace="relaxed")
    for turn in count():
        if (view := both[turn % 2].view(code, ann))["prompt"]:
            break
        both[(turn + 1) % 2].post(f"/{code}/next", host, seq=view["seq"]).raise_for_status()
    both[1].move(code, ann, view["prompt"]).raise_for_status()


def test_a_server_that_stops_leaves_its_rooms_and_their_screens_to_another(database):
    with app_client(database) as staying, ExitStack() as leaving:
        code, _, (ann,) = leaving.enter_context(app_client(database)).start("millionaire-bonus")
        with staying.http.websocket_connect(f"/api/rooms/{code}/live") as phone:
            phone.send_json({"token": ann})
            before = phone.receive_json()
            leaving.close()
            moved = staying.move(code, ann, before["prompt"]).raise_for_status().json()
            while phone.receive_json()["seq"] < moved["seq"]:
                pass
        assert list(staying.studio.registry.loaded) == [code]


@contextmanager
def locked(database):
    file = file_of(database)
    with closing(sqlite3.connect(file) if file else psycopg.connect(database)) as db:
        db.execute("BEGIN IMMEDIATE" if file else "LOCK TABLE entries IN EXCLUSIVE MODE")
        yield


def test_an_outage_that_both_saw_is_given_back_whole_and_once(both, database):
    one, other = both
    code, _, (ann,) = one.start("millionaire-bonus", pace="post", deadline_seconds=3600)
    before = other.view(code, ann)
    with locked(database):
        for noticing in both:
            refused(noticing.move(code, ann, before["prompt"]), 503, "locked")
            for api in both:
                api.studio.clock.time += 100
    other.join(code, "Fan")
    wait(both, 120)
    assert one.view(code)["by_post"]["due"] == before["by_post"]["due"] + 200


def test_an_owner_that_was_frozen_and_replaced_undoes_nothing(database, data_folder):
    with (
        Server(data_folder, "--database", database) as frozen,
        Server(data_folder, "--database", database) as heir,
    ):
        code, host, (ann,) = frozen.start("millionaire-bonus", untimed=True)
        frozen.process.send_signal(signal.SIGSTOP)
        moved = heir.move(code, ann, heir.view(code, ann)["prompt"]).raise_for_status().json()
        frozen.process.send_signal(signal.SIGCONT)
        eventually(lambda: frozen.post(f"/{code}/corrections", host, seat=1, amount=7).is_success)
        views = [server.view(code) for server in (frozen, heir)]
    assert views[0] == views[1]
    assert (views[0]["seq"], views[0]["winnings"]["Ann"]) == (moved["seq"] + 1, moved["winnings"]["Ann"] + 7)


def test_an_episode_with_buzzers_plays_to_the_end_while_either_server_is_killed(database, data_folder):
    with ExitStack() as running:
        servers = [running.enter_context(Server(data_folder, "--database", database)) for _ in range(2)]
        code, _, tokens = servers[0].start("high-rollers", ["Ann", "Bo"], untimed=True)
        acknowledged, kills = [], 0
        for turn in count():
            if turn in (2, 5):
                servers[kills].kill()
                play_a_turn([servers[1 - kills]] * 2, code, tokens, acknowledged)
                servers[kills].launch()
                kills += 1
            if not play_a_turn(servers, code, tokens, acknowledged):
                break
        assert kills == 2
        logs = [server.get(f"/{code}/log").json() for server in servers]
    assert logs[0] == logs[1]
    assert audit(logs[0]).fault is None
    with app_client(database) as api:
        inputs = [entry.input for entry in api.stored(code).entries]
    buzzes = [(one.seat, one.prompt) for one in inputs if isinstance(one, Buzzed)]
    moves = [(one.seat, one.prompt) for one in inputs if isinstance(one, Moved)]
    assert set(acknowledged) == {*buzzes, *moves}
    assert len(set(moves)) == len(moves)
    assert 2 in Counter(prompt for _, prompt in buzzes).values()


def play_a_turn(servers, code, tokens, acknowledged):
    """Each player is on a server of their own, and the stage hears through the second one's socket."""
    with connect(f"ws://127.0.0.1:{servers[1].port}/api/rooms/{code}/live", proxy=None) as stage:
        stage.send(json.dumps({"token": None}))
        while not (view := json.loads(stage.recv(15)))["waiting_for"] and view["status"] != "finished":
            pass
        prompts = [server.view(code, token)["prompt"] for server, token in zip(servers, tokens, strict=True)]
        for seat, (server, token, prompt) in enumerate(zip(servers, tokens, prompts, strict=True), start=1):
            if prompt and server.move(code, token, prompt).status_code == 200:
                acknowledged.append((seat, prompt["id"]))
        asked = view["asking"]
        while asked and view["asking"] == asked:
            view = json.loads(stage.recv(15))
    return view["status"] != "finished"


def test_a_room_whose_remembered_owner_has_gone_is_taken_over_at_the_next_heartbeat(database, monkeypatch):
    monkeypatch.setattr("bigboard.studio.cluster.ownership.ANSWER_SECONDS", 600)
    with app_client(database) as one:
        with app_client(database) as other:
            code, _ = other.open_room()
            assert other.view(code) == one.view(code)
        with ThreadPoolExecutor() as pool:
            assert pool.submit(one.view, code).result(30)["status"] == "lobby"


def test_waiting_for_one_silent_server_does_not_put_off_dropping_another(database, monkeypatch):
    answers, pinged = Membership._answers, set()

    async def answer(members, address):
        pinged.add(address)
        if address == "slow":
            await asyncio.Event().wait()
        return address != "dead" and await answers(members, address)

    monkeypatch.setattr(Membership, "_answers", answer)
    with app_client(database) as api:
        call, store = api.http.portal.call, api.studio.database
        call(store.write, owners.add_server, "slow")
        eventually(lambda: "slow" in pinged)
        call(store.write, owners.add_server, "dead")
        eventually(lambda: "dead" not in call(store.read, owners.addresses))
        assert "slow" in call(store.read, owners.addresses)
