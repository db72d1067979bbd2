"""What a link, a code or a log gives away."""

import hashlib

import pytest
from fastapi.testclient import TestClient

from bigboard.engine.audit import audit
from bigboard.web.middleware import rate_limits
from tests.kit.app_client import app_client
from tests.kit.history import aired, ask, erase, play_out
from tests.kit.server import KEY, Api, bearer, refused

DAY = 24 * 3600


def through_a_tunnel(api, **headers):
    http = TestClient(api.http.app, client=("127.0.0.1", 50000), headers=headers)
    http.portal = api.http.portal  # the studio lives on one event loop
    return Api(http)


def test_the_token_for_resuming_hosts_that_room_and_its_sequels_and_nothing_else(api):
    (code, *_), (other, _) = api.start("millionaire-bonus"), api.open_room()
    listed = {one["code"]: one["host_token"] for one in ask(api, "GET", "rooms").json()["rooms"]}
    host = api.get(f"/{code}/host-token", KEY).json()["host_token"]
    assert listed[code] == host != KEY
    assert api.get(f"/{code}/host-token", host).json() == {"host_token": host}
    play_out(api, code)
    assert api.view(api.post(f"/{code}/sequel", host).json()["code"], host)["host"]
    assert api.get(f"/{other}", host).status_code == 401
    assert (
        api.get(f"/{code}", host[:-1]).status_code
        == api.get(f"/{code}", host.split(".")[0]).status_code
        == 401
    )
    assert api.http.get("/api/backup", headers=bearer(host)).status_code == 401


def test_a_qr_code_is_asked_for_in_a_body(api):
    rows = api.http.post("/api/qr", json={"link": "https://example.org/#host=secret"}).json()["rows"]
    assert {len(row) for row in rows} == {len(rows)}
    assert rows[0].startswith("11111110")
    assert api.http.get("/qr.svg?link=x").status_code == 404


@pytest.mark.on_both_databases
def test_an_erased_name_leaves_corrections_and_mixed_words_and_the_log_still_verifies(api, data_folder):
    code, host = api.open_room("millionaire-bonus", pace="post")
    api.join(code, "Zebedee")
    api.post(f"/{code}/start", host, mix="zebedee says plum").raise_for_status()
    api.post(f"/{code}/corrections", host, seat=1, amount=5, reason='"Zebedee\'s" joke').raise_for_status()
    assert "Zebedee's\" joke" in api.view(code)["scene"]["line"]
    while (view := api.view(code))["status"] != "finished":
        api.post(f"/{code}/time", host, prompt=view["asking"]["id"]).raise_for_status()
    before = api.get(f"/{code}/log").json()
    assert before["notes"] == ["zebedee says plum", '"Zebedee\'s" joke']
    assert before["events"][0]["mix"][-1] == hashlib.sha256(b"zebedee says plum").hexdigest()

    erase(api, "Zebedee").raise_for_status()
    for route in ("", "/log", "/posts?format=text", "/payments.csv", "/replay"):
        assert "zebedee" not in api.get(f"/{code}{route}").raise_for_status().text.lower()
    assert "Mystery Guest 1 says plum" in api.get(f"/{code}/posts?format=text").text
    assert api.stored(code).notes == ["Mystery Guest 1 says plum", '"Mystery Guest 1\'s" joke']
    assert audit(api.get(f"/{code}/log").json()) == audit(before)
    assert audit(before).fault is None
    assert not any(b"ebedee" in file.read_bytes() for file in data_folder.glob("studio.db*"))


def test_guessers_are_refused_wherever_they_claim_to_be_and_guests_still_get_in(api):
    code, _, (ann,) = api.start(untimed=True)
    refused(api.get("/AAAA"), 404, "no room")
    guesses = [through_a_tunnel(api, **{"X-Forwarded-For": f"192.0.2.{n}"}).get("/AAAA") for n in range(65)]
    assert [one.status_code for one in guesses[-3:]] == [429] * 3
    assert api.get(f"/{code}", "a guess").status_code == api.get("/AAAA", "a guess").status_code == 429
    guest = through_a_tunnel(api)
    assert guest.view(code, guest.join(code, "Bo"))["you"]["name"] == "Bo"
    assert guest.get(f"/{code}").status_code == guest.get(f"/{code}", ann).status_code == 200


def test_past_the_limit_each_wrong_code_holds_up_the_next(api, monkeypatch):
    code, _ = api.open_room()
    pauses, sleep = [], rate_limits.asyncio.sleep
    monkeypatch.setattr(rate_limits, "PAUSE_AFTER_A_MISS", pause := 0.00123)
    monkeypatch.setattr(rate_limits.asyncio, "sleep", lambda *how: pauses.append(how[0]) or sleep(*how))
    for tried in ["AAAA"] * 71 + [code] * 5:
        api.get(f"/{tried}")
    assert pauses.count(pause) == 10


@pytest.mark.parametrize(
    ("public_url", "host", "is_limited"),
    [
        ("https://example.org/", "127.0.0.1", True),
        (None, "tunnel.example.org", True),
        (None, "127.0.0.1", False),
    ],
)
def test_joins_through_a_tunnel_are_limited(database, monkeypatch, public_url, host, is_limited):
    monkeypatch.setattr(rate_limits, "FREE_JOINS", 3)
    with app_client(database, public_url=public_url) as api:
        code, guests = api.open_room()[0], through_a_tunnel(api, Host=host)
        answers = [guests.post(f"/{code}/seats", name=f"Guest {n}").status_code for n in range(6)]
    assert (429 in answers) == is_limited


def test_a_code_alone_stops_opening_an_episode_a_day_after_its_end(api):
    code, host, (ann,) = api.start("millionaire-bonus")
    api.finish(code, [ann])
    assert api.get(f"/{code}/payments.csv").status_code == 200
    api.studio.clock.time += DAY + 1
    watch = ask(api, "GET", "episodes").json()["episodes"][0]["watch_token"]
    for route in ("", "/log", "/posts", "/payments.csv", "/replay", "/review", "/news"):
        assert api.get(f"/{code}{route}").status_code == 404
        assert {api.get(f"/{code}{route}", token).status_code for token in (ann, host, KEY, watch)} == {200}
    assert {api.post(f"/{code}/seats", token, name="Spy").status_code for token in (None, "a guess")} == {404}
    assert api.post(f"/{code}/sequel", watch).status_code == 401


def test_a_game_by_post_has_a_long_code_that_lasts(api):
    code, _ = aired(api, [], "millionaire-bonus", pace="post")
    api.studio.clock.time += 400 * DAY
    assert (len(code), api.get(f"/{code}/log").status_code) == (10, 200)
