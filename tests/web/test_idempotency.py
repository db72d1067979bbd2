"""A request that is repeated under its Idempotency-Key changes nothing more, and gets its first answer."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from bigboard.studio.model.receipts import KEPT_SECONDS
from tests.kit.app_client import app_client
from tests.kit.history import listed
from tests.kit.server import KEY, bearer, first_reply, refused


def send(api, path, token, key="one tap", **body):
    return api.http.post(f"/api{path}", json=body, headers=bearer(token) | {"Idempotency-Key": key})


def tip(api, code, host, key="one tap", amount=100):
    return send(api, f"/rooms/{code}/corrections", host, key, seat=1, amount=amount)


def test_a_command_counts_once_for_each_key(api):
    code, host, _ = api.start("millionaire-bonus")
    paid = [tip(api, code, host, key).json()["winnings"]["Ann"] for key in "aabab"]
    assert paid == [100, 100, 200, 200, 200]


def test_a_repeated_move_is_not_told_that_its_prompt_is_over(api):
    code, _, (ann,) = api.start("millionaire-bonus")
    prompt = api.view(code, ann)["prompt"]
    move = {"prompt": prompt["id"], "reply": first_reply(prompt)}
    first, again = (send(api, f"/rooms/{code}/moves", ann, **move).raise_for_status() for _ in "12")
    assert first.json() == again.json()
    refused(send(api, f"/rooms/{code}/moves", ann, "another tap", **move), 409, "is over")


def test_a_refusal_stands_though_the_request_would_now_be_taken(api):
    code, host = api.open_room("millionaire-bonus")
    api.join(code, "Ann")
    refused(tip(api, code, host), 409, "while the show is playing")
    api.post(f"/{code}/start", host).raise_for_status()
    refused(tip(api, code, host), 409, "refused the first time")


def test_a_key_cannot_be_used_for_another_request(api):
    code, host, _ = api.start("millionaire-bonus")
    tip(api, code, host).raise_for_status()
    refused(tip(api, code, host, amount=5), 422, "different request")


def test_one_senders_key_is_nothing_to_another(api):
    code, host, _ = api.start("millionaire-bonus")
    tip(api, code, host).raise_for_status()
    assert tip(api, code, KEY).json()["winnings"] == {"Ann": 200}


@pytest.mark.on_both_databases
def test_opening_and_joining_at_once_on_two_servers_make_one_room_and_one_person(database):
    with app_client(database) as one, app_client(database) as other, ThreadPoolExecutor() as at_once:

        def four_times(path, token, **body):
            answers = at_once.map(lambda api: send(api, path, token, **body), [one, other] * 2)
            first, *rest = [answer.raise_for_status().json() for answer in answers]
            assert rest == [first] * 3
            return first

        code = four_times("/rooms", KEY, show="high-rollers")["code"]
        eve = four_times(f"/rooms/{code}/seats", None, name="Eve")
        assert (listed(one), [seat["name"] for seat in one.view(code)["seats"]]) == ([code], ["Eve"])
        assert other.view(code, eve["token"])["you"]["name"] == "Eve"


def test_a_change_to_the_data_folder_is_made_once(api):
    first, again = (send(api, "/packs", KEY, name="Ours").raise_for_status().json() for _ in "12")
    assert first == again
    refused(send(api, "/packs", KEY, "another tap", name="Ours"), 422)


def test_a_key_outlasts_a_restart_and_is_forgotten_after_a_week(database):
    with app_client(database) as api:
        code, host, _ = api.start("millionaire-bonus", untimed=True)
        tip(api, code, host).raise_for_status()
    with app_client(database) as api:
        assert tip(api, code, host).json()["winnings"] == {"Ann": 100}
        api.studio.clock.time += KEPT_SECONDS + 1
        api.wait(700)
        assert tip(api, code, host).json()["winnings"] == {"Ann": 200}
