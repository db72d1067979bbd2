"""Challenges and the daily deal, as strangers and their host use them."""

import json
from random import Random

import pytest

from bigboard.engine.audit import audit
from bigboard.questions.picking.as_asked import is_built_in
from bigboard.shows.game_night import SHOW
from bigboard.studio.admin.challenges import clearing
from bigboard.studio.files.data_folder import catalog, user_packs
from bigboard.studio.model.challenges import DAY
from bigboard.studio.report.log_reader import questions_asked
from bigboard.studio.runtime import room_registry
from bigboard.studio.store import tries
from tests.kit.app_client import app_client
from tests.kit.classes import (
    ALL_IN_ORDER,
    PACK,
    a_pack,
    enter,
    make_a_challenge,
    play_through,
    standings,
    store_a_pack,
)
from tests.kit.server import KEY, bearer, first_reply, refused

SHORT = {"rounds": ["night-high-rollers"], "rollers_questions": 2}


def play(api, room, token, seed=0, moves=1000):
    """Return the replies, which the seed decides."""
    random, made = Random(seed), []
    while len(made) < moves and (prompt := api.view(room, token)["prompt"]):
        made.append(
            random.choice(prompt["options"])["id"] if prompt["kind"] == "choice" else first_reply(prompt)
        )
        api.move(room, token, prompt, made[-1]).raise_for_status()
    return made


def as_host(api, method, path, **body):
    return api.http.request(method, f"/api/{path}", json=body or None, headers=bearer(KEY)).raise_for_status()


def later(api, seconds):
    api.studio.clock.time += seconds


def clear_away(api):
    api.http.portal.call(clearing.clear_away, api.studio)


@pytest.mark.on_both_databases
def test_the_same_replies_win_the_same_before_and_after_a_restart(database):
    with app_client(database) as api:
        code = make_a_challenge(api, rules={"rounds": SHOW.solo.games})
        replies = play(api, *enter(api, code, "Ann"))
        bo = enter(api, code, "Bo", device="Bo's phone")
        assert play(api, *bo, moves=20) == replies[:20]
    user_packs().add(a_pack(500))
    with app_client(database) as api:
        assert enter(api, code, "Bo again", device="Bo's phone") == bo
        for reply in replies[20:]:
            api.move(*bo, api.view(*bo)["prompt"], reply).raise_for_status()
        assert play(api, *enter(api, code, "Cy")) == replies
        rows = standings(api, code)["standings"]
        assert rows == [
            {"place": 1, "name": one["name"], "winnings": api.view(*bo)["winnings"]["Bo"]} for one in rows
        ]
        assert {one["name"] for one in rows} == {"Ann", "Bo", "Cy"}


def test_whatever_they_reply_everyone_gets_the_same_questions_though_the_pack_has_gone(api):
    store_a_pack(40)
    code = make_a_challenge(api, packs=[PACK], rules={"rounds": [*SHOW.solo.games, "night-gambit"]})
    user_packs().remove(PACK)
    asked = []
    for seed in range(3):
        play(api, *(entry := enter(api, code, f"P{seed}")), seed)
        asked.append([(one.entry, one.choices) for one in questions_asked(api.stored(entry[0]))])
    assert asked[0] == asked[1] == asked[2]
    assert len(asked[0]) == 8 + 9 + 6 + 3 + 6
    assert len({one["winnings"] for one in standings(api, code)["standings"]}) > 1


def test_nobody_reads_anothers_try_or_the_seed_until_it_closes(api):
    code = make_a_challenge(api, rules=SHORT)
    (room, ann), (_, bo) = enter(api, code, "Ann"), enter(api, code, "Bo")
    play(api, room, ann)
    seed = api.stored(room).seed.hex()
    paths = ("", "/log", "/replay", "/review", "/comparison", "/posts", "/news", "/report", "/payments.csv")
    for path in paths:
        assert [api.get(f"/{room}{path}", token).status_code for token in (None, bo)] == [401, 401], path
        assert not [token for token in (ann, KEY) if seed in api.get(f"/{room}{path}", token).text], path
    with api.http.websocket_connect(f"/api/rooms/{room}/live") as socket:
        socket.send_json({"token": None})
        assert socket.receive_json()["error"] == 401
    refused(api.post(f"/{room}/seats", bo, name="Bo"), 403, "one person's try")
    refused(api.post(f"/{room}/sequel", KEY), 422, "no next episode")
    for token in (None, bo, KEY):
        assert not [secret for secret in (seed, room) if secret in json.dumps(standings(api, code, token))]

    as_host(api, "POST", f"challenges/{code}/close")
    assert standings(api, code)["seed"] == seed
    log = api.get(f"/{room}/log", ann).json()
    assert log["seed"] == seed
    audit(log)


