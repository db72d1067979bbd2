"""A move that cannot be stored is refused, the room says why, and play resumes when it can."""

import asyncio
import resource
import sqlite3
import time
from contextlib import ExitStack, closing, contextmanager

import psycopg
import pytest

from bigboard.engine.audit import audit
from bigboard.engine.bot_player import BotPlayer
from bigboard.engine.errors import WrongTime
from bigboard.studio.model.errors import NotStored
from bigboard.studio.model.senders import STUDIO
from bigboard.studio.runtime.clock import SteadyClock
from bigboard.studio.store import connect
from tests.kit.app_client import app_client
from tests.kit.server import eventually, refused


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(connect, "PATIENCE_SECONDS", 0.05)


@contextmanager
def locked(api, request):
    with closing(sqlite3.connect(api.studio.database.file)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def moved(api, request):
    elsewhere = (file := api.studio.database.file).rename(file.with_suffix(".moved"))
    yield
    assert not file.exists()
    elsewhere.rename(file)


@contextmanager
def table_locked(api, request):
    with psycopg.connect(request.getfixturevalue("database")) as other:
        other.execute("LOCK TABLE entries IN EXCLUSIVE MODE")
        yield


@contextmanager
def stopped(api, request):
    """The heartbeat keeps real time, so the test's clock cannot hurry it to notice either change."""
    members = api.studio.cluster.members
    with ExitStack() as afterwards:
        (postgres := request.getfixturevalue("postgres")).stop()
        afterwards.callback(postgres.start)
        yield
        eventually(lambda: members.trouble)
    eventually(lambda: not members.trouble)


@pytest.mark.parametrize(
    ("database", "outage", "why"),
    [
        ("sqlite", locked, "has locked"),
        ("sqlite", moved, "moved or deleted"),
        ("postgresql", table_locked, "has locked"),
        ("postgresql", stopped, "cannot reach"),
    ],
    indirect=["database"],
)
def test_nobody_loses_a_turn_to_an_outage(api, request, outage, why):
    code, _, (ann,) = api.start("millionaire-bonus", pace="relaxed", deadline_seconds=3)
    while not (before := api.view(code, ann))["prompt"]:
        api.wait(1)
    with outage(api, request):
        refused(api.move(code, ann, before["prompt"]), 503, why)
        api.wait(7)
        assert why in api.view(code)["trouble"]
    api.wait(2)
    after = api.view(code, ann)
    assert (after["trouble"], after["prompt"], after["seq"]) == (None, before["prompt"], before["seq"])
    assert after["deadline"]["left"] > 1
    api.move(code, ann, before["prompt"]).raise_for_status()
    api.wait(600)
    assert api.stored(code) == api.room(code).record
    assert audit(api.get(f"/{code}/log").json()).fault is None


@pytest.mark.slow
def test_a_real_server_plays_on_after_its_disk_was_full(server):
    code, _, (ann,) = server.start("millionaire-bonus")
    before, unlimited = server.view(code, ann), resource.RLIM_INFINITY
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, unlimited))
    refused(server.move(code, ann, before["prompt"]), 503, "disk is full")
    assert "disk is full" in server.view(code)["trouble"]
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    eventually(lambda: server.view(code)["trouble"] is None)
    assert server.view(code)["seq"] == before["seq"]
    server.finish(code, [ann])
    assert audit(server.get(f"/{code}/log").json()).fault is None


def test_a_refused_join_leaves_the_cue_and_the_calls_where_they_were(api, request):
    code, *_ = api.start("millionaire-bonus", pace="relaxed")
    before = api.view(code)
    assert api.room(code).playback.is_behind
    with locked(api, request):
        refused(api.post(f"/{code}/seats", name="Late"), 503, "locked")
        assert api.view(code) | {"revision": 0, "trouble": None} == before | {"revision": 0}
    late = api.join(code, "Late")
    while not (guesses := api.view(code, late)["you"]["guesses"]):
        api.wait(1)
    api.post(f"/{code}/calls", late, guess=guesses[0]["id"]).raise_for_status()
    with locked(api, request):
        refused(api.post(f"/{code}/seats", name="Later"), 503, "locked")
    assert api.view(code, late)["you"]["called"] == guesses[0]["id"]


