"""Pages keep what was typed and chosen, and give away no more than they must."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.screens import LAPTOP, press
from tests.browser.test_editor import SHEET, drop_sheet
from tests.kit.forked_server import ForkedServer
from tests.kit.history import QUICK
from tests.kit.server import KEY, bearer, eventually


def room_on(stage, server):
    stage.wait_for_url("**/stage?room=*")
    return server.view(stage.url.partition("room=")[2].partition("#")[0])


def test_links_after_resuming_hold_the_rooms_token_and_an_address_that_others_can_reach(data_folder, screens):
    with ForkedServer(data_folder, "--public-url", "https://games.example.org/") as server:
        code, _ = server.open_room()
        page = screens.open(f"{server.url}/#key={KEY}", LAPTOP)
        page.get_by_role("link", name=code).click()
        expect(page.locator(".address")).to_contain_text("games.example.org")
        press(page, "Menu")
        links = [page.get_by_label("Anyone with this link").input_value()]
        page.evaluate(f"localStorage['bigboard.host.{code}'] = '{KEY}'")
        page.goto(f"{server.url}/console?room={code}")
        expect(page.get_by_label("Or this link")).to_have_value(
            f"https://games.example.org/phone?room={code}"
        )
        press(page, "Settings")
        links.append(page.get_by_label("For this console, on").input_value())
        expect(page.locator("dialog qr-code path")).to_have_count(1)
        for link in links:
            address, _, token = link.partition("#host=")
            assert address.startswith("https://games.example.org/")
            assert server.view(code, token)["host"]
            assert server.http.get("/api/backup", headers=bearer(token)).status_code == 401
            assert not any(token in url for url in screens.requests)


def test_the_home_page_keeps_its_choices_through_another_show_and_house_rules(server, screens):
    page = screens.open(f"{server.url}/packs#key={KEY}", LAPTOP)
    drop_sheet(page, SHEET, "Ours.csv")
    press(page, "Import 2")
    page.get_by_role("link", name="Play", exact=True).click()
    page.get_by_text("Host and stream").click()
    page.get_by_label("Hide the room's code").check()
    page.get_by_label("A stream's delay").fill("7")
    page.get_by_role("button", name="Gambit Hour").first.click()
    page.get_by_label("Season's name").fill("Autumn")
    server.http.patch("/api/pack?name=Ours", json={"name": "Renamed"}, headers=bearer(KEY)).raise_for_status()
    page.get_by_text("House rules:").click()
    page.get_by_role("link", name="Change the amounts").click()
    page.get_by_label("Currency").fill("£")
    press(page, "Save and play")
    expect(page.get_by_text("Packs:")).to_contain_text("Renamed")
    press(page, "Host a party")
    view = room_on(page, server)
    assert (view["show"], view["currency"], view["season"]["name"]) == ("gambit-hour", "£", "Autumn")
    assert (view["options"]["hide_code"], view["options"]["delay_seconds"]) == (True, 7)


def test_house_rules_keep_a_draft_and_ask_before_replacing_and_a_deleted_preset_is_not_named(server, screens):
    presets = "/api/shows/instant-millionaire/presets"
    server.http.post(presets, json={"name": "Our rules", "rules": {"strikes": 1}}, headers=bearer(KEY))
    page = screens.open(f"{server.url}/rules?show=instant-millionaire#key={KEY}", LAPTOP)
    page.get_by_label("Currency").fill("£")
    press(page, "High Rollers")
    expect(page.get_by_label("Games to win")).to_be_visible()
    page.reload()
    expect(page.get_by_label("Currency")).to_have_value("£")
    press(page, "Save and play")
    press(page, "Replace")
    expect(page.get_by_text("House rules:")).to_contain_text("Our rules")
    server.http.delete(f"{presets}?name=Our rules", headers=bearer(KEY)).raise_for_status()
    press(page, "Host a party")
    expect(page.get_by_role("alert")).to_contain_text("have been deleted")
    expect(page.get_by_text("House rules:")).to_contain_text("the rule book")
    assert server.get("", KEY).json()["rooms"] == []


@pytest.mark.parametrize("leave", ["Escape", "Close", "Back"])
def test_a_half_written_entry_is_thrown_away_only_when_its_author_agrees(server, screens, leave):
    page, answers = screens.open(f"{server.url}/packs#key={KEY}", LAPTOP), [True, False]
    page.on("dialog", lambda question: question.accept() if answers.pop() else question.dismiss())
    drop_sheet(page, SHEET)
    press(page, "Import 2")
    press(page, "Write an entry")
    page.get_by_label("Right answer").fill("Half done")
    ways = {
        "Escape": lambda: page.keyboard.press("Escape"),
        "Close": lambda: press(page, "Close"),
        "Back": lambda: page.evaluate("history.back()"),
    }
    ways[leave]()
    eventually(lambda: page.wait_for_timeout(20) or len(answers) == 1)
    expect(page.get_by_label("Right answer")).to_have_value("Half done")
    ways[leave]()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_season_that_is_being_played_can_be_resumed_or_abandoned(server, screens):
    code, *_ = server.start(untimed=True, **QUICK)
    page = screens.open(f"{server.url}/?show=high-rollers#key={KEY}", LAPTOP)
    page.get_by_label("Season's name").fill(QUICK["season"])
    press(page, "Host a party")
    assert code in page.get_by_role("link", name="Resume it").get_attribute("href")
    press(page, "Abandon it, and start a new one")
    assert room_on(page, server)["season"]["name"] == QUICK["season"]
    assert server.get(f"/{code}").status_code == 404


def test_a_code_of_digits_gets_a_message(server, screens):
    page = screens.open(server.url, PHONE)
    page.get_by_label("Enter the code").fill("1234")
    press(page, "Join")
    expect(page.get_by_role("alert")).to_contain_text("only letters")
    page.goto(f"{server.url}/phone?room=1234")
    expect(page.get_by_role("alert")).to_contain_text("no room with that code")


def test_the_end_of_a_show_leads_to_its_check_and_to_the_next_episode_on_every_page(server, screens):
    code, host = server.open_room("semi-final")
    server.post(f"/{code}/start", host)
    console = screens.open(f"{server.url}/console?room={code}#host={host}", {"width": 1280, "height": 800})
    press(console, "Was it fair?")
    expect(console.get_by_role("dialog")).to_contain_text(server.view(code)["fingerprint"])
    assert console.get_by_role("link", name="Check the draws").get_attribute("href") == f"check?room={code}"
    press(console, "Close")
    again, panel = (
        console.get_by_role("button", name="Play the next episode"),
        console.locator(".host-panel").bounding_box(),
    )
    assert (box := again.bounding_box())["x"] + box["width"] <= panel["x"] + panel["width"]
    again.click()
    sequel = eventually(lambda: server.view(code)["sequel"])
    expect(screens.open(f"{server.url}/overlay?room={code}").locator(".code")).to_contain_text(sequel)


def test_the_plus_key_judges_a_spoken_answer_to_a_typed_question(server, screens):
    booking = {"edition": "1974-faces", "hosting": "judge", "typing_seconds": 600, "untimed": True}
    code, host, _ = server.start("high-rollers", ["Ann", "Bo"], **booking)
    console = screens.open(f"{server.url}/console?room={code}#host={host}", LAPTOP)
    while (view := server.view(code))["asking"] is None or view["asking"]["kind"] != "text":
        if asking := view["asking"]:
            reply = asking["options"][0]["id"]
            server.post(
                f"/{code}/seats/{view['waiting_for'][0]}/moves", host, prompt=asking["id"], reply=reply
            )
    expect(console.get_by_label("Your reply")).to_be_visible()
    console.keyboard.press("+")
    expect(console.locator(".moves li").first).to_contain_text("aloud, judged right")
