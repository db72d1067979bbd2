"""A person is known by their device and their pass, and never by the name that they type."""

import pytest

from tests.kit.history import QUICK, ask, erase, listed
from tests.kit.server import KEY, bearer, refused

WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


def join(api, code, name, **papers):
    return api.post(f"/{code}/seats", name=name, **{"device": f"phone of {name}"} | papers)


def token(api, code, name, **papers):
    return join(api, code, name, **papers).raise_for_status().json()["token"]


def remove(api, code, number):
    api.http.delete(f"/api/rooms/{code}/people/{number}", headers=bearer(KEY)).raise_for_status()


def play_for_everyone(api, code):
    """The host enters every move, and judges every answer right."""
    while (view := api.view(code))["status"] != "finished":
        people = [one for one in view["waiting_for"] if not api.room(code).roster.is_bot(one)]
        if people:
            reply = view["asking"]["options"][0]["id"]
            api.post(f"/{code}/seats/{people[0]}/moves", KEY, prompt=view["asking"]["id"], reply=reply)
        api.wait(1)


def sequel(api, code):
    play_for_everyone(api, code)
    return api.post(f"/{code}/sequel", KEY).raise_for_status().json()["code"]


@pytest.fixture
def reign(api):
    """The lobby of a second episode, with its champion's name, token and pass from the first."""
    code, host = api.open_room(**QUICK)
    tokens = {name: token(api, code, name) for name in ("Ann", "Bo")}
    api.post(f"/{code}/start", host)
    view = api.view(code := sequel(api, code), KEY)
    return code, (name := view["seats"][0]["name"]), tokens[name], view["season"]["pass"]


def test_joining_again_from_the_same_device_is_the_same_person(api):
    code, _ = api.open_room()
    assert join(api, code, "Eve").json() == join(api, code, "eve ", device="phone of Eve").json()
    refused(join(api, code, "Eve", device="another"), 422, "already called Eve")
    assert [seat["name"] for seat in api.view(code)["seats"]] == ["Eve"]


def test_a_seat_that_has_moved_is_not_taken_back_by_its_old_device(api):
    code, host = api.open_room()
    old = token(api, code, "Eve")
    api.post(f"/{code}/seats/1/token", host).raise_for_status()
    refused(join(api, code, "Eve"), 422, "already called Eve")
    assert api.get(f"/{code}", old).status_code == 401


def test_a_stranger_who_types_a_name_gets_neither_its_place_nor_keeps_it(api):
    code, host = api.open_room("high-rollers-game", pace="instant")
    for name in ("Ann", "Bo"):
        token(api, code, name)
    api.post(f"/{code}/start", host)
    code = sequel(api, code)
    stranger = token(api, code, "Ann", device="another")
    tokens = [token(api, code, name) for name in ("Bo", "Ann")]
    seen = [api.view(code, one)["you"] for one in (stranger, *tokens)]
    assert [(you["name"], you["seat"]) for you in seen] == [("Ann 2", None), ("Bo", 2), ("Ann", 1)]

    erase(api, "ann").raise_for_status()
    for record in (api.room(code).record, api.stored(code)):
        assert [one.name for one in record.people] == ["Mystery Guest 1", "Bo", "Mystery Guest 1-2"]


def test_history_finds_nobody_in_an_episode_that_they_have_not_come_to(api):
    first, host = api.open_room("high-rollers-game", pace="instant")
    token(api, first, "Ann")
    api.post(f"/{first}/start", host)
    sequel(api, first)
    assert listed(api, search="Ann") == [first]


def test_a_champion_needs_their_device_their_last_token_or_their_pass(api, reign):
    code, name, last, _ = reign
    refused(join(api, code, name, device="another"), 403, "Enter the champion's pass")
    refused(join(api, code, name, device="another", champions_pass="WRONG"), 403, "not the champion's pass")
    assert join(api, code, name, device="another", last_token=last).json()["seat"] == 1


@pytest.mark.parametrize("device", ["the same", "another"])
def test_a_champions_older_tab_never_takes_the_seat_from_the_one_in_use(api, reign, device):
    code, name, last, champions_pass = reign
    in_use = token(
        api, code, name, champions_pass=champions_pass, **{"device": "laptop"} if device == "another" else {}
    )
    join(api, code, name, last_token=last)
    assert api.view(code, in_use)["you"]["seat"] == 1


def test_a_champion_who_is_removed_in_the_lobby_makes_way_for_a_guest(api, reign):
    code, name, *_ = reign
    tokens = [token(api, code, one) for one in (name, "Cy", "Di")]
    remove(api, code, 1)
    assert [(seat["name"], seat["champion"]) for seat in api.view(code)["seats"]] == [
        ("Cy", False),
        ("Di", False),
    ]
    api.post(f"/{code}/start", KEY).raise_for_status()
    assert api.view(sequel(api, code))["seats"][0]["name"] in ("Cy", "Di")
    assert api.get(f"/{code}", tokens[0]).status_code == 401


def test_a_removed_champion_cannot_come_back_as_their_bot(api, reign):
    code, name, last, champions_pass = reign
    token(api, code, name)
    api.post(f"/{code}/start", KEY)
    remove(api, code, 1)
    api.post(f"/{code}/options", KEY, locked=True)
    bot = api.view(code)["seats"][0]
    assert bot["bot"]
    papers = {"device": f"phone of {name}", "champions_pass": champions_pass, "last_token": last}
    refused(join(api, code, bot["name"], **papers), 403, "locked")


@pytest.mark.parametrize("pace", ["instant", "post"])
def test_the_bot_in_a_removed_winners_seat_holds_no_title(api, pace):
    code, host = api.open_room(**QUICK, pace=pace)
    for name in ("Ann", "Bo"):
        token(api, code, name)
    api.post(f"/{code}/start", host)
    for number in (1, 2):
        remove(api, code, number)
    assert api.view(sequel(api, code))["seats"] == []
    assert ask(api, "GET", "seasons").json()["seasons"][0]["champion"] is None


def test_a_champion_with_no_phone_is_played_by_the_host_until_a_phone_has_the_pass(api):
    code, host = api.open_room(**QUICK)
    for name in ("Gran", "Gramps"):
        api.post(f"/{code}/people", host, name=name).raise_for_status()
    api.post(f"/{code}/start", host)
    api.post(f"/{(code := sequel(api, code))}/start", host)
    api.wait(300)
    view = api.view(code, host)
    champion = view["seats"][0]
    assert (champion["played_by"], champion["away"], view["status"]) == ("host", False, "playing")
    token(api, code, champion["name"], champions_pass=view["season"]["pass"])
    assert api.view(code)["seats"][0]["played_by"] == "phone"


def test_a_flag_is_one_letter_of_a_name_and_other_invisible_letters_are_refused(api):
    code, _ = api.open_room(**QUICK | {"season": f"Cymru {WALES}"})
    assert join(api, code, name := f"Gwenllian Prydderch{WALES}").json()["name"] == name
    refused(join(api, code, "Gwen\U000e0067"), 422, "invisible")
