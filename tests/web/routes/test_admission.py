"""Who may come in: the lock, approving names, and removal for good."""

import pytest
from fastapi.testclient import TestClient

from tests.kit.app_client import app_client
from tests.kit.server import KEY, Api, bearer

SCHOOL, ELSEWHERE = "192.0.2.7", "198.51.100.9"
UNSEEN = "Zebedee"
GAME = "high-rollers-game"


def knock(api, code, name, address=ELSEWHERE, **papers):
    http = TestClient(api.http.app, client=(address, 50000))
    http.portal = api.http.portal  # the studio lives on one event loop
    return Api(http).post(f"/{code}/seats", name=name, **papers)


def standing(api, code, name, address=ELSEWHERE, **papers):
    """What becomes of someone who tries to join."""
    answer = knock(api, code, name, address, **papers)
    if answer.status_code == 403:
        return "refused"
    return "waiting" if you(api, code, answer.raise_for_status().json()["token"])["waiting"] else "in"


def you(api, code, token):
    return api.view(code, token)["you"]


def adjust(api, code, host, **options):
    api.post(f"/{code}/options", host, **options).raise_for_status()


def waiting(api, code, host):
    return {
        one["name"]: one["number"] for one in api.view(f"{code}?console=true", host)["console"]["waiting"]
    }


def admit(api, code, host, name):
    api.post(f"/{code}/people/{waiting(api, code, host)[name]}/admit", host).raise_for_status()


def remove(api, code, host, number, **how):
    api.http.delete(f"/api/rooms/{code}/people/{number}", params=how, headers=bearer(host)).raise_for_status()


def sequel(api, code, host, tokens):
    api.finish(code, tokens)
    return api.post(f"/{code}/sequel", host).raise_for_status().json()["code"]


def test_a_locked_room_takes_nobody_new_but_the_host_and_their_guests(api):
    code, host = api.open_room()
    ann = api.join(code, "Ann")
    assert api.post(f"/{code}/options", ann, locked=True).status_code == 403
    adjust(api, code, host, locked=True)
    assert api.view(code)["options"]["locked"]
    assert "locked" in knock(api, code, "Bo").json()["detail"]
    assert standing(api, code, "Bo", invitation=you(api, code, ann)["invitation"]) == "refused"
    api.post(f"/{code}/people", host, name="Gran").raise_for_status()
    api.post(f"/{code}/seats", host, name="Host").raise_for_status()
    assert [seat["name"] for seat in api.view(code)["seats"]] == ["Ann", "Gran", "Host"]
    adjust(api, code, host, locked=False)
    assert standing(api, code, "Bo") == "in"


@pytest.mark.parametrize(("option", "stranger"), [("locked", "refused"), ("approves_names", "waiting")])
def test_people_from_the_last_episode_still_get_in(api, option, stranger):
    code, host, tokens = api.start()
    knock(api, code, "Watcher", device="own phone").raise_for_status()
    adjust(api, code, host, **{option: True})
    code = sequel(api, code, host, tokens)
    assert standing(api, code, "Watcher", device="another phone") == stranger
    assert standing(api, code, "Bo", device="own phone") == stranger
    assert standing(api, code, "Watcher", device="own phone") == "in"
    assert standing(api, code, "Ann", last_token=tokens[0]) == "in"


def test_the_seats_of_a_lobby_go_to_those_who_are_let_in_first(api):
    code, host = api.open_room(GAME)
    adjust(api, code, host, approves_names=True)
    tokens = {name: api.join(code, name) for name in ("Ann", "Bo", "Cy", "Di")}
    assert waiting(api, code, host) == {"Ann": 1, "Bo": 2, "Cy": 3, "Di": 4}
    assert api.view(code)["seats"] == []
    assert api.post(f"/{code}/people/1/admit", tokens["Ann"]).status_code == 403
    for name in ("Bo", "Cy", "Di"):
        admit(api, code, host, name)
    assert [you(api, code, token)["seat"] for token in tokens.values()] == [None, 2, 3, None]
    assert api.view(code)["audience"]["next_up"] == ["Di"]
    assert api.post(f"/{code}/people/2/admit", host).status_code == 409


