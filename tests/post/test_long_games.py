"""Shows by post, over simulated weeks."""

from collections import Counter

import pytest

from bigboard.engine.audit import audit
from bigboard.studio.store import deadlines
from tests.kit.server import KEY, bearer

pytestmark = pytest.mark.slow

HOUR = 3600
FOUR = ("Ann", "Bo", "Cy", "Di")


def hours_left(forum, code):
    return round((forum.view(code)["by_post"]["due"] - forum.clock.now()) / HOUR, 2)


@pytest.mark.parametrize(
    ("show", "names", "edition"),
    [
        ("gambit-hour", FOUR, None),
        ("high-rollers", FOUR[:2], "1974-faces"),
        ("instant-millionaire", FOUR, None),
    ],
)
def test_an_episode_is_played_over_weeks_with_restarts_missed_deadlines_and_extensions(
    forum, show, names, edition
):
    code, tokens = forum.open_thread(show, names, edition=edition, deadline_seconds=12 * HOUR)
    began, posted, troubles = forum.clock.now(), [], Counter()
    while (view := forum.view(code))["status"] != "finished":
        assert not view["asking"]["buzzer"]
        trouble = (
            ["restart", "miss", "extend"][troubles.total() % 3]
            if troubles.total() < 3 or forum.random.random() < 0.08
            else None
        )
        if trouble == "restart":
            left = hours_left(forum, code)
            forum.restart(hours_off=7 * 24)
            assert (hours_left(forum, code), forum.view(code)["asking"]) == (left, view["asking"])
        elif trouble == "miss":
            forum.wait(hours_left(forum, code) + 0.6)
            assert forum.view(code)["asking"] != view["asking"]
        elif trouble == "extend":
            forum.do(code, "extend", prompt=view["asking"]["id"], seconds=6 * HOUR)
            forum.wait(hours_left(forum, code) - 2)
            assert forum.view(code)["asking"] == view["asking"]
        if trouble:
            troubles[trouble] += 1
            before, posted = posted, forum.posts(code)
            assert posted[: len(before)] == before
        else:
            forum.wait(min(0.5, hours_left(forum, code) / 2))
            forum.reply(code, tokens)

    log, posts = forum.get(f"/{code}/log").json(), forum.posts(code)
    assert (audit(log).fault, log["commitment"] in posts[0], log["seed"] in posts[-1]) == (None, True, True)
    assert (
        sum("There is a new deadline." in post for post in posts) == troubles["restart"] + troubles["extend"]
    )
    assert forum.clock.now() - began > 7 * 24 * HOUR


@pytest.mark.on_both_databases
def test_a_room_sleeps_between_moves_and_is_woken_for_its_deadline(forum):
    code, _ = forum.open_thread("millionaire-bonus", ["Ann"])
    forum.wait(1)
    assert not forum.studio.registry.loaded
    forum.restart()
    forum.wait(23.6)
    assert forum.stored(code).entries[-2].input.by == "deadline"


def test_restarting_every_day_does_not_put_a_deadline_off_for_ever(forum):
    code, _ = forum.open_thread("millionaire-bonus", ["Ann"])
    for left in (16, 8):
        forum.wait(8)
        forum.restart(hours_off=16)
        assert hours_left(forum, code) == left


@pytest.mark.on_both_databases
def test_time_is_given_back_after_a_crash_and_after_the_machine_has_slept(forum, monkeypatch):
    code, _ = forum.open_thread("millionaire-bonus", ["Ann"])
    forum.wait(4)
    with monkeypatch.context() as crash:
        crash.setattr(deadlines, "mark_served", lambda db, now: None)
        forum.restart(hours_off=100)
    assert hours_left(forum, code) == 20

    live, _, _ = forum.start("millionaire-bonus", deadline_seconds=HOUR)
    forum.clock.slept = 50 * HOUR
    forum.wait(0.5)
    assert (hours_left(forum, code), forum.view(live)["deadline"]["left"]) == (19.5, HOUR / 2)


def test_time_is_given_back_to_a_room_that_someone_loads_ahead_of_the_scheduler(forum, monkeypatch):
    code, _ = forum.open_thread("millionaire-bonus", ["Ann"])
    forum.wait(4)
    asking, read, visited = forum.view(code)["asking"], forum.studio.database.read, []
    forum.wait(1)
    assert not forum.studio.registry.loaded

    async def after_a_visitor(query, *arguments):
        if query is deadlines.by_room:
            visited.append(await forum.studio.rooms.view(code))
        return await read(query, *arguments)

    monkeypatch.setattr(forum.studio.database, "read", after_a_visitor)
    forum.clock.slept = 50 * HOUR
    forum.wait(0.5)
    assert visited
    assert (forum.view(code)["asking"], hours_left(forum, code)) == (asking, 18.5)


def test_a_pause_outlasts_a_restart_and_costs_no_time(forum):
    code, _ = forum.open_thread("millionaire-bonus", ["Ann"])
    forum.wait(4)
    forum.do(code, "pause")
    forum.wait(30)
    forum.restart(hours_off=30)
    forum.wait(30)
    forum.do(code, "resume")
    assert hours_left(forum, code) == 20
    assert "There is a new deadline." in forum.posts(code)[-1]


def test_a_reply_in_the_thread_is_not_late_because_the_host_is(forum):
    code, _ = forum.open_thread("millionaire-bonus", ["Ann"], links=False)
    asking = forum.view(code)["asking"]
    forum.wait(72)
    assert (forum.view(code)["asking"], hours_left(forum, code)) == (asking, -48)
    forum.do(code, "extend", prompt=asking["id"], seconds=HOUR)
    assert hours_left(forum, code) == 1
    assert forum.do(code, "time", prompt=asking["id"])["asking"] != asking


