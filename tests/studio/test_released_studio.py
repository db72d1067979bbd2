"""A studio saved by release 16ff8fc opens whole, and its unfinished games play on to their end.

Only commands and routes are used, so these tests hold however the studio is built. See stored/README.md.
"""

import base64
import csv
import hashlib
import io
import json
import re
from pathlib import Path

import pytest
from PIL import Image

from tests.kit.server import KEY, Server, bearer, eventually, first_reply

STORED = Path(__file__).parent / "stored"
EXPECTED = json.loads((STORED / "0004.expected.json").read_text(encoding="utf-8"))
# The release left teammates out of these lists.
EXPECTED["routes"]["/api/episodes?most=100"]["episodes"][5]["names"].append("Starling")
EXPECTED["routes"]["/api/rooms"]["rooms"][5]["names"].append("Starling")
ROOMS = EXPECTED["rooms"]
UNFINISHED = {name: room for name, room in ROOMS.items() if room["view"]["status"] != "finished"}
SUBSTANCE = ("moment", "game", "money", "draw", "reveal", "outcome", "result", "mix", "rewind")

pytestmark = [pytest.mark.slow, pytest.mark.on_both_databases]


@pytest.fixture
def restored(bigboard, database):
    """The URL of a database that holds the backup. PostgreSQL gets it by way of SQLite."""
    succeeded(bigboard("restore", STORED / "0004.zip"))
    if database.startswith("postgresql"):
        succeeded(bigboard("transfer", database))
    return database


@pytest.fixture
def studio(restored, data_folder):
    with Server(data_folder, "--database", restored) as running:
        yield running


def test_it_opens_whole(studio):
    for path, answer in EXPECTED["routes"].items():
        assert_matches(get(studio, path).json(), answer, path)
    assert results(studio) == EXPECTED["results"]
    assert_matches(own_packs(studio), EXPECTED["packs"], "packs")
    for name, room in ROOMS.items():
        seen = read_room(studio, room)
        assert_matches(seen, {key: room[key] for key in seen}, name)
        assert seen["view"]["winnings"] == room["view"]["winnings"], name
        assert seen["view"]["scene"]["elements"].keys() == room["view"]["scene"]["elements"].keys(), name
        if "seconds_left" in room:
            # The studio has been off for years, and none of that time counts against anyone.
            assert seen["view"]["deadline"]["left"] == pytest.approx(room["seconds_left"], abs=600), name


def test_every_unfinished_game_plays_on_to_its_end(studio, bigboard, tmp_path):
    for room in UNFINISHED.values():
        get_going(studio, room)
    playing = dict(UNFINISHED)

    def take_turns():
        """The rooms play side by side, so that none waits out another's buzzers."""
        for name, room in list(playing.items()):
            if play_while_asked(studio, room) == "finished":
                del playing[name]
        return not playing

    eventually(take_turns, seconds=180)

    for name, room in ROOMS.items():
        log = studio.get(f"/{room['code']}/log").raise_for_status().json()
        assert_continues(log, room)
        (file := tmp_path / f"{name}.json").write_text(json.dumps(log))
        succeeded(bigboard("verify", file))
    assert get(studio, "/api/episodes?among=finished").json()["total"] == len(ROOMS)
    played = {season["name"]: season["played"] for season in get(studio, "/api/seasons").json()["seasons"]}
    named = {"Tuesday Club": 3, "Winter Nights": 1, "Postal League": 2, "Autumn Thread": 7}
    # An episode that was given no season began one of its own.
    begun = {season["name"]: 1 for room in UNFINISHED.values() if (season := room["view"]["season"])}
    assert played == begun | named

    season = ROOMS["finished-gambit"]["view"]["season"]
    (champion,) = (
        one["champion"]
        for one in EXPECTED["routes"]["/api/seasons"]["seasons"]
        if one["name"] == season["name"]
    )
    code, _ = studio.open_room("gambit-hour", season=season["name"])
    studio.post(f"/{code}/seats", name=champion, champions_pass=season["pass"]).raise_for_status()
    view = studio.view(code)
    assert (view["season"]["episode"], view["seats"][0]["name"], view["seats"][0]["champion"]) == (
        2,
        champion,
        True,
    )


def test_a_game_by_post_plays_on_with_no_server(restored, bigboard, tmp_path):
    def post(*arguments):
        return json.loads(succeeded(bigboard("post", *arguments, "--database", restored, "--json")))

    by_post = {room["code"]: room["view"]["winnings"] for room in UNFINISHED.values() if "posts" in room}
    assert {room["code"]: room["winnings"] for room in post("status")["rooms"]} == by_post

    room = ROOMS["post-entered-by-the-host"]
    code, status = room["code"], post("status", room["code"])
    assert status["due"] == room["view"]["by_post"]["due"]
    while status["status"] != "finished":
        asked = status["waiting"][0]
        status = post("move", code, asked["name"], first_reply(asked["prompt"]))
    post("show", code, "--log", file := tmp_path / "log.json")
    assert_continues(json.loads(file.read_text(encoding="utf-8")), room)
    succeeded(bigboard("verify", file))


# Playing on


def get_going(studio, room):
    """Do what the host must before anyone can move."""
    code, host, view = room["code"], room["host_token"], room["view"]
    if view["status"] == "lobby":
        removed = studio.post(f"/{code}/seats", name="Gremlin", device="gremlins-phone")
        assert removed.status_code == 403, "Someone who was removed for good got back in."
        (waiting,) = view["console"]["waiting"]
        studio.post(f"/{code}/people/{waiting['number']}/admit", host).raise_for_status()
        studio.post(f"/{code}/start", host).raise_for_status()
    elif view["appeal"]:
        studio.post(f"/{code}/appeal/decision", host, right=True).raise_for_status()
    elif view["paused"]:
        studio.post(f"/{code}/resume", host).raise_for_status()
    if view["pace"] not in ("instant", "post"):
        studio.post(f"/{code}/pace", host, pace="instant").raise_for_status()