def test_a_newcomer_to_the_audience_is_let_in_or_turned_away(api):
    code, host, _ = api.start()
    adjust(api, code, host, approves_names=True)
    bo, cy = api.join(code, "Bo"), knock(api, code, "Cy", device="cy").json()["token"]
    assert api.view(code)["audience"].items() >= {"size": 0, "waiting": 2}.items()
    admit(api, code, host, "Bo")
    remove(api, code, host, waiting(api, code, host)["Cy"])
    assert api.view(code)["audience"].items() >= {"size": 1, "waiting": 0, "next_up": ["Bo"]}.items()
    assert not you(api, code, bo)["waiting"]
    assert api.get(f"/{code}", cy).status_code == 401
    assert standing(api, code, "Cy", device="cy") == "waiting"


def test_a_teammate_cannot_move_until_they_are_let_in(api):
    code, host, (ann, _) = api.start(GAME, ("Ann", "Bo"))
    adjust(api, code, host, approves_names=True)
    mate = knock(api, code, "Cy", invitation=you(api, code, ann)["invitation"]).json()["token"]
    prompt = api.view(code, ann)["prompt"]
    assert api.view(code, mate)["prompt"] is None
    assert api.move(code, mate, prompt).status_code == 403
    assert api.view(code)["seats"][0]["team"] == []
    admit(api, code, host, "Cy")
    assert api.view(code)["seats"][0]["team"] == ["Cy"]
    assert api.move(code, mate, prompt).status_code == 200


def test_someone_who_is_waiting_cannot_call(api):
    code, host, (ann,) = api.start("millionaire-bonus")
    watcher = api.join(code, "Watcher")
    adjust(api, code, host, approves_names=True)
    newcomer = api.join(code, "Bo")
    while not (guesses := you(api, code, watcher)["guesses"]):
        api.move(code, ann, api.view(code, ann)["prompt"]).raise_for_status()
    assert you(api, code, newcomer)["asked"] is None
    assert api.post(f"/{code}/calls", newcomer, guess=guesses[0]["id"]).status_code == 409
    admit(api, code, host, "Bo")
    assert api.post(f"/{code}/calls", newcomer, guess=guesses[0]["id"]).status_code == 200


def test_someone_who_is_waiting_cannot_vote_or_learn_the_answer(api):
    code, host, (ann, _) = api.start(GAME, ("Ann", "Bo"))
    juror = api.join(code, "Juror")
    adjust(api, code, host, approves_names=True)
    newcomer = api.join(code, "Cy")
    api.move(code, ann, api.view(code, ann)["prompt"]).raise_for_status()
    api.wait(1)
    api.post(f"/{code}/seats/1/moves", host, prompt=api.view(code)["asking"]["id"], reply=False)
    api.post(f"/{code}/appeal", ann).raise_for_status()
    assert "The answer is" in you(api, code, juror)["asked"]
    assert you(api, code, newcomer)["asked"] is None
    assert api.post(f"/{code}/calls", newcomer, guess="right").status_code == 409
    assert api.post(f"/{code}/calls", juror, guess="right").status_code == 200


@pytest.mark.parametrize("pace", ["instant", "post"])
def test_a_waiting_name_is_in_nothing_but_the_console_and_their_own_view(api, pace):
    code, host = api.open_room("high-rollers", pace=pace, rules={"games_to_win": 1})
    ann = api.join(code, "Ann")
    adjust(api, code, host, approves_names=True)
    own, other = api.join(code, UNSEEN), api.join(code, "Bo")
    knock(api, code, f"{UNSEEN} Two", invitation=you(api, code, ann)["invitation"]).raise_for_status()

    def leaks(*more):
        room = f"/api/rooms/{code}"
        pages = [(room, token) for token in (None, ann, other, host)] + [(f"{room}?console=true", ann)]
        paths = [f"{room}/{part}" for part in ("log", "news?since=0", *more)]
        paths += [f"/api/{part}" for part in ("rooms", "episodes", "seasons", "results.csv")]
        pages += [(path, KEY) for path in paths]
        read = {page: api.http.get(page[0], headers=bearer(page[1])).raise_for_status() for page in pages}
        return [page for page, answer in read.items() if UNSEEN in answer.text]

    assert leaks("posts") == []
    api.post(f"/{code}/start", host).raise_for_status()
    assert leaks("posts") == []
    while api.view(code)["status"] != "finished":
        if prompt := api.view(code, ann)["prompt"]:
            api.post(f"/{code}/time", host, prompt=prompt["id"])
        api.wait(60)
    assert leaks("posts", "replay", "payments.csv", "review") == []
    assert UNSEEN in waiting(api, code, host)
    assert you(api, code, own)["name"] == UNSEEN
    code = api.post(f"/{code}/sequel", host).json()["code"]
    assert UNSEEN not in api.get(f"/{code}?console=true", host).text