@pytest.mark.on_both_databases
def test_a_move_from_the_command_line_reaches_a_running_studio(forum, bigboard):
    code, tokens = forum.open_thread("millionaire-bonus", ["Ann"])
    before = forum.view(code)["seq"]
    assert bigboard("post", "move", code, "Ann", "4").status == 0
    assert forum.view(code)["seq"] > before
    assert forum.reply(code, tokens)["seq"] > before


@pytest.mark.on_both_databases
def test_a_link_lasts_the_season_until_it_is_revoked(forum):
    def follow(token):
        return forum.http.get("/api/link", headers=bearer(token))

    def next_episode(code, *names):
        for seat in forum.room(code).roster.cast.people:
            forum.do(code, f"seats/{seat}/hands", to="bot")
        forum.wait(1)
        code = forum.do(code, "sequel")["code"]
        for name in names:
            forum.do(code, "people", name=name)
        forum.do(code, "start")
        return code

    first, tokens = forum.open_thread("high-rollers", ["Ann", "Bo"], rules={"retire_after": 1})
    second = next_episode(first, "Cy", "Bo")
    assert [forum.view(second, tokens[1])["you"][key] for key in ("name", "seat")] == ["Ann", None]
    forum.restart()
    third = next_episode(second, "Ann")
    assert follow(tokens[1]).json() == {"code": third}
    you = forum.view(third, tokens[1])
    assert you["prompt"]["text"] == "Your answers to these 8 questions"

    forum.do(third, f"seats/{you['you']['seat']}/link", "DELETE")
    refused = [follow(tokens[1]), *(forum.get(f"/{code}", tokens[1]) for code in (first, second, third))]
    assert ([answer.status_code for answer in refused], follow(tokens[2]).status_code) == ([401] * 4, 200)


def test_a_stranger_cannot_take_the_name_of_someone_with_a_link(forum):
    code, _ = forum.open_thread("lucky-number", ["Ann"])
    forum.do(code, "seats/1/hands", to="bot")
    assert forum.post(f"/{forum.do(code, 'sequel')['code']}/seats", name="ann").status_code == 422


def test_the_news_is_what_has_happened_since_your_last_move(forum):
    code, tokens = forum.open_thread("millionaire-bonus", ["Ann"])
    assert "Every dollar sign doubles" in forum.get(f"/{code}/news", tokens[1]).text
    seq = forum.reply(code, tokens)["seq"]
    lately = forum.get(f"/{code}/news", tokens[1]).json()["news"]
    assert ([block["kind"] for block in lately], forum.get(f"/{code}/news?since={seq}").json()) == (
        ["speech"],
        {"news": []},
    )


def test_a_season_under_way_starts_from_what_the_host_types_in(forum):
    standing = {"night": 4, "boards_won": 2, "hit_me": "$7,000", "lucky_7": 41_000}
    code, _ = forum.open_thread(
        "gambit-hour", FOUR[:3], season="Ours", champion="Old Hand", standing=standing, played=30
    )
    story = "".join(forum.posts(code))
    assert all(
        fact in story
        for fact in ("Ours, episode 31", "night 4", "Hit Me $7,000", "Lucky 7 $41,000", "Any 21 $2,500")
    )
    assert [forum.view(code)["seats"][0][key] for key in ("name", "champion", "played_by")] == [
        "Old Hand",
        True,
        "host",
    ]
    for seat in range(1, 5):
        forum.do(code, f"seats/{seat}/hands", to="bot")
    assert forum.view(forum.do(code, "sequel")["code"])["season"]["episode"] == 32
    again = forum.post("", KEY, show="gambit-hour", season="ours", champion="Usurper")
    assert (again.status_code, "already on record" in again.text) == (422, True)


def test_orders_given_during_a_pause_do_not_lose_its_time(forum):
    code, _ = forum.open_thread("high-rollers", ["Ann", "Bo"])
    forum.do(code, "pause")
    forum.wait(72)
    forum.do(code, "seats/1/orders", orders={"pass-at": 50})
    assert (forum.do(code, "resume")["waiting_for"], hours_left(forum, code)) == ([1, 2], 24)


def test_with_links_and_the_thread_mixed_time_is_given_back_and_the_host_calls_it(forum):
    code, _ = forum.open_thread("high-rollers", ["Ann", "Bo"])
    forum.do(code, "seats/1/link", "DELETE")
    forum.restart(hours_off=72)
    assert hours_left(forum, code) == 24
    forum.wait(30)
    assert forum.do(code, "seats/1/moves", prompt=forum.view(code)["asking"]["id"], reply="1. A")[
        "waiting_for"
    ] == [2]
    forum.do(code, "seats/2/link")
    assert hours_left(forum, code) == 24


def test_a_link_is_given_from_the_latest_episode(forum):
    code, _ = forum.open_thread("lucky-number", ["Ann"])
    forum.do(code, "seats/1/hands", to="bot")
    sequel = forum.do(code, "sequel")["code"]
    assert sequel in forum.post(f"/{code}/seats/1/link", KEY).json()["detail"]


def test_an_untimed_room_waits_and_one_that_goes_live_starts_its_clock_afresh(forum):
    untimed, _ = forum.open_thread("high-rollers", ["Ann", "Bo"], untimed=True)
    timed, _ = forum.open_thread("high-rollers", ["Ann", "Bo"], deadline_seconds=100 * HOUR)
    forum.wait(50)
    assert (len(forum.posts(untimed)), forum.do(timed, "pace", pace="brisk")["deadline"]["left"]) == (2, 20)
