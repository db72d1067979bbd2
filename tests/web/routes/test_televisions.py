"""Pairing a television."""

from bigboard.studio.store import pairings
from tests.kit.server import refused

SECRET = "a television's own secret"


def ask(api, secret=SECRET):
    return api.http.post("/api/pairings", json={"secret": secret}).raise_for_status().json()


def test_only_the_television_that_showed_the_number_becomes_the_stage(api):
    code, host = api.open_room()
    digits, other = ask(api)["pairing"], ask(api, "another television's secret")
    assert ask(api) == {"pairing": digits, "code": None, "host_token": None}

    api.post(f"/{code}/television", host, pairing=f"{digits[:3]} {digits[3:]}").raise_for_status()

    assert ask(api)["code"] == code
    assert ask(api, "another television's secret") == other
    api.post(f"/{code}/start", ask(api)["host_token"]).raise_for_status()
    refused(api.post("", ask(api)["host_token"], show="high-rollers"), 401)


def test_a_number_that_no_television_shows_is_refused(api):
    (code, host), (second, its_host) = api.open_room(), api.open_room()
    digits = ask(api)["pairing"]
    refused(api.post(f"/{code}/television", host, pairing=digits + "1"), 422, "Open /tv")
    api.post(f"/{code}/television", host, pairing=digits).raise_for_status()
    refused(api.post(f"/{second}/television", its_host, pairing=digits), 422, "Open /tv")


def test_a_number_runs_out_and_the_television_gets_another(api):
    digits = ask(api)["pairing"]
    api.wait(pairings.LASTS_SECONDS + 1)
    code, host = api.open_room()
    refused(api.post(f"/{code}/television", host, pairing=digits), 422)
    assert ask(api)["pairing"] != digits


def test_strangers_cannot_fill_the_table(api, monkeypatch):
    monkeypatch.setattr(pairings, "MOST_WAITING", 3)
    code, host = api.open_room()
    numbers = []
    for count in range(5):
        numbers.append(ask(api, f"{SECRET} {count}")["pairing"])
        api.wait(1)
    statuses = [api.post(f"/{code}/television", host, pairing=one).status_code for one in numbers]
    assert statuses == [422, 422, 200, 200, 200]
