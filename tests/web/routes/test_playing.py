import hashlib
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from bigboard.engine.audit import audit
from bigboard.studio.model.errors import NotStored
from tests.kit.server import KEY, refused


def test_an_episode_from_the_lobby_to_a_log_that_verifies(api):
    assert api.http.get("/healthz").status_code == 200
    code, host = api.open_room(rules={"gallery_size": 7})
    sealed = api.get(f"/{code}/log").json()["commitment"]
    seat = api.post(f"/{code}/seats", name="Ann", mix="c0ffee").json()
    assert (seat["seat"], api.view(code)["status"], api.view(code)["seq"]) == (1, "lobby", 0)

    api.post(f"/{code}/start", host).raise_for_status()
    early = api.get(f"/{code}/log").json()
    assert "seed" not in early
    assert (early["events"][0]["mix"], len(early["events"])) == (["c0ffee"], api.view(code)["seq"])

    api.finish(code, [seat["token"]])
    log, view = api.get(f"/{code}/log").json(), api.view(code.lower())
    assert log["events"][: len(early["events"])] == early["events"]
    assert hashlib.sha256(bytes.fromhex(log["seed"])).hexdigest() == sealed
    assert audit(log).fault is None
    assert len(view["winnings"]) == 7
    assert view["winnings"]["Ann"] >= 1000


def test_the_seed_and_results_reach_no_route_until_they_have_aired(api):
    """Fault 12. The last move is stored at once, with all its results behind it."""
    code, _, (ann,) = api.start("quick-pick", pace="relaxed", rules={"gallery_size": 7}, untimed=True)
    for _ in range(2):
        api.wait(60)
        answer = api.move(code, ann, api.view(code, ann)["prompt"])
    record = api.stored(code)
    assert any(event.money for event in record.events)
    sent = answer.text + api.get(f"/{code}").text + api.get(f"/{code}/log").text
    assert record.seed.hex() not in sent
    assert '"shown":"red ball"' not in sent
    assert answer.json()["winnings"] == {"Ann": 0}
    api.wait(60)
    assert record.seed.hex() in api.get(f"/{code}/log").text


def test_illegal_late_and_repeated_moves_change_nothing(api):
    """Fault 1."""
    code, host, tokens = api.start("semi-final", "ABC")
    mover = tokens[api.view(code)["waiting_for"][0] - 1]
    waiter = next(token for token in tokens if token != mover)
    before = api.view(code, mover)
    prompt = before["prompt"]
    assert api.view(code, waiter)["prompt"] is None

    refused(api.move(code, mover, prompt, "14"), 422, "Choose from: 1, 2")
    refused(api.move(code, mover, prompt, True), 422, "reply")
    refused(api.move(code, mover, {"id": "old"}, "1"), 409, "over")
    refused(api.move(code, waiter, prompt), 403, "not your turn")
    refused(api.move(code, host, prompt), 403, "no seat")
    refused(api.move(code, None, prompt), 401)
    refused(api.move(code, "forged", prompt), 401)
    assert api.view(code, mover) == before

    after = api.move(code, mover, prompt).raise_for_status().json()
    assert after["seq"] > before["seq"]
    refused(api.move(code, mover, prompt, "2"), 409)
    assert api.view(code, mover) == after


def test_answers_that_arrive_together_each_count_once(api):
    """Fault 2."""
    code, _, tokens = api.start("quick-pick", "ABCDEFG")
    while (asking := api.view(code)["asking"])["on"]:
        api.move(code, tokens[api.view(code)["waiting_for"][0] - 1], asking)
    with ThreadPoolExecutor(14) as pool:
        statuses = list(pool.map(lambda token: api.move(code, token, asking).status_code, tokens * 2))
    assert [sorted(pair) for pair in zip(statuses[:7], statuses[7:], strict=True)] == [[200, 409]] * 7
    payments = [paid for event in api.get(f"/{code}/log").json()["events"] for paid in event.get("money", [])]
    assert api.view(code)["winnings"] == dict.fromkeys("ABCDEFG", 1000)
    assert sum(paid["amount"] for paid in payments) == 7000