def test_a_try_that_ends_after_closing_time_does_not_count(api):
    code = make_a_challenge(api, rules=SHORT, closes=api.studio.clock.now() + 60)
    play(api, *enter(api, code, "Ann"))
    play(api, *(bo := enter(api, code, "Bo")), moves=1)
    later(api, 61)
    play(api, *bo)
    assert [one["name"] for one in standings(api, code)["standings"]] == ["Ann"]
    report = as_host(api, "GET", f"challenges/{code}/report").json()
    assert [(len(one["answers"]), one["unfinished"]) for one in report["people"]] == [(2, False), (1, True)]
    refused(api.http.post(f"/api/challenges/{code}/entries", json={"name": "Cy"}), 409, "has closed")


@pytest.mark.on_both_databases
def test_it_has_the_same_report_and_erasing_and_deleting_reach_it(api):
    questions = store_a_pack(3)
    code = make_a_challenge(api, packs=[PACK], rules=ALL_IN_ORDER, title="Homework")
    for name in ("Ann", "Bo", "Cy"):
        room, token = enter(api, code, name)
        play_through(
            api, room, [token], questions, lambda _, one, name=name: name == "Ann" or one != questions[1]
        )
    assert as_host(api, "POST", f"challenges/{code}/missed").json() == {
        "name": "Missed: Homework",
        "questions": 1,
    }
    assert catalog().choose(["Missed: Homework"])[0].questions == [questions[1]]
    as_host(api, "POST", "names/erase", name="Bo")
    as_host(api, "DELETE", f"episodes/{room}")
    rows = as_host(api, "GET", f"challenges/{code}/answers.csv").text.splitlines()[1:]
    assert [row.split(",")[0] for row in rows] == ['"Ann"'] * 3 + ['"Mystery Guest 1"'] * 3
    assert [one["name"] for one in standings(api, code)["standings"]] == ["Ann", "Mystery Guest 1"]
    (listed,) = as_host(api, "GET", "challenges").json()["challenges"]
    assert (listed["title"], listed["tries"], listed["finished"], listed["open"]) == ("Homework", 2, 2, True)
    assert as_host(api, "GET", "episodes").json()["total"] == 0
    assert as_host(api, "DELETE", f"challenges/{code}").json() == {"episodes": 2}
    refused(api.http.get(f"/api/challenges/{code}"), 404, "no challenge")


@pytest.mark.parametrize(
    ("booking", "words"),
    [
        ({"closes": 5}, "within a year"),
        ({"closes": "0001-01-01T00:00"}, "within a year"),
        ({"closes": "9999-01-01T00:00"}, "within a year"),
        ({"pace": "post"}, "not played by post"),
        ({"packs": ["Nope"]}, "Nope"),
        ({"rules": {"rounds": ["chess"]}}, "rounds"),
    ],
)
def test_a_challenge_that_cannot_be_played_is_refused(api, booking, words):
    refused(api.http.post("/api/challenges", json=booking, headers=bearer(KEY)), 422, words)


def test_names_differ_or_are_made_up_and_the_foot_can_be_hidden(api):
    enter(api, code := make_a_challenge(api, rules=SHORT), "Ann")
    refused(api.http.post(f"/api/challenges/{code}/entries", json={"name": "ANN"}), 422, "already called")
    code = make_a_challenge(api, rules=SHORT | {"hide_foot": True}, makes_up_names=True)
    for seed in range(4):
        play(api, *(last := enter(api, code, "Rude")), seed)
    everyone = standings(api, code, KEY)["standings"]
    assert len({one["name"] for one in everyone} - {"Rude"}) == 4
    assert standings(api, code)["standings"] == everyone[:2]
    assert standings(api, code, last[1])["you"]["place"]


def test_tries_are_limited_for_each_challenge_and_address(database, monkeypatch):
    monkeypatch.setattr(tries, "MOST_TRIES", 3)
    monkeypatch.setattr(tries, "MOST_FROM_AN_ADDRESS", 2)

    def knock(api, name):
        return api.http.post(f"/api/challenges/{code}/entries", json={"name": name})

    with app_client(database, client=("203.0.113.1", 1)) as api:
        code = make_a_challenge(api, rules=SHORT)
        assert [knock(api, name).status_code for name in "AB"] == [200, 200]
        refused(knock(api, "C"), 429, "from this address")
    with app_client(database, client=("203.0.113.2", 1)) as api:
        assert knock(api, "C").status_code == 200
        refused(knock(api, "D"), 429, "is full")


