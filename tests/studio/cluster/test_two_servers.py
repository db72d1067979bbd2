"""Several servers on one PostgreSQL database, or workers on one SQLite file, with nothing routed by room."""

import json
import sqlite3
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from itertools import count
from random import Random

import psycopg
import pytest
from bigboard.studio.pigeonholes import Pigeonholes
from tests.web.test_erasing import erase
from tests.web.test_routes import refused
from websockets.sync.client import connect

from bigboard.engine.audit import audit
from bigboard.studio.model.record import Buzzed, Moved
from bigboard.studio.store import NotStored
from bigboard.studio.store.connect import file_of
from tests.kit.app_client import app_client
from tests.kit.history import ask
from tests.kit.server import Server, eventually


@pytest.fixture
def desks(database, monkeypatch):
    monkeypatch.setattr("bigboard.studio.store.connect.PATIENCE_SECONDS", 1)
    ours, theirs = Pigeonholes.for_each_of(2) if file_of(database) else (None, None)
    with app_client(database, ours) as one, app_client(database, theirs) as other:
        yield one, other


def unasked(api, code):
    """The room as a server has it, with no request to make it catch up."""
    return api.studio._awake[code].room


@pytest.mark.on_both_databases
def test_any_server_takes_any_request_and_both_show_the_same(desks):
    random, (one, other) = Random(1), desks
    code, host = one.open_room("high-rollers")
    tokens = [other.join(code, "Ann"), one.join(code, "Bo")]
    other.post(f"/{code}/start", host).raise_for_status()
    while one.view(code)["status"] != "finished":
        for token in tokens:
            if prompt := random.choice(desks).view(code, token)["prompt"]:
                random.choice(desks).move(code, token, prompt).raise_for_status()
        random.choice(desks).wait(0.3)
        assert one.view(code)["scene"] == other.view(code)["scene"]
    assert one.room(code).record == other.room(code).record == one.stored(code)
    assert audit(other.get(f"/{code}/log").json()).fault is None
    assert one.post(f"/{code}/sequel", host).json() == other.post(f"/{code}/sequel", host).json()


@pytest.mark.on_both_databases
def test_people_who_join_at_once_on_both_all_get_places_of_their_own(desks):
    code, *_ = desks[0].start(pace="relaxed")
    with ThreadPoolExecutor(6) as crowd:
        tokens = list(crowd.map(lambda n: desks[n % 2].join(code, f"Fan {n}"), range(40)))
    for n, token in enumerate(tokens):
        assert desks[(n + 1) % 2].view(code, token)["you"]["name"] == f"Fan {n}"


@pytest.mark.on_both_databases
def test_a_call_made_on_one_scores_when_the_move_is_made_on_the_other(desks):
    one, other = desks
    code, _, (ann,) = one.start("millionaire-bonus")
    fan = other.join(code, "Fan")
    guess = other.view(code, fan)["you"]["guesses"][0]["id"]
    other.post(f"/{code}/calls", fan, guess=guess).raise_for_status()
    eventually(lambda: unasked(one, code).broadcast.audience.calls)
    one.move(code, ann, one.view(code, ann)["prompt"]).raise_for_status()
    assert one.stored(code).entries[-1].calls == {2: guess}


@pytest.mark.on_both_databases
def test_a_name_that_is_erased_and_an_episode_that_is_deleted_go_from_both(desks):
    one, other = desks
    code, *_ = one.start(people=["Wilhelmina"])
    other.view(code)
    erase(one, "Wilhelmina").raise_for_status()
    eventually(lambda: unasked(other, code).roster.name_of(1) == "Mystery Guest 1")
    with other.http.websocket_connect(f"/api/rooms/{code}/live") as stage:
        stage.send_json({"token": None})
        stage.receive_json()
        ask(one, "DELETE", f"episodes/{code}").raise_for_status()
        assert next(said for said in iter(stage.receive_json, None) if "error" in said)["error"] == 404
    refused(other.get(f"/{code}"), 404, "no room")


@pytest.mark.on_both_databases
def test_servers_agree_on_whether_a_bot_buzzes_and_when(desks):
    plans = []
    for _ in range(8):
        code, *_ = desks[0].start("high-rollers")
        plans.append(
            [(api.room(code).turn.bot_buzz, api.room(code).turn.prompt.answer_key.known) for api in desks]
        )
    assert all(ours == theirs for ours, theirs in plans)
    assert any(known for (_, known), _ in plans)


@pytest.mark.on_both_databases
def test_a_server_that_wakes_during_a_cue_does_not_run_ahead(desks):
    one, other = desks
    code, _, (ann,) = one.start("high-rollers", pace="relaxed")
    for api in desks:
        api.wait(3)
    while not one.view(code, ann)["prompt"]:
        assert (other.view(code)["seq"], other.view(code)["asking"]) == (one.view(code)["seq"], None)
        for api in desks:
            api.wait(1)
    assert other.view(code, ann)["prompt"] == one.view(code, ann)["prompt"]


