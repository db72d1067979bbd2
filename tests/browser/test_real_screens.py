"""A television with only a remote, a phone on plain HTTP, and a browser that is too old."""

from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.screens import LAPTOP, press
from tests.kit.server import eventually

AN_IPHONE_ON_PLAIN_HTTP = """
    Object.defineProperty(window, "isSecureContext", {value: false});
    delete Navigator.prototype.vibrate;
    window.notes = 0;
    OscillatorNode.prototype.start = () => notes++;
    OscillatorNode.prototype.stop = () => {};
    const play = HTMLMediaElement.prototype.play;
    HTMLMediaElement.prototype.play = function () { return play.call((window.film = this)); };"""


def running(script):
    return lambda page: page.add_init_script(script)


def test_a_television_is_paired_and_run_with_arrows_and_ok(server, screens):
    code, host = server.open_room("millionaire-bonus", untimed=True)
    server.join(code, "Ann")
    television = screens.open(f"{server.url}/tv", LAPTOP)
    expect(television.locator("main")).to_contain_text("Use a television")
    laptop = screens.open(f"{server.url}/stage?room={code}#host={host}", LAPTOP)
    press(laptop, "Use a television")
    laptop.get_by_label("enter its number").fill(television.get_by_role("status").inner_text())
    press(laptop, "Make it the stage")

    expect(television.locator(".guests")).to_have_text("Ann")
    assert "#" not in television.url
    television.keyboard.press("ArrowDown")
    expect(television.get_by_role("button", name="Start the show")).to_be_focused()
    television.keyboard.press("Enter")
    expect(television.locator(".boxes")).to_be_visible()
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "Enter"):
        television.keyboard.press(key)
    eventually(lambda: server.view(code)["paused"])
    assert screens.errors == []


def test_a_phone_stays_awake_rings_for_its_turn_and_is_called_by_name(server, screens):
    code, host = server.open_room("millionaire-bonus", deadline_seconds=10)
    stage = screens.open(f"{server.url}/stage?room={code}#host={host}", LAPTOP)
    phone = screens.phone(server.url, code, "Ann", running(AN_IPHONE_ON_PLAIN_HTTP))
    eventually(lambda: phone.evaluate("film.currentTime > 0"))
    assert phone.evaluate("[film.muted, film.loop, film.videoWidth, notes]") == [False, False, 16, 0]

    server.post(f"/{code}/start", host)
    expect(phone.locator(".handset[data-turn]")).to_be_visible()
    assert phone.title().startswith("Your turn!")
    first_ring = phone.evaluate("notes")
    assert first_ring > 0

    expect(stage.get_by_role("alert").filter(has_text="look at your phone")).to_contain_text("Ann")
    assert not server.view(code)["seats"][0]["away"]
    eventually(lambda: phone.evaluate("notes") == 2 * first_ring)


def test_a_slow_stage_drops_its_costliest_effects(server, screens):
    code, _, _ = server.start("crazy-eights", people=(), pace="brisk")
    ten_frames_a_second = "window.requestAnimationFrame = (draw) => setTimeout(draw, 100)"
    stage = screens.open(f"{server.url}/stage?room={code}", LAPTOP, running(ten_frames_a_second))
    expect(stage.locator(".logo")).not_to_have_css("filter", "none")
    expect(stage.locator(".logo")).to_have_css("filter", "none")


def test_a_browser_that_is_too_old_is_told_what_to_do(server, screens):
    code, _ = server.open_room()
    phone = screens.open(f"{server.url}/phone?room={code}", PHONE, running("delete Object.hasOwn"))
    expect(phone.locator("#too-old")).to_contain_text("Safari 15.4")
