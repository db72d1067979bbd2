import io

import pytest
from PIL import Image

from bigboard.studio.model.tokens import new_code
from bigboard.studio.store import seasons as stored_seasons
from tests.kit.history import QUICK, ask
from tests.kit.server import KEY, refused

pytestmark = pytest.mark.on_both_databases


def play(api, code, tokens, until=lambda view: view["status"] == "finished"):
    while not until(view := api.view(code)):
        asked = [(token, prompt) for token in tokens if (prompt := api.view(code, token)["prompt"])]
        if asked:
            api.move(code, *asked[0]).raise_for_status()
        else:
            api.wait(1)
    return view


@pytest.fixture
def first_night(api):
    code, host, tokens = api.start(people=("Ann", "Bo", "Cy"), **QUICK)
    play(api, code, tokens)
    views = [api.view(code, token) for token in tokens]
    (champion,) = (view for view in views if view["season"]["pass"])
    assert api.view(code)["season"]["pass"] is None
    return code, host, champion["you"]["name"], champion["season"]["pass"]


def test_the_champion_reclaims_the_seat_from_any_device_and_the_queue_moves_up(api, first_night):
    code, host, champion, champions_pass = first_night
    loser = ({"Ann", "Bo"} - {champion}).pop()
    sequel = api.post(f"/{code}/sequel", host).json()["code"]
    assert api.view(sequel, host)["season"] == {
        "name": "Friday nights",
        "episode": 2,
        "pass": champions_pass,
    }
    api.join(sequel, loser)
    api.join(sequel, "Cy")
    assert [seat["name"] for seat in api.view(sequel)["seats"]] == [champion, "Cy"]
    assert api.view(sequel)["audience"]["next_up"] == [loser]

    api.post(f"/{sequel}/start", host)
    assert api.view(sequel)["seats"][0]["away"], "a bot holds the seat"
    refused(api.post(f"/{sequel}/seats", name=champion, champions_pass="GUESS"), 403, "pass")
    back = api.post(f"/{sequel}/seats", name=champion.lower(), champions_pass=champions_pass.lower()).json()
    assert (back["seat"], api.view(sequel, back["token"])["you"]["away"]) == (1, False)


def test_standings_and_records(api, first_night):
    code, _, champion, _ = first_night
    winnings = api.view(code)["winnings"]
    (season,) = api.http.get("/api/seasons", headers={"Authorization": f"Bearer {KEY}"}).json()["seasons"]
    assert (season["name"], season["played"], season["champion"]) == ("Friday nights", 1, champion)
    assert season["standings"][0] == {
        "name": champion,
        "episodes": 1,
        "wins": 1,
        "winnings": winnings[champion],
    }
    assert season["records"]["longest_reign"] == {"name": champion, "wins": 1}
    refused(api.http.get("/api/seasons"), 401)


def test_a_season_is_played_in_one_room_at_a_time(api):
    waiting, host = api.open_room(**QUICK)
    playing, _, tokens = api.start(**QUICK)
    refused(api.post("", KEY, **QUICK | {"season": "friday NIGHTS"}), 409, playing)
    refused(api.post(f"/{waiting}/start", host), 409, playing)
    play(api, playing, tokens)
    refused(api.post(f"/{waiting}/start", host), 409, "another episode since")
    assert api.view(api.start(people=["Bo"], **QUICK)[0])["season"]["episode"] == 2


def test_an_abandoned_episode_makes_way_and_a_new_season_needs_a_new_name(api):
    ask(api, "DELETE", f"episodes/{api.start(**QUICK)[0]}").raise_for_status()
    code, _, tokens = api.start(**QUICK, new_season=True)
    play(api, code, tokens)
    refused(api.post("", KEY, **QUICK, new_season=True), 422, "already on record")


def test_stored_rooms_that_began_at_the_same_point_both_count(api, monkeypatch):
    monkeypatch.setattr(stored_seasons, "on_air", lambda *_: None)
    rooms = [api.start(people=[name], **QUICK) for name in ("Ann", "Bo")]
    for code, _, tokens in rooms:
        play(api, code, tokens)
    (season,) = ask(api, "GET", "seasons").json()["seasons"]
    assert season["played"] == 2
    assert {"Ann", "Bo"} <= {row["name"] for row in season["standings"]}