@pytest.mark.on_both_databases
def test_the_sooner_buzz_wins_though_one_server_opened_the_buzzers_later(desks):
    one, _ = desks
    code, _, tokens = one.start("high-rollers", ["Ann", "Bo"])
    prompt = one.view(code, tokens[0])["prompt"]
    for api in desks:
        api.wait(2)
    for buzzing, token in zip(desks, tokens, strict=True):
        buzzing.move(code, token, prompt).raise_for_status()
        for api in desks:
            api.wait(0.1)
    one.view(code)
    one.wait(0.5)
    assert one.view(code)["waiting_for"] == [1]


@pytest.mark.on_both_databases
def test_a_person_can_host_through_either(desks):
    code, host, (ann,) = desks[0].start("high-rollers", hosting="person", pace="relaxed")
    for turn in count():
        if (view := desks[turn % 2].view(code, ann))["prompt"]:
            break
        desks[(turn + 1) % 2].post(f"/{code}/next", host, seq=view["seq"]).raise_for_status()
    with app_client(desks[0].studio.store.url) as latecomer:
        latecomer.move(code, ann, view["prompt"]).raise_for_status()


@pytest.mark.on_both_databases
def test_no_question_is_asked_twice_when_both_draw_them(desks, data_folder):
    questions = (f'[[typed]]\ntext = "What is {n} and one?"\nanswer = "{n + 1}"' for n in range(10))
    (data_folder / "packs").mkdir(parents=True)
    (data_folder / "packs" / "sums.toml").write_text("\n".join(['name = "Sums"', *questions]))
    code, host, _ = desks[0].start("high-rollers", ["Ann", "Bo"], packs=["Sums"])
    while (asked := desks[0].stored(code).used.total()) < 10:
        api = desks[asked % 2]
        api.post(f"/{code}/time", host, prompt=api.view(code)["asking"]["id"]).raise_for_status()
    assert list(desks[0].stored(code).used.values()) == [1] * 10


@pytest.mark.on_both_databases
def test_a_commit_whose_answer_is_lost_counts_once(desks, monkeypatch):
    one, _ = desks
    code, host, _ = one.start("millionaire-bonus")
    save = (scribe := one.studio.store._scribe).save

    async def cut_off(changes):
        await save(changes)
        raise NotStored("The line went dead.")

    monkeypatch.setattr(scribe, "save", cut_off)
    corrected = one.post(f"/{code}/corrections", host, seat=1, amount=100, reason="A tip").raise_for_status()
    assert (corrected.json()["winnings"], one.room(code).record) == ({"Ann": 100}, one.stored(code))


@contextmanager
def locked(database):
    file = file_of(database)
    with closing(sqlite3.connect(file) if file else psycopg.connect(database)) as db:
        db.execute("BEGIN IMMEDIATE" if file else "LOCK TABLE entries IN EXCLUSIVE MODE")
        yield


@pytest.mark.on_both_databases
def test_an_outage_that_both_saw_is_given_back_once(desks, database):
    one, other = desks
    code, _, (ann,) = one.start("millionaire-bonus", pace="post", deadline_seconds=3600)
    before = other.view(code, ann)
    with locked(database):
        for api in desks:
            refused(api.move(code, ann, before["prompt"]), 503, "locked")
            api.studio.clock.time += 100
    one.wait(0)
    eventually(lambda: other.view(code)["trouble"] is None)
    other.join(code, "Fan")
    assert one.view(code)["by_post"]["due"] == before["by_post"]["due"] + 100


@pytest.mark.on_both_databases
def test_an_outage_is_given_back_whole_though_the_last_to_notice_recovers_first(desks, database):
    one, other = desks
    code, _, (ann,) = one.start("millionaire-bonus", pace="post", deadline_seconds=3600)
    before = other.view(code, ann)
    with locked(database):
        for noticing in desks:
            refused(noticing.move(code, ann, before["prompt"]), 503, "locked")
            for api in desks:
                api.studio.clock.time += 5
    other.join(code, "Fan")
    one.view(code)
    one.join(code, "Another")
    assert other.view(code)["by_post"]["due"] == before["by_post"]["due"] + 10


def test_a_worker_that_saw_no_outage_does_not_enforce_anothers_deadline(desks, database):
    code, _, (ann,) = desks[0].start("millionaire-bonus", pace="post", deadline_seconds=3600)
    keeper, other = sorted(desks, key=lambda api: not api.studio.store.is_ours(code))
    prompt = other.view(code, ann)["prompt"]
    keeper.wait(700)
    other.wait(100)
    assert keeper.studio.awake == other.studio.awake == []
    away = (file := file_of(database)).rename(file.with_suffix(".away"))
    refused(keeper.move(code, ann, prompt), 503, "moved")
    keeper.wait(3600)
    away.rename(file)
    other.wait(4300)
    keeper.wait(100)
    keeper.move(code, ann, prompt).raise_for_status()


@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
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