def test_a_move_that_cannot_be_stored_did_not_happen(api, monkeypatch):
    code, _, (ann,) = api.start("millionaire-bonus")
    before = api.view(code, ann)

    async def full_disk(_):
        raise NotStored("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(api.studio.database, "save", full_disk)
        refused(api.move(code, ann, before["prompt"]), 503, "disk")
    assert api.view(code, ann) | {"revision": 0} == before | {"revision": 0, "trouble": "The disk is full."}
    assert api.move(code, ann, before["prompt"]).raise_for_status().json()["trouble"] is None


def test_the_room_lives_without_its_host_who_can_reclaim_it(api):
    """Fault 8."""
    code, host, _ = api.start(pace="relaxed")
    api.wait(120)
    assert api.view(code)["seq"] > 40
    assert [room["code"] for room in api.get("", KEY).json()["rooms"]] == [code]
    assert api.post(f"/{code}/pause", host).json()["paused"]
    assert not api.post(f"/{code}/resume", KEY).json()["paused"]
    assert api.post(f"/{code}/pace", host, pace="brisk").json()["pace"] == "brisk"
    api.wait(3600)
    assert (api.view(code)["status"], api.get("", KEY).json()["rooms"]) == ("finished", [])


@pytest.mark.parametrize("route", ["start", "pause", "resume", "pace", "retake", "sequel", "seats/1/token"])
def test_hosting_takes_the_hosts_token(api, route):
    code, _, (ann,) = api.start()
    _, another_host = api.open_room()
    for token, status in ((None, 401), (another_host, 401), (ann, 403)):
        refused(api.post(f"/{code}/{route}", token, pace="brisk"), status)


def test_rooms_take_the_studio_key(api):
    _, host = api.open_room()
    for token in (None, "guess", host):
        refused(api.post("", token, show="semi-final"), 401, "studio key")
        refused(api.get("", token), 401)


@pytest.mark.parametrize(
    ("booking", "words"),
    [
        ({"show": "instant-milionaire"}, "Did you mean"),
        ({"show": "\ud800"}, "show"),
        ({"edition": "1987"}, "edition"),
        ({"pace": "fast"}, "relaxed"),
        ({"deadline_seconds": 0}, "deadline_seconds"),
        ({"rules": {"gallery_size": 3}}, "gallery_size"),
        ({"bots": "genius"}, "casual"),
    ],
)
def test_a_bad_booking_is_explained(api, booking, words):
    body = json.dumps({"show": "instant-millionaire"} | booking)
    headers = {"Authorization": f"Bearer {KEY}", "Content-Type": "application/json"}
    refused(api.http.post("/api/rooms", content=body, headers=headers), 422, words)


def test_the_lobby_explains_what_it_refuses(api):
    code, host = api.open_room()
    ann = api.join(code, "Ann")
    refused(api.post(f"/{code}/seats", name="ANN"), 422, "already called")
    refused(api.post(f"/{code}/seats", name="x" * 500), 422, "too long")
    refused(api.post(f"/{code}/seats"), 422, "name")
    refused(api.http.post(f"/api/rooms/{code}/seats", content="{"), 422, "JSON")
    refused(api.post(f"/{code}/moves", ann, prompt="1", reply="1"), 409, "not started")
    api.post(f"/{code}/start", host)
    refused(api.post(f"/{code}/start", host), 409, "already")
    assert api.post(f"/{code}/seats", name="Late").json()["seat"] is None


def test_a_lost_phone_gets_its_seat_back_from_the_host(api):
    code, host, (old,) = api.start("millionaire-bonus")
    new = api.post(f"/{code}/seats/1/token", host).json()["token"]
    assert api.view(code, new)["prompt"]
    refused(api.get(f"/{code}", old), 401)
    refused(api.post(f"/{code}/seats/2/token", host), 422)


def test_the_next_episode_has_the_same_host_and_rules_and_a_new_seed(api):
    code, host, tokens = api.start("quick-pick", rules={"quick_pick_money": 5})
    refused(api.post(f"/{code}/sequel", host), 409)
    api.finish(code, tokens)
    sequel = api.post(f"/{code}/sequel", host).json()["code"]
    assert api.post(f"/{code}/sequel", host).json()["code"] == api.view(code)["sequel"] == sequel != code
    assert api.view(sequel)["commitment"] != api.view(code)["commitment"]
    assert set(api.post(f"/{sequel}/start", host).json()["winnings"].values()) == {5}


def test_an_idle_room_sleeps_in_the_store_and_wakes_as_it_was(api):
    code, _, (ann,) = api.start("millionaire-bonus", untimed=True)
    before, live = api.view(code, ann), api.room(code)
    api.wait(3600)
    api.start()
    assert api.room(code) is not live
    assert api.view(code, ann) | {"revision": 0} == before | {"revision": 0}


def test_an_oversized_body_is_refused_whatever_it_claims(api):
    code, _ = api.open_room()
    refused(api.post(f"/{code}/seats", name="x" * 100_000), 413, "64 KB")
    refused(api.http.post(f"/api/rooms/{code}/seats", content=iter([b" " * 40_000] * 3)), 413)