def test_removal_for_good_bars_a_device_and_holds_its_neighbours_at_the_door(api):
    code, host = api.open_room()
    knock(api, code, "Pest", SCHOOL, device="pest")
    classmate = knock(api, code, "Ann", SCHOOL, device="ann").json()["token"]
    remove(api, code, host, 1, for_good=True)
    assert "removed" in knock(api, code, "Angel", SCHOOL, device="pest").json()["detail"]
    assert standing(api, code, "Angel", ELSEWHERE, device="pest") == "refused"
    assert standing(api, code, "Bo", SCHOOL, device="bo") == "waiting"
    assert standing(api, code, "Cy", SCHOOL) == "waiting"
    assert standing(api, code, "Di", ELSEWHERE, device="di") == "in"
    assert standing(api, code, "Ed", ELSEWHERE) == "in"
    assert you(api, code, classmate)["seat"] == 2


def test_a_plain_removal_bars_nobody(api):
    code, host = api.open_room()
    knock(api, code, "Ann", SCHOOL, device="ann")
    remove(api, code, host, 1)
    assert standing(api, code, "Ann", SCHOOL, device="ann") == "in"


def test_removal_for_good_lasts_through_a_restart_and_a_sequel(database):
    with app_client(database) as api:
        code, host = api.open_room()
        tokens = [
            knock(api, code, name, SCHOOL, device=name.lower()).json()["token"] for name in ("Ann", "Di")
        ]
        api.post(f"/{code}/start", host).raise_for_status()
        knock(api, code, "Pest", SCHOOL, device="pest")
        people = api.get(f"/{code}/people", host).json()["people"]
        remove(api, code, host, people[-1]["number"], for_good=True)
    with app_client(database) as api:
        assert standing(api, code, "Angel", device="pest") == "refused"
        assert standing(api, code, "Bo", SCHOOL, device="bo") == "waiting"
        code = sequel(api, code, host, tokens)
        assert standing(api, code, "Ann", device="pest") == "refused"
        assert standing(api, code, "Cy", SCHOOL, device="cy") == "waiting"
        assert standing(api, code, "Ann", SCHOOL, device="ann") == "in"
        assert standing(api, code, "Di", SCHOOL, device="a new one") == "waiting"
        assert standing(api, api.open_room()[0], "Pest", SCHOOL, device="pest") == "in"


def test_working_the_door_leaves_the_clock_alone(api):
    code, host, _ = api.start("millionaire-bonus")
    api.wait(20)
    adjust(api, code, host, locked=True, approves_names=True)
    assert api.view(code)["deadline"]["left"] == 10


def test_a_locked_sequel_expects_teammates_and_not_whoever_was_removed(api):
    code, host, tokens = api.start(people=["Ann", "Pest"])
    knock(
        api, code, "Mate", invitation=you(api, code, tokens[0])["invitation"], device="x"
    ).raise_for_status()
    remove(api, code, host, 2)
    stand_in = api.view(code)["seats"][1]["name"]
    adjust(api, code, host, locked=True)
    code = sequel(api, code, host, tokens[:1])
    assert [standing(api, code, name, device="x") for name in ("Mate", stand_in)] == ["in", "refused"]


def test_someone_who_is_waiting_cannot_skip_a_game(api):
    code, host, _ = api.start(people=(), pace="relaxed")
    adjust(api, code, host, approves_names=True)
    assert api.post(f"/{code}/skip", api.join(code, "Pest")).status_code == 403