def test_a_deadline_by_post_waits_for_a_database_that_was_away(api, request, caplog):
    code, _, (ann,) = api.start("millionaire-bonus", pace="post", deadline_seconds=3600)
    prompt = api.view(code, ann)["prompt"]
    api.wait(700)
    assert not api.studio.registry.loaded
    with moved(api, request):
        api.wait(3600)
    api.wait(120)
    api.move(code, ann, prompt).raise_for_status()
    assert [record.levelname for record in caplog.records].count("ERROR") == 1


def test_a_call_that_cannot_be_stored_is_refused_and_not_shown(api, request):
    code, *_ = api.start("millionaire-bonus")
    fan = api.join(code, "Fan")
    with locked(api, request):
        refused(api.post(f"/{code}/calls", fan, guess="X"), 503, "locked")
        assert api.view(code, fan)["you"]["called"] is None
    assert api.post(f"/{code}/calls", fan, guess="X").json()["you"]["called"] == "X"


def test_results_are_not_served_until_they_are_stored(api, monkeypatch):
    code, _, (ann,) = api.start("millionaire-bonus")
    save, asked = api.studio.database.save, []

    async def fail_at_the_end(changes):
        if changes.status != "finished":
            return await save(changes)
        live = api.studio.registry.loaded[code]
        asked.extend(map(asyncio.create_task, (live.snapshot(STUDIO), live.review(STUDIO))))
        await asyncio.sleep(0)
        raise NotStored("The disk is full.")

    monkeypatch.setattr(api.studio.database, "save", fail_at_the_end)
    while api.move(code, ann, api.view(code, ann)["prompt"]).status_code == 200:
        pass
    refused(api.get(f"/{code}/payments.csv"), 409, "not over")
    assert (asked[0].result().status, type(asked[1].exception())) == ("playing", WrongTime)


def test_one_damaged_episode_does_not_keep_the_studio_from_starting(database, data_folder):
    with app_client(database) as api:
        damaged, sound = (api.start("millionaire-bonus", pace="post")[0] for _ in range(2))
    with closing(sqlite3.connect(data_folder / "studio.db")) as db, db:
        db.execute("UPDATE entries SET entry = '{' WHERE number = 1 AND episode = ?", [damaged])
    with app_client(database) as api:
        refused(api.get(f"/{damaged}"), 503, "is damaged")
        assert api.view(sound)["status"] == "playing"


def test_a_database_that_is_found_damaged_is_not_written_to_again(database, data_folder):
    with app_client(database) as api:
        code, *_ = api.start()
    with closing(sqlite3.connect(file := data_folder / "studio.db")) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'entries'").fetchone()
    with file.open("r+b") as pages:
        pages.seek((page - 1) * 4096)
        pages.write(b"\xff" * 4096)
    with app_client(database) as api:
        refused(api.get(f"/{code}"), 503, "damaged")
        written = {one: one.read_bytes() for one in (file, file.with_name("studio.db-wal"))}
        refused(api.post("", "the-studio-key", show="crazy-eights"), 503, "Restore it")
        assert {one: one.read_bytes() for one in written} == written


def test_a_bot_that_raises_stops_only_its_room_and_the_game_can_be_played_afresh(api, monkeypatch):
    other, _, tokens = api.start("millionaire-bonus")
    with monkeypatch.context() as patch:
        patch.setattr(BotPlayer, "reply", lambda *_: 1 / 0)
        code, host, _ = api.start("crazy-eights", ())
        api.finish(other, tokens)
    assert api.view(code)["stalled"]
    assert api.post(f"/{code}/retake", host).json()["status"] == "finished"


@pytest.mark.parametrize("jump", [-86_400, -1, 60, 86_400])
def test_a_jump_of_the_wall_clock_moves_no_deadline(api, monkeypatch, jump):
    steady, wall = SteadyClock(), time.time
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: wall() + jump)
        assert steady.now() == pytest.approx(wall(), abs=0.5)
        slept = steady.catch_up()
    assert slept == pytest.approx(jump if jump > 120 else 0, abs=0.5)

    code, _, (ann,) = api.start("millionaire-bonus", deadline_seconds=100)
    before, api.studio.clock.slept = api.view(code, ann), slept
    api.wait(61)
    after = api.view(code, ann)
    assert (after["prompt"], after["deadline"]["left"]) == (before["prompt"], pytest.approx(39))
