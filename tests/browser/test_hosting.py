"""A host makes the show their own."""

import io

from PIL import Image
from playwright.sync_api import expect

from bigboard.engine.audit import audit
from tests.browser.chromium import PHONE
from tests.browser.screens import LAPTOP, press, scrolls_sideways, tap
from tests.browser.test_editor import drop_sheet
from tests.kit.server import KEY, eventually

SUMS = "Times tables\n\nQuestion;Answer;Wrong 1;Wrong 2\n" + "".join(
    f"What is 7 times {n}?;{7 * n if n != 5 else ''};{7 * n + 1};{7 * n - 1}\n" for n in range(2, 14)
)


def test_a_teacher_imports_a_sheet_sets_the_rules_and_hosts_a_match_from_the_console(server, screens):
    laptop = screens.open(f"{server.url}/packs#key={KEY}", LAPTOP)
    drop_sheet(laptop, SUMS, "Sums.csv")
    press(laptop, "Fix row 7")
    laptop.get_by_label("Right answer").fill("35")
    press(laptop, "Save")
    press(laptop, "Import 12")
    expect(laptop.locator("button .asked")).to_have_count(12)

    laptop.get_by_role("link", name="House rules").click()
    press(laptop, "High Rollers")
    laptop.get_by_label("Games to win").fill("9")
    expect(laptop.get_by_role("status")).to_contain_text("at most 5")
    expect(laptop.get_by_role("button", name="Save and play")).to_be_disabled()
    laptop.get_by_label("Games to win").fill("1")
    laptop.get_by_text("÷ 100", exact=True).click()
    laptop.get_by_label("Currency").fill("£")
    assert not scrolls_sideways(laptop)
    press(laptop, "Save and play")

    laptop.get_by_text("Packs:").click()
    press(laptop, "Sums")
    expect(laptop.locator(".supplies li").first).to_contain_text("12, for up to 30")
    laptop.get_by_text("Host and stream").click()
    laptop.get_by_text("I host", exact=True).click()
    laptop.get_by_text("Instant", exact=True).click()
    assert not scrolls_sideways(laptop)
    press(laptop, "Host a party")
    with laptop.context.expect_page() as opened:
        laptop.get_by_role("link", name="Host's console").click()
    console, code = opened.value, laptop.locator(".code b").inner_text()
    console.on("pageerror", lambda error: screens.errors.append(str(error)))
    phone = screens.phone(server.url, code, "Ann")
    press(console, "Add a player with no phone")
    console.get_by_label("Their name").fill("Gran")
    press(console, "Seat them")
    press(console, "Start the show")

    def until(locator):
        eventually(lambda: locator.count() or console.keyboard.press("ArrowRight"))

    until(console.locator(".buzzer", has_text="Gran"))
    expect(console.locator(".script")).to_contain_text("What is 7 times")
    expect(console.locator(".answer")).to_be_visible()
    assert not scrolls_sideways(console)
    console.keyboard.press("a")
    console.get_by_role("button", name="Wrong").click()
    expect(phone.locator(".controls h2")).to_contain_text("Roll, or pass")
    press(console, "Overrule")
    expect(laptop.locator(".host-line")).to_contain_text("Overruled!")
    until(console.locator(".controls h2", has_text="Gran"))
    expect(console.locator(".controls h2")).to_have_text("Gran Roll, or pass the dice?")

    screens.taps_may_be_late = True  # the phone and the console race

    def host_a_moment():
        if not (tap(phone) or tap(console)):
            console.keyboard.press("ArrowRight")
        return laptop.locator(".standings").count()

    eventually(host_a_moment, seconds=200)
    log = server.get(f"/{code}/log").json()
    cards = (event.get("elements", {}).get("question") for event in log["events"])
    assert {card["text"][:15] for card in cards if card} == {"What is 7 times"}
    assert [event["game"] for event in log["events"] if "game" in event] == [
        "high-rollers-game",
        "big-numbers",
    ]
    assert max(server.view(code)["winnings"].values()) < 400
    expect(laptop.locator(".standings")).to_contain_text("£")
    assert audit(log).fault is None
    assert screens.errors == []


def test_two_tabs_keep_their_roles_and_a_host_who_joins_loses_the_answers(server, screens):
    """Fault 9."""
    code, host = server.open_room("high-rollers", hosting="judge", buzz_seconds=300, untimed=True)
    server.join(code, "Bo")
    console = screens.open(f"{server.url}/console?room={code}#host={host}", PHONE)
    tab = console.context.new_page()
    tab.goto(f"{server.url}/phone?room={code}")
    tab.get_by_label("What should the host call you?").fill("Ann")
    press(tab, "Join")
    expect(console.locator(".people-list")).to_contain_text("Ann")
    press(console, "Start the show")
    for page in (console, tab):
        page.reload()
    expect(tab.locator(".me")).to_contain_text("Ann")
    expect(tab.locator(".buzzer")).to_have_count(1)
    expect(console.locator(".host-actions")).to_contain_text("Buzzers are open")
    assert (console.locator(".answer").count(), scrolls_sideways(console)) == (0, False)


def test_the_stage_takes_the_moves_of_a_player_with_no_phone(server, screens):
    code, host = server.open_room("lucky-number")
    stage = screens.open(f"{server.url}/stage?room={code}#host={host}", LAPTOP)
    press(stage, "Add a player with no phone")
    stage.keyboard.type("Gran\n")
    expect(stage.locator(".guests")).to_contain_text("No phone")
    press(stage, "Start the show")
    expect(stage.locator(".controls h2")).to_have_text("Gran Call your lucky number, for the car")
    stage.keyboard.press("4")
    stage.get_by_role("button", name="Roll").click()
    expect(stage.locator(".standings")).to_contain_text("Gran")
    assert screens.errors == []


def test_the_overlay_is_transparent_and_the_code_can_be_hidden(server, screens):
    screens.painted = True
    code, host, _ = server.start("crazy-eights", untimed=True)
    pages = [screens.open(f"{server.url}/{page}?room={code}", LAPTOP) for page in ("overlay", "stage")]
    expect(pages[0].locator(".scores")).to_contain_text("Ann")
    expect(pages[0].locator(".code")).to_contain_text(code)
    clear = Image.open(io.BytesIO(pages[0].screenshot(omit_background=True))).getchannel("A").histogram()[0]
    assert clear > 0.3 * LAPTOP["width"] * LAPTOP["height"]
    server.post(f"/{code}/options", host, hide_code=True)
    for page in pages:
        expect(page.locator("body")).not_to_contain_text(code)
        assert code not in page.title()