def test_tries_never_use_up_the_hosts_rooms(api, monkeypatch):
    monkeypatch.setattr(room_registry, "MOST_TRIES_LOADED", 2)
    code = make_a_challenge(api, rules=SHORT)
    for name in "AB":
        enter(api, code, name)
    refused(
        api.http.post(f"/api/challenges/{code}/entries", json={"name": "C", "device": "c"}),
        429,
        "in a minute",
    )
    api.start()
    assert len(as_host(api, "GET", "rooms").json()["rooms"]) == 1
    api.wait(61)
    assert api.view(*enter(api, code, "C", device="c"))["prompt"]


@pytest.mark.on_both_databases
def test_abandoned_tries_are_cleared(api):
    code = make_a_challenge(api, rules=SHORT, closes=api.studio.clock.now() + 60 * DAY)
    enter(api, code, "Never began")
    play(api, *enter(api, code, "Stopped"), moves=1)
    play(api, *enter(api, code, "Finished"))
    left = []
    for seconds in (3000, 1000, 29 * DAY, DAY):
        later(api, seconds)
        clear_away(api)
        left.append(standings(api, code)["entered"])
    assert left == [3, 2, 2, 1]


def todays(api):
    return api.http.get("/api/daily").json()["code"]


def test_the_daily_deal_is_off_until_the_host_turns_it_on_and_asks_none_of_their_questions(api):
    store_a_pack(2000)
    assert todays(api) is None
    code = as_host(api, "PUT", "daily", on=True).json()["code"]
    assert todays(api) == code
    dealt = api.stored(enter(api, code, "Ann")[0]).setup
    assert PACK not in dealt.packs
    assert dealt.dealt
    assert all(is_built_in(one.entry) for one in questions_asked(play_today(api, "Bo")))
    as_host(api, "PUT", "daily", on=False)
    assert todays(api) is None
    refused(api.http.post(f"/api/challenges/{code}/entries", json={"name": "Cy"}), 409, "has closed")


def play_today(api, name):
    room, token = enter(api, todays(api), name, device=name)
    api.post(f"/{room}/pace", KEY, pace="instant")
    api.wait(10)
    play(api, room, token)
    return api.stored(room)


@pytest.mark.on_both_databases
def test_it_changes_each_day_and_a_missed_day_ends_a_streak(api):
    as_host(api, "PUT", "daily", on=True)
    seeds, streaks, first = set(), [], todays(api)
    for days in (0, 1, 1, 2):
        later(api, days * DAY)
        seeds.add(play_today(api, "Ann").seed)
        streaks.append(
            standings(api, todays(api), enter(api, todays(api), "Ann", device="Ann")[1])["you"]["streak"]
        )
    assert (len(seeds), streaks) == (4, [1, 2, 3, 1])
    assert standings(api, first)["open"] is False
    later(api, 28 * DAY)
    clear_away(api)
    assert len(as_host(api, "GET", "challenges").json()["challenges"]) == 2


def test_the_coach_compares_each_real_choice(api):
    code = make_a_challenge(api, rules={"rounds": ["night-hit-me", "night-top-card"]})
    room, token = enter(api, code, "Ann")
    refused(api.get(f"/{room}/comparison", token), 409, "Finish it first")
    while prompt := api.view(room, token)["prompt"]:
        asked = api.room(room).script.prompt
        best = asked.answer_key.right if asked.answer_key else SHOW.perfect(asked, 1, Random(0))
        is_greedy = prompt["kind"] == "several"
        api.move(room, token, prompt, "1+2+3+4+5+6" if is_greedy else best).raise_for_status()
    choices = api.get(f"/{room}/comparison", token).json()["choices"]
    baskets, others = choices[:3], choices[3:]
    assert all(
        one["cost"] > 0 and one["chose"].count(" + ") == 5 > one["coach"].count(" + ") for one in baskets
    )
    assert others
    assert all(one["cost"] == 0 and one["chose"] == one["coach"] for one in others)


def test_a_stranger_cannot_lengthen_their_log_by_changing_their_face(api):
    room, token = enter(api, make_a_challenge(api), "Ann")
    before = len(api.stored(room).entries)
    assert api.post(f"/{room}/avatar", token, avatar=2).status_code == 403
    assert len(api.stored(room).entries) == before
