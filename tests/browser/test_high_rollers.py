from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.keyboard import join, play_by_keyboard
from tests.browser.moments import Scenario, moments
from tests.browser.screens import LAPTOP
from tests.browser.stubbed_page import StubbedPage
from tests.kit.server import KEY


@pytest.mark.parametrize("edition", ["1974", "1974-faces", "1978", "1987"])
def test_two_phones_play_a_match_and_the_big_numbers_by_keyboard(server, screens, edition):
    code, host = server.open_room(
        "high-rollers", edition=edition, untimed=True, buzz_seconds=300, answer_seconds=300
    )
    stage = screens.open(f"{server.url}/stage?room={code}#host={host}", LAPTOP)
    phones = [join(screens, server.url, code, name) for name in ("Ann", "Bo")]
    assert all(play_by_keyboard(server, code, stage, phones))
    games = [event["game"] for event in server.get(f"/{code}/log").json()["events"] if "game" in event]
    assert (games.count("high-rollers-game") >= 2, games[-1]) == (True, "big-numbers")

    stage.keyboard.press("Enter")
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
    expect(laptop.locator(".controls h2")).to_have_text("Bo Your answer? A miss gives away the dice")
    assert screens.errors == []


def test_a_question_appears_as_it_is_read(server, browser):
    view = next(one.stage for one in moments(Scenario("hr", "high-rollers-game")) if "ask-buzz" in one.name)
    with closing(StubbedPage(browser, server.url, "stage", LAPTOP, reduced_motion="reduce")) as stage:
        stage.page.clock.install()
        stage.show(view | {"reading": {"seconds": 7200, "left": 3600}})
        words = stage.page.locator(".question :is(span, li)")
        expect(words.first).to_have_css("opacity", "1")
        expect(words.last).to_have_css("opacity", "0")
        stage.page.clock.fast_forward("01:00:00")
        expect(words.last).to_have_css("opacity", "1")
