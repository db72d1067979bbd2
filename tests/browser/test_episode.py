"""Whole episodes, as people would play them."""

from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.keyboard import join, play_by_keyboard
from tests.browser.screens import LAPTOP, tap
from tests.kit.server import KEY, eventually

NAMES = ["Ann", "<img src=x>", "李明"]


def test_a_party_plays_a_whole_episode_by_keyboard_and_goes_on_to_the_next(server, screens):
    stage = screens.open(f"{server.url}/#key={KEY}", LAPTOP)
    stage.get_by_role("button", name="Instant Millionaire No questions").press("Enter")
    stage.get_by_role("radio", name="Instant", exact=True).press("Space")
    stage.get_by_role("button", name="Host a party").press("Enter")
    code = stage.locator(".code b").inner_text()
    assert "#" not in stage.url, "no secret is left on the television's address bar"
    phones = [join(screens, server.url, code, name) for name in NAMES]
    expect(stage.locator(".guests li")).to_have_text(NAMES)

    moves = play_by_keyboard(server, code, stage, phones)

    # A game can end before its third contestant has had control, so not every phone need have moved.
    events = server.get(f"/{code}/log").json()["events"]
    podiums = (
        one for event in events for one in event.get("elements", {}).get("podiums", {}).get("podiums", [])
    )
    had_control = {podium["seat"] for podium in podiums if podium["status"] == "turn"}
    assert [count > 0 for count in moves] == [seat in had_control for seat in (1, 2, 3)]

    winnings = server.view(code)["winnings"]
    winner = [*winnings.values()][events[-1]["result"]["winner"] - 1]
    expect(stage.locator(".steps bb-money").first).to_have_text(f"${winner:,}")
    for name, phone in zip(NAMES, phones, strict=True):
        expect(phone.locator(".me bb-money")).to_have_text(f"${winnings[name]:,}")
    assert all(len(mix) == 32 for mix in events[0]["mix"])

    stage.keyboard.press("Enter")
    expect(stage.locator(".guests li")).to_have_count(3)
    assert stage.locator(".code b").inner_text() != code
    assert screens.errors == []
    assert [url for url in screens.requests if not url.startswith(server.url)] == []


def test_alone_by_keyboard_and_resumed_on_another_device(server, screens):
    laptop = screens.open(f"{server.url}/#key={KEY}")
    laptop.get_by_role("button", name="Instant Millionaire No questions").click()
    laptop.get_by_text("The Bonus Game").click()
    laptop.get_by_text("Instant", exact=True).click()
    laptop.get_by_role("button", name="Play alone").click()
    expect(laptop.locator(".controls")).to_contain_text("Pick a letter")
    laptop.keyboard.press("?")
    expect(laptop.get_by_role("dialog")).to_contain_text("IM-35")
    laptop.keyboard.press("Escape")
    expect(laptop.get_by_role("dialog")).to_have_count(0)
    laptop.keyboard.press("7")
    expect(laptop.locator('.box[data-key="7"]')).to_have_attribute("data-open", "")
    laptop.close()

    tablet = screens.open(f"{server.url}/#key={KEY}", PHONE)
    tablet.get_by_role("link", name="The Bonus Game").click()
    expect(tablet.locator(".controls")).to_contain_text("Go on, or stop?")
    tablet.keyboard.press("s")
    expect(tablet.locator(".standings")).to_contain_text("Player")
    tablet.keyboard.press("Enter")
    expect(tablet.locator(".controls")).to_contain_text("Pick a letter")
    assert screens.errors == []


def test_a_late_guest_types_the_code_and_calls_an_outcome(server, screens):
    code, _, (ann,) = server.start("millionaire-bonus", untimed=True)
    guest = screens.open(server.url, PHONE)
    guest.get_by_label("Enter the code").fill(code.lower())
    guest.keyboard.press("Enter")
    guest.get_by_label("What should the host call you?").fill("ann")
    guest.keyboard.press("Enter")
    expect(guest.get_by_role("alert")).to_contain_text("already called")
    guest.get_by_label("What should the host call you?").fill("Bo")
    guest.keyboard.press("Enter")
    guest.get_by_role("button", name="Dollar sign").click()
    expect(guest.get_by_role("button", name="Dollar sign")).to_have_attribute("aria-pressed", "true")

    scene = server.move(code, ann, server.view(code, ann)["prompt"]).json()["scene"]
    expect(guest.locator(".me")).to_contain_text("13 pts" if scene["cue"] == "success" else "0 pts")


def test_the_stage_plays_a_sound_and_speaks_each_line_until_it_is_muted(server, screens):
    code, host, (ann,) = server.start("millionaire-bonus", untimed=True)
    listen = """
        window.heard = []; window.notes = 0;
        window.SpeechSynthesisUtterance = class extends EventTarget {
            constructor(text) { super(); this.text = text; }
        };
        speechSynthesis.getVoices = () => [{lang: "en-US"}, {lang: "en-GB", localService: true}];
        speechSynthesis.speak = ({text, voice}) => heard.push([text, voice.lang]);
        OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => notes++;"""
    stage = screens.open(
        f"{server.url}/stage?room={code}#host={host}", prepare=lambda page: page.add_init_script(listen)
    )
    stage.locator(".logo").click()
    server.post(f"/{code}/pace", host, pace="brisk")
    server.move(code, ann, server.view(code, ann)["prompt"])
    eventually(lambda: stage.evaluate("heard.length"))
    server.post(f"/{code}/pause", host)
    expect(stage.locator(".interruption")).to_be_visible()
    assert stage.evaluate("heard.at(-1)[1]") == "en-GB", "only a voice that stays on this machine"
    assert stage.evaluate("notes") > 0

    stage.keyboard.press("m")
    so_far = stage.evaluate("[heard.length, notes]")
    server.post(f"/{code}/pace", host, pace="instant")
    stage.get_by_role("button", name="Resume").click()
    expect(stage.locator(".interruption")).to_have_count(0)
    server.finish(code, [ann])
    expect(stage.locator(".standings")).to_be_visible()
    assert stage.evaluate("[heard.length, notes]") == so_far


def test_two_tabs_of_one_browser_are_two_people(server, screens):
    code, host = server.open_room("quick-pick", rules={"gallery_size": 8})
    first = screens.phone(server.url, code, "Ann")
    second = first.context.new_page()
    second.goto(first.url)
    expect(second.get_by_role("button", name="Carry on as Ann")).to_be_visible()
    second.get_by_label("Or join as someone else").fill("Bo")
    second.keyboard.press("Enter")
    expect(second.locator(".me")).to_contain_text("Bo")
    server.post(f"/{code}/start", host)
    first.reload()
    expect(first.locator(".me")).to_contain_text("Ann")
    assert eventually(lambda: tap(first) or tap(second))
