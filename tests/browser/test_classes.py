"""A lesson and its report, and a challenge and the daily deal, on real pages."""

import re

from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.screens import CHOICES, LAPTOP, play_to_the_curtain, press, scrolls_sideways, tap
from tests.kit.classes import ALL_IN_ORDER, PACK, play_through, store_a_pack
from tests.kit.server import KEY, eventually


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def test_a_teacher_asks_all_their_questions_and_holds_each_answer(server, screens):
    store_a_pack(2)
    stage = screens.open(f"{server.url}/?pack={PACK}#key={KEY}", LAPTOP)
    for label in (
        "For a class",
        "All, in order",
        "Hold each answer",
        "Make up names",
        "Hide the foot",
        "Instant",
    ):
        stage.locator(".setup-form").get_by_text(label).click()
    press(stage, "Host a party")
    stage.wait_for_url("**/stage*")
    phone = screens.open(stage.url.replace("stage", "phone"), PHONE)
    press(phone, "Join")
    expect(phone.locator(".me .name")).to_have_text(re.compile(r"^\w+ \w+$"))
    expect(stage.get_by_text("Episode 1", exact=True)).to_be_visible()
    press(stage, "Start the show")

    press(stage, "15 more seconds")
    eventually(lambda: server.view(stage.url[-6:])["deadline"]["seconds"] == 30)
    phone.locator(".option", has_text="3").click()
    go_on = stage.get_by_role("button", name="Go on")
    expect(stage.locator(".frame")).to_contain_text("Double it.")
    go_on.click()
    eventually(lambda: phone.get_by_role("textbox").count() or not [tap(phone, CHOICES)])
    expect(phone.locator(".set")).to_contain_text("What is 2 + 2?")
    phone.get_by_role("textbox").fill("4")
    phone.keyboard.press("Enter")
    go_on.click()
    play_to_the_curtain(stage, [phone])
    expect(stage.locator(".finisher")).to_have_count(2)
    expect(stage.locator(".steps")).to_contain_text("(bot)")
    press(stage, "Report")
    expect(stage.get_by_role("dialog").get_by_role("link", name="Open the report")).to_be_visible()

    follow(phone, "My answers")
    expect(phone.locator(".person li").first).to_contain_text("The answer: 2")
    expect(phone.get_by_role("button", name="Count as")).to_have_count(0)
    assert not scrolls_sideways(phone)
    assert screens.errors == []


def test_the_host_corrects_the_report_and_makes_a_pack_of_the_missed(server, screens):
    questions = store_a_pack(3)
    code, _, tokens = server.start("game-night", ("Ann", "<i>Bo", "Cy"), rules=ALL_IN_ORDER, packs=[PACK])
    play_through(server, code, tokens, questions, lambda token, _: token == tokens[0])
    page = screens.open(f"{server.url}/history#key={KEY}", LAPTOP)
    page.get_by_role("button", name="Results Game Night").click()
    follow(page, "Who knew what")
    expect(page.locator(".grid .score")).to_have_text(["0/3", "3/3", "0/3"])

    page.get_by_role("button", name="=1+1").first.click()
    press(page, "Count it as right")
    expect(page.locator(".grid .score")).to_have_text(["1/3", "3/3", "1/3"])
    press(page, "<i>Bo")
    press(page, "Count as wrong")
    expect(page.locator(".person h2")).to_contain_text("0 of 3 right")
    press(page, "Back")
    with page.expect_download() as saved:
        press(page, "CSV")
    assert len(saved.value.path().read_text().splitlines()) == 10
    press(page, "Make a pack of the most missed")
    follow(page, "Play it")
    expect(page.locator(".extras")).to_contain_text("Packs: Missed: Sums")
    assert screens.errors == []


def test_a_stranger_plays_a_challenge_stops_and_carries_on(server, screens):
    store_a_pack(3)
    host = screens.open(f"{server.url}/challenges#key={KEY}", LAPTOP)
    host.get_by_label("Its title").fill("Homework")
    for label in ("Packs:", PACK, "All, in order"):
        host.locator(".new-challenge").get_by_text(label).first.click()
    press(host, "Make the challenge")
    code = host.get_by_role("dialog").get_by_role("textbox").input_value().partition("code=")[2]
    press(host, "Close")

    phone = screens.open(link := f"{server.url}/challenge?code={code}", PHONE)
    phone.get_by_role("textbox").fill("Ann")
    phone.get_by_role("button", name="Play").dblclick()
    phone.wait_for_url("**/phone*")
    server.post(f"/{phone.url[-10:]}/pace", KEY, pace="instant")
    eventually(lambda: tap(phone))
    phone = phone.context.new_page()
    phone.goto(link)
    press(phone, "Carry on as Ann")
    phone.wait_for_url("**/phone*")
    play_to_the_curtain(phone, [phone])
    follow(phone, "See how you did")
    expect(phone.locator(".share")).to_contain_text(re.compile(r"Homework: \$[\d,]+\s.+ of 3 right"))
    expect(phone.locator(".leaderboard li")).to_have_count(1)
    assert not scrolls_sideways(phone)

    press(host, "Close now")
    press(host, "Close it now")
    expect(host.locator(".challenge")).to_contain_text("1 finished, of 1")
    follow(host, "Report")
    expect(host.locator(".grid tbody th").first).to_have_text("Ann")
    phone.reload()
    follow(phone, "Check my draws")
    expect(phone.locator("main")).to_contain_text("sound", ignore_case=True)
    assert screens.errors == []


def test_the_daily_deal_is_on_the_front_page_once_the_host_turns_it_on(server, screens):
    guest = screens.open(server.url, PHONE)
    expect(guest.locator(".guest")).to_be_visible()
    expect(guest.locator(".daily")).to_have_count(0)
    host = screens.open(f"{server.url}/challenges#key={KEY}", LAPTOP)
    host.locator("section.panel").get_by_text("Family").click()
    expect(host.locator(".challenge")).to_contain_text("The daily deal")
    guest.reload()
    follow(guest, "Play")
    expect(guest.get_by_role("heading", name="The daily deal")).to_be_visible()
    assert screens.errors == []
