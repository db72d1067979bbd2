import pytest
from playwright.sync_api import expect

from tests.browser.screens import play_to_the_curtain
from tests.kit.server import KEY, eventually


@pytest.mark.parametrize("edition", ["1974", "1974-faces", "1978", "1987"])
def test_two_phones_play_a_match_and_the_big_numbers(server, screens, edition):
    code, host = server.open_room(
        "high-rollers", edition=edition, untimed=True, buzz_seconds=30, answer_seconds=30
    )
    stage = screens.open(f"{server.url}/stage?room={code}#host={host}", {"width": 1280, "height": 720})
    phones = [screens.phone(server.url, code, name) for name in ("Ann", "Bo")]
    stage.get_by_role("button", name="Start the show").click()
    assert all(play_to_the_curtain(stage, phones))
    games = [event["game"] for event in server.get(f"/{code}/log").json()["events"] if "game" in event]
    assert (games.count("high-rollers-game") >= 2, games[-1]) == (True, "big-numbers")

    stage.get_by_role("button", name="Play the next episode").click()
    expect(stage.locator(".guests small")).to_have_text(["Champion"])
    assert screens.errors == []
    assert [url for url in screens.requests if not url.startswith(server.url)] == []


def test_two_people_at_one_screen_have_a_buzzer_key_each(server, screens):
    laptop = screens.open(f"{server.url}/#key={KEY}")
    laptop.get_by_role("button", name="High Rollers Buzz in").click()
    laptop.get_by_text("Instant", exact=True).click()
    laptop.get_by_label("Your name").fill("Ann, Bo")
    laptop.get_by_role("button", name="Play alone").click()
    expect(laptop.locator(".buzzer b")).to_have_text(["Ann", "Bo"])
    laptop.keyboard.press("l")
    expect(laptop.locator(".controls h2")).to_have_text("Bo Your answer?")
    assert screens.errors == []


def test_a_question_appears_as_it_is_read(server, screens):
    code, _, _ = server.start("high-rollers-game", "AB", pace="brisk", buzz_seconds=0.1, edition="1978")
    stage = screens.open(f"{server.url}/stage?room={code}")
    shown = (
        "[...document.querySelectorAll('.question :is(span, li)')].map((n) => +getComputedStyle(n).opacity)"
    )
    assert eventually(
        lambda: (words := stage.evaluate(shown)) and words[0] == 1 and words[-1] == 0, seconds=60
    )
