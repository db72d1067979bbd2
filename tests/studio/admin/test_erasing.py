"""Deleting an episode, a season or a name."""

import sqlite3
from contextlib import closing

import pytest

from bigboard.engine.audit import audit
from tests.kit.history import QUICK, aired, ask, erase, listed, play_out
from tests.kit.server import refused


def seasons(api):
    return ask(api, "GET", "seasons").json()["seasons"]


def on_disk(api):
    file = api.studio.database.file
    return b"".join(part.read_bytes() for part in file.parent.glob(f"{file.name}*"))


def next_night(api, code, host, name):
    api.wait(1)
    sequel = api.post(f"/{code}/sequel", host).json()["code"]
    api.join(sequel, name)
    api.post(f"/{sequel}/start", host).raise_for_status()
    return sequel


@pytest.fixture
def two_nights(api):
    first, host = aired(api, ["Ann", "Bo"], **QUICK)
    play_out(api, second := next_night(api, first, host, "Cy"))
    return first, second, host


def test_deleting_an_episode_sends_its_screens_away_and_stops_its_clock(api):
    rounds = set(api.studio.clock.alarms)
    code, _, (token,) = api.start(people=["Wilhelmina"], pace="relaxed")
    with api.http.websocket_connect(f"/api/rooms/{code}/live") as socket:
        socket.send_json({"token": token})
        assert socket.receive_json()["status"] == "playing"
        ask(api, "DELETE", f"episodes/{code.lower()}").raise_for_status()
        farewell = socket.receive_json()
    assert (farewell["error"], "deleted" in farewell["detail"]) == (404, True)
    assert (api.studio.clock.alarms, listed(api)) == (rounds, [])
    assert b"Wilhelmina" not in on_disk(api)
    refused(api.get(f"/{code}", token), 404)
    refused(ask(api, "DELETE", f"episodes/{code}"), 404, "deleted already")


@pytest.mark.on_both_databases
def test_an_earlier_episode_leaves_the_standings_and_the_champion_stays(api, two_nights):
    first, second, _ = two_nights
    (before,) = seasons(api)
    ask(api, "DELETE", f"episodes/{first}").raise_for_status()
    (after,) = seasons(api)
    assert (after["champion"], after["played"]) == (before["champion"], 2)
    assert {row["name"]: row["winnings"] for row in after["standings"]} == api.view(second)["winnings"]


@pytest.mark.on_both_databases
def test_without_its_latest_episode_a_season_goes_on_with_the_title_vacant(api, two_nights):
    first, second, host = two_nights
    ask(api, "DELETE", f"episodes/{second}").raise_for_status()
    assert seasons(api)[0]["champion"] is None
    assert not api.view(first)["sequel"]
    third = next_night(api, first, host, "Di")
    assert not any(seat["champion"] for seat in api.view(third)["seats"])
    play_out(api, third)
    assert (seasons(api)[0]["played"], api.view(first)["sequel"]) == (3, third)


@pytest.mark.on_both_databases
def test_a_season_ends_with_its_only_episode_but_one_under_way_still_counts(api):
    first, host = aired(api, ["Ann", "Bo"], **QUICK)
    second = next_night(api, first, host, "Cy")
    ask(api, "DELETE", f"episodes/{first}").raise_for_status()
    assert seasons(api) == []
    play_out(api, second)
    assert [season["played"] for season in seasons(api)] == [2]


@pytest.mark.on_both_databases
def test_a_season_goes_with_all_its_episodes_and_no_others(api, two_nights):
    _, second, host = two_nights
    third = next_night(api, second, host, "Di")
    other, _ = api.open_room(**QUICK | {"season": "Sundays"})
    assert ask(api, "DELETE", "seasons", name="friday NIGHTS").json() == {"episodes": 3}
    assert (seasons(api), listed(api)) == ([], [other])
    refused(api.get(f"/{third}"), 404)
    refused(ask(api, "DELETE", "seasons", name="Friday nights"), 404)
    afresh, _ = api.open_room(**QUICK)
    assert api.view(afresh)["season"]["episode"] == 1


def test_a_name_is_erased_from_every_room_and_from_the_disk(api):
    past, host = aired(api, ["Wilhelmina", "Mystery Guest 1"], **QUICK)
    winnings = api.view(past)["winnings"]["Wilhelmina"]
    expected_at = api.post(f"/{past}/sequel", host).json()["code"]
    api.wait(3600)  # those two fall asleep
    playing, _, (token,) = api.start(people=["WILHELMINA"])

    assert erase(api, " wilhelmina").json() == {"alias": "Mystery Guest 2", "episodes": 3}
    assert b"wilhelmina" not in on_disk(api).lower()
    assert api.view(playing, token)["you"]["name"] == "Mystery Guest 2"
    assert api.view(past)["winnings"]["Mystery Guest 2"] == winnings
    assert {row["name"] for row in seasons(api)[0]["standings"]} == {"Mystery Guest 1", "Mystery Guest 2"}
    play_out(api, playing)
    for path in (f"/{expected_at}", f"/{past}/replay", f"/{playing}/payments.csv"):
        assert "wilhelmina" not in api.get(path).raise_for_status().text.lower()
    assert b"wilhelmina" not in on_disk(api).lower()
    assert audit(api.get(f"/{playing}/log").json()).fault is None


def test_a_stale_copy_beside_the_live_rows_goes_too(api):
    code, *_ = api.start(people=["Ann", "Wilhelmina", "Cy"])
    with closing(sqlite3.connect(api.studio.database.file)) as db:
        db.executescript(
            "PRAGMA secure_delete=OFF;"
            "INSERT INTO people (episode, number, name, role) "
            f"VALUES ('{code}', 99, printf('%-300s', 'Wilhelmina'), '');"
            "DELETE FROM people WHERE number = 99"
        )
    erase(api, "Wilhelmina").raise_for_status()
    assert b"Wilhelmina" not in on_disk(api)
    assert {"Ann", "Mystery Guest 1", "Cy"} <= set(ask(api, "GET", "episodes").json()["episodes"][0]["names"])


@pytest.mark.parametrize("name", ["Nobody", "An", "", "\u200b"])
def test_only_a_whole_name_is_erased(api, name):
    code, *_ = api.start(people=["Ann"])
    refused(erase(api, name), 404, "whole name")
    assert "Ann" in api.view(code)["winnings"]