def play_while_asked(studio, room):
    """Make moves until the room is waiting for nobody but itself, and return its status."""
    code, host = room["code"], room["host_token"]
    view = studio.view(code, host)
    while view["status"] != "finished" and (answer := next_move(studio, room, view)) is not None:
        if answer.status_code == 409:  # a bot or a time limit came between the look and the move
            break
        view = answer.raise_for_status().json()
        assert not view["stalled"], f"Room {code} has stalled."
    return view["status"]


def next_move(studio, room, view):
    code, host, prompt = room["code"], room["host_token"], view["asking"]
    asked = [one for one in view["seats"] if one["seat"] in view["waiting_for"] and one["played_by"] != "bot"]
    if view["onward"] and view["options"]["hosting"] == "person":
        return studio.post(f"/{code}/next", host, seq=view["seq"])
    if not asked:
        return None
    seat = asked[0]
    if seat["played_by"] == "host":
        prompt = studio.get(f"/{code}", host).json()["own_prompts"].get(str(seat["seat"]), prompt)
        return studio.post(
            f"/{code}/seats/{seat['seat']}/moves", host, prompt=prompt["id"], reply=first_reply(prompt)
        )
    token = room["tokens"][seat["name"]]
    prompt = studio.view(code, token)["prompt"]
    return prompt and studio.move(code, token, prompt)


def assert_continues(log, room):
    """The log still begins as it did in the backup, under the same seal."""
    stored = room["log"]
    assert log["commitment"] == stored["commitment"], room["code"]
    assert digest(log["events"][: stored["events"]]) == stored["digest"], room["code"]


# Reading the studio


def get(studio, path, **params):
    return studio.http.get(path, params=params or None, headers=bearer(KEY)).raise_for_status()


def results(studio):
    """Without the dates, which are in the machine's time zone, or the column that is newer."""
    rows = csv.DictReader(io.StringIO(get(studio, "/api/results.csv").content.decode("utf-8-sig")))
    return [",".join(cell for name, cell in row.items() if name not in ("Date", "Teammates")) for row in rows]


def own_packs(studio):
    packs = [pack for pack in get(studio, "/api/shelf").json()["packs"] if pack["own"]]
    for pack in packs:
        pack["entries"] = get(studio, "/api/pack/entries", name=pack["name"]).json()["entries"]
        for face in (entry for entry in pack["entries"] if entry["kind"] == "face"):
            url = get(studio, "/api/pack/picture", name=pack["name"], ref=face["ref"]).json()["picture"]
            face["colours"] = colours(base64.b64decode(url.partition(",")[2]))
    return packs


def read_room(studio, room):
    code = room["code"]
    view = studio.get(f"/{code}?console=true", room["host_token"]).raise_for_status().json()
    log = studio.get(f"/{code}/log").raise_for_status().json()
    seen = {
        "view": view,
        "people": studio.get(f"/{code}/people", room["host_token"]).raise_for_status().json()["people"],
        "own_views": {name: studio.view(code, token) for name, token in room["tokens"].items()},
        "log": log | {"events": len(log["events"]), "digest": digest(log["events"])},
    }
    if view["status"] == "finished":
        replay = studio.get(f"/{code}/replay").raise_for_status().json()
        seen["replay"] = {"chapters": replay["chapters"], "frames": len(replay["frames"])}
    if view["by_post"]:
        written = studio.get(f"/{code}/posts?format=text").raise_for_status().json()
        seen["posts"] = [amounts_in(post) for post in written["posts"]]
        seen["links_lead_to"] = {
            name: studio.http.get("/api/link", headers=bearer(token)).raise_for_status().json()["code"]
            for name, token in room["tokens"].items()
        }
    if view["scene"]["backdrop"]["layout"] == "faces":
        faces = (
            box.get("face") for one in view["scene"]["elements"].values() for box in one.get("boxes", ())
        )
        seen["pieces"] = [
            colours(
                studio.get(f"/{code}/pictures/{face['picture']}/{face['number']}").raise_for_status().content
            )
            for face in faces
            if face and face["kind"] == "piece"
        ]
    return seen


def digest(events):
    """Of what happened, whatever the host said about it."""
    substance = [[event.get(key) or None for key in SUBSTANCE] for event in events]
    return hashlib.sha256(json.dumps(substance, sort_keys=True).encode()).hexdigest()


def amounts_in(post):
    return " ".join(sorted(set(re.findall(r"[$€]\d+(?:,\d{3})*", post))))


def colours(picture):
    """At the left and right edges, to the nearest primary, since a picture may be encoded afresh."""
    image = Image.open(io.BytesIO(picture)).convert("RGB")
    edges = (image.getpixel((x, image.height // 2)) for x in (0, image.width - 1))
    return [("red", "green", "blue")[pixel.index(max(pixel))] for pixel in edges]


def assert_matches(actual, expected, where):
    """An object may have more keys than are expected of it, unless it is expected to be empty."""
    if expected and isinstance(expected, dict) and isinstance(actual, dict):
        for key, value in expected.items():
            assert key in actual, f"{where} has no {key}"
            assert_matches(actual[key], value, f"{where}.{key}")
    elif isinstance(expected, list) and isinstance(actual, list) and len(actual) == len(expected):
        for index, value in enumerate(expected):
            assert_matches(actual[index], value, f"{where}[{index}]")
    else:
        assert actual == expected, where


def succeeded(command):
    assert command.status == 0, command.out + command.err
    return command.out
