"""Listing, replaying and exporting past episodes."""

import csv
import io
import json

import pytest

from bigboard.engine import registry
from bigboard.engine.scene import scene_after
from bigboard.studio.commands.playing import Call
from bigboard.studio.store import history
from bigboard.studio.views import replay_frames
from tests.kit.history import QUICK, aired, ask, listed, play_out
from tests.kit.rehearsal import Rehearsal
from tests.kit.server import refused

pytestmark = pytest.mark.on_both_databases


def rows_of(response):
    assert response.content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"), newline="")))


def test_episodes_are_listed_newest_first_with_their_winners(api):
    finished, _ = aired(api, ["Ann", "Bo"], **QUICK)
    api.wait(60)
    waiting, _ = api.open_room()
    lobby, past = ask(api, "GET", "episodes").json()["episodes"]
    assert (lobby["code"], lobby["status"], lobby["results"]) == (waiting, "lobby", [])
    assert (past["code"], past["season"], past["number"]) == (finished, "Friday nights", 1)
    assert {one["name"]: one["winnings"] for one in past["results"]} == api.view(finished)["winnings"]
    (season,) = ask(api, "GET", "seasons").json()["seasons"]
    assert [one["won"] for one in past["results"]] == [True, False]
    assert past["results"][0]["name"] == season["champion"]
    assert (listed(api, among="finished"), listed(api, among="unfinished")) == ([finished], [waiting])
    assert listed(api, season="FRIDAY nights") == [finished]


def test_pages_and_search(api):
    codes = []
    for name in ("Éva", "100%", "Bo", "Steva"):
        codes.insert(0, code := api.open_room()[0])
        api.join(code, name)
        api.wait(1)
    assert listed(api, skip=1, most=2) == codes[1:3]
    assert ask(api, "GET", "episodes", most=1).json()["total"] == 4
    assert listed(api, search="éV") == [codes[3]]
    assert listed(api, search="%") == [codes[2]]
    assert listed(api, search=codes[1].lower()) == [codes[1]]
    assert listed(api, search="nobody") == []
    refused(ask(api, "GET", "episodes", most=5000), 422, "most")


def test_a_listing_reads_only_the_end_of_a_log(api, monkeypatch):
    code, _ = aired(api, ["Ann"])
    decode, entries = history.msgspec.json.decode, []

    def counting(text, **how):
        entries.extend([text] * (how.get("type") is history.Entry))
        return decode(text, **how)

    monkeypatch.setattr(history.msgspec.json, "decode", counting)
    assert (listed(api), len(entries)) == ([code], 1)


@pytest.mark.parametrize(
    "route",
    [
        "GET episodes",
        "GET results.csv",
        "GET backup",
        "DELETE episodes/BCDF",
        "DELETE seasons?name=Any",
        "POST names/erase",
    ],
)
def test_history_takes_the_studio_key(api, route):
    method, path = route.split()
    refused(api.http.request(method, f"/api/{path}", json={"name": "Ann"}), 401)


def test_a_replay_has_every_scene_and_runs_no_rule(api, monkeypatch):
    code, _ = aired(api, ['"Ann"', "Bo"], **QUICK)
    monkeypatch.delattr(registry, "programme")
    film, log = api.get(f"/{code}/replay").json(), api.get(f"/{code}/log").json()
    cued = [event for event in log["events"] if "cue" in event]
    assert [frame["scene"]["cue"] for frame in film["frames"]] == [event["cue"] for event in cued]
    assert film["frames"][-1]["scene"] == api.view(code)["scene"]
    assert all(frame["seconds"] > 0 for frame in film["frames"][:-1]), "even if it was played instantly"
    assert "⟦" not in str(film)
    titles = [chapter["title"] for chapter in film["chapters"]]
    assert (titles[1], *titles[-2:]) == ("The Main Game", "The Big Numbers", "Tonight's winnings")


@pytest.mark.slow
def test_a_replay_shows_what_the_room_called():
    rehearsal = Rehearsal("millionaire-bonus", ["Ann", "Bo"], pace="instant")
    room = rehearsal.room
    rehearsal.until(lambda: room.stage.scene.call and rehearsal.people_asked())
    guess = max(room.stage.scene.call.guesses, key=lambda one: one.chance).id
    rehearsal.do(Call(guess=guess), by=2)
    rehearsal.finish()
    frames = json.loads(replay_frames.replay_json(room.record))["frames"]
    assert {guess: 1} in [frame["split"] for frame in frames]
    assert frames[-1]["leaders"] == rehearsal.view()["audience"]["leaders"]
    assert len(frames) == scene_after(room.record.events).beat


@pytest.mark.slow
@pytest.mark.parametrize("path", ["replay", "payments.csv"])
def test_nothing_is_given_away_before_the_curtain(api, path):
    code, *_ = api.start()
    refused(api.get(f"/{code}/{path}"), 409, "not over")


def test_payments_add_up_to_the_winnings(api):
    code, _ = aired(api, ["Zoë, Jr", "Bo"], **QUICK)
    rows = rows_of(api.get(f"/{code}/payments.csv"))
    assert rows
    assert all(row["Game"] and row["Reason"] for row in rows)
    for name, total in api.view(code)["winnings"].items():
        theirs = [row for row in rows if row["Contestant"] == name]
        assert sum(int(row["Amount"]) for row in theirs) == total
        assert [int(row["Running total"]) for row in theirs[-1:]] in ([total], [])


def test_the_hosts_undo_and_correction_are_in_the_results_and_the_replay(api):
    code, host, (token,) = api.start("millionaire-bonus")
    api.move(code, token, api.view(code, token)["prompt"]).raise_for_status()
    undo = api.get(f"/{code}?console=true", host).json()["console"]["moves"][0]
    api.post(f"/{code}/undo", host, entry=undo["entry"]).raise_for_status()
    api.post(f"/{code}/corrections", host, seat=1, amount=-250, reason="=oops").raise_for_status()
    play_out(api, code)
    rows, winnings = rows_of(api.get(f"/{code}/payments.csv")), api.view(code)["winnings"]["Ann"]
    assert ("'=oops", "-250") in [(row["Reason"], row["Amount"]) for row in rows]
    (overall,) = rows_of(ask(api, "GET", "results.csv"))
    assert int(rows[-1]["Running total"]) == int(overall["Winnings"]) == winnings
    frames = api.get(f"/{code}/replay").json()["frames"]
    assert frames[-1]["scene"] == api.view(code)["scene"]


def test_no_cell_becomes_a_formula(api):
    code, _ = aired(api, ["=1+1", "@SUM(A1)"], **QUICK | {"season": "+Fridays"})
    api.wait(1)
    other, _ = aired(api, ["-Cy"], show="millionaire-bonus")
    everything = rows_of(ask(api, "GET", "results.csv"))
    assert [row["Room"] for row in everything] == [code, code, other]
    assert {row["Contestant"] for row in everything} == {"'=1+1", "'@SUM(A1)", "'-Cy"}
    assert int(everything[-1]["Winnings"]) == api.view(other)["winnings"]["-Cy"]
    of_season = rows_of(ask(api, "GET", "results.csv", season="+Fridays"))
    assert [(row["Season"], row["Won"]) for row in of_season] == [("'+Fridays", "yes"), ("'+Fridays", "no")]
    paid = {row["Contestant"] for row in rows_of(api.get(f"/{code}/payments.csv"))}
    assert paid
    assert paid <= {"'=1+1", "'@SUM(A1)"}
