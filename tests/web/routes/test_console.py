"""The console's routes."""

from bigboard.engine.audit import audit
from tests.kit.server import KEY, bearer, refused


def at_console(api, code, token):
    return api.view(f"{code}?console=true", token)


def test_a_role_comes_from_the_token_that_is_shown(api):
    """Fault 9."""
    code, host, (ann, _) = api.start("high-rollers", ("Ann", "Bo"), hosting="judge")
    assert at_console(api, code, host)["console"]["answer"]
    assert not any("console" in view for view in (at_console(api, code, ann), api.view(code, host)))
    for token, expected in ((host, True), (ann, False), (None, False)):
        with api.http.websocket_connect(f"/api/rooms/{code}/live") as socket:
            socket.send_json({"token": token, "console": True})
            assert ("console" in socket.receive_json()) is expected


def test_a_host_who_joins_with_the_key_is_known_to_be_playing(api):
    """Fault 9."""
    code, host = api.open_room("high-rollers", hosting="judge")
    api.post(f"/{code}/seats", "a stale token", name="Ann").raise_for_status()
    assert api.view(code)["options"]["sees_answers"]
    api.post(f"/{code}/seats", KEY, name="Host").raise_for_status()
    api.post(f"/{code}/start", host)
    assert at_console(api, code, host)["console"]["answer"] is None
    assert api.post(f"/{code}/options", host, sees_answers=True).status_code == 403


def test_a_game_is_hosted_and_put_right_over_http(api):
    code, host = api.open_room("high-rollers-game", hosting="judge", untimed=True)
    ann = api.join(code, "Ann")

    def do(route, **body):
        return api.post(f"/{code}/{route}?console=true", host, **body).raise_for_status().json()

    assert do("people", name="Gran") == {"seat": 2}
    view = do("another-question", question=do("start")["console"]["question"])
    do("seats/1/moves", prompt=view["asking"]["id"], reply="buzz")
    api.wait(1)
    view = do("seats/1/moves", prompt=api.view(code)["asking"]["id"], reply=False)
    assert view["waiting_for"] == [2]
    api.post(f"/{code}/appeal", ann).raise_for_status()
    view = do("appeal/decision", right=True)
    assert view["waiting_for"] == [1]
    view = do("overrule", verdict=view["console"]["verdicts"][0]["id"], right=False)
    view = do("time", prompt=view["asking"]["id"])
    assert do("undo", entry=view["console"]["moves"][0]["entry"])["waiting_for"] == [2]
    do("people/2/name", name="Granny")
    assert do("corrections", seat=2, amount=-5)["winnings"] == {"Ann": 0, "Granny": -5}

    api.http.delete(f"/api/rooms/{code}/people/1", headers=bearer(host)).raise_for_status()
    assert api.get(f"/{code}", ann).status_code == 401
    assert do("seats/2/hands", to="bot")["status"] == "finished"
    assert audit(api.get(f"/{code}/log").json()).fault is None


def test_the_next_episode_keeps_the_host_s_options(api):
    code, host, _ = api.start("lucky-number", ())
    api.post(f"/{code}/options", host, hide_code=True, delay_seconds=9).raise_for_status()
    options = api.view(api.post(f"/{code}/sequel", host).json()["code"])["options"]
    assert options == {
        "hosting": "automatic",
        "sees_answers": False,
        "hide_code": True,
        "delay_seconds": 9,
        "coach": False,
        "locked": False,
        "approves_names": False,
        "reactions": True,
        "teams": False,
        "holds_answers": False,
        "makes_up_names": False,
    }


def test_a_field_is_refused_by_the_name_that_the_page_gives_it(api):
    code, host = api.open_room()
    refused(
        api.post(f"/{code}/options", host, delay_seconds=999),
        422,
        "The stream's delay, in seconds, should be at most 300.",
    )
    refused(
        api.post(f"/{code}/corrections", host, seat=1, amount=1.5),
        422,
        "The amount should be a whole number.",
    )