def test_a_season_keeps_to_its_show_and_edition(api, first_night):
    refused(api.post("", KEY, **QUICK, edition="1974"), 422, "a season of high-rollers 1987")
    refused(api.post("", KEY, show="semi-final", season="Friday nights"), 422, "not played in seasons")
    refused(api.post("", KEY, show="high-rollers", packs=["Spce"]), 422, "no pack 'Spce'")


def test_a_hosts_own_pack_is_used_and_they_are_warned_that_it_is_small(api, data_folder):
    (data_folder / "packs").mkdir(parents=True)
    (data_folder / "packs/mine.toml").write_text('[[true-false]]\ntext = "<b>Ice</b> floats."\nanswer = true')
    code, host, _ = api.start("high-rollers", packs=["MINE"])
    assert api.view(code)["scene"]["elements"]["question"]["text"] == "True or false? <b>Ice</b> floats."
    assert (len(api.view(code, host)["warnings"]), api.view(code)["warnings"]) == (1, [])


def test_a_covered_ninth_never_leaves_the_server(api):
    code, _, tokens = api.start("high-rollers-game", "AB", edition="1974-faces")

    def pieces(view):
        return [box["face"] for box in view["scene"]["elements"]["board"]["boxes"] if "face" in box]

    shown = pieces(play(api, code, tokens, until=pieces))
    fetched = [api.get(f"/{code}/pictures/{shown[0]['picture']}/{number}") for number in range(9)]
    assert [n for n, one in enumerate(fetched) if one.status_code == 200] == [
        piece["number"] for piece in shown
    ]
    assert Image.open(io.BytesIO(fetched[shown[0]["number"]].content)).size == (300, 300)
    face = api.stored(code).supplied[shown[0]["picture"]]
    sent = api.get(f"/{code}/log").text + api.get(f"/{code}", tokens[0]).text
    assert not any(secret in sent for secret in ("<svg", *face["clues"], f'answer":"{face["answer"]}'))


def test_the_studio_times_a_phones_lag_itself(api):
    """Fault 15."""
    code, _, (ann,) = api.start("big-numbers", untimed=True)
    lag = api.room(code).timer.lags[1]
    with api.http.websocket_connect(f"/api/rooms/{code}/live") as phone:
        phone.send_json({"token": ann, "lag": 9})
        phone.receive_json()
        for word, allowance in (("made up", 0), (None, 0.05)):
            phone.send_json({"ping": 0, "lag": 9})
            echo = phone.receive_json()["echo"]
            api.wait(0.1)
            phone.send_json({"echo": word or echo})
            phone.send_json({"ping": 0})
            phone.receive_json()
            assert lag.allowance == pytest.approx(allowance)


def test_a_team_shares_a_seat_from_their_own_phones(api):
    code, host = api.open_room("big-numbers")
    ann = api.join(code, "Ann")
    refused(api.post(f"/{code}/seats", name="Eve", invitation="guess"), 403, "invitation")
    bo = api.post(f"/{code}/seats", name="Bo", invitation=api.view(code, ann)["you"]["invitation"]).json()
    api.post(f"/{code}/start", host)
    prompt = api.view(code, bo["token"])["prompt"]
    assert (bo["seat"], api.view(code)["seats"][0]["team"]) == (1, ["Bo"])
    assert [api.move(code, token, prompt).status_code for token in (bo["token"], ann)] == [200, 409]


def test_a_made_up_name_never_continues_another_season(api, monkeypatch):
    first, _, tokens = api.start(**QUICK | {"season": None})
    taken = play(api, first, tokens)["season"]["name"]
    halves = taken.removeprefix("Season ").split("-")
    monkeypatch.setattr(
        "bigboard.studio.model.tokens.new_code", lambda *n: halves.pop(0) if halves else new_code(*n)
    )
    season = api.view(api.open_room("high-rollers")[0])["season"]
    assert (halves, season["name"] == taken, season["episode"]) == ([], False, 1)


def test_a_finished_episode_keeps_no_copy_of_the_seasons_used_questions(api):
    rules = {"rounds": ["night-high-rollers"], "rollers_questions": 2}
    for before in (0, 2, 4):
        code, _, tokens = api.start("game-night", season="Ours", rules=rules, untimed=True)
        assert len(api.stored(code).setup.season.used) == before
        api.finish(code, tokens)
        assert api.stored(code).setup.season.used == {}
