"""A host decides who may join."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.chromium import SMALL_PHONE
from tests.browser.screens import LAPTOP, press, scrolls_sideways

NO_STORAGE = 'Object.defineProperty(window, "localStorage", {get() { throw new Error("blocked"); }})'


def ask_to_join(phone, name):
    phone.get_by_label("What should the host call you?").fill(name)
    press(phone, "Join")


def test_a_host_approves_names_removes_a_pest_locks_the_room_and_sits_out_trouble(server, screens):
    code, host = server.open_room("millionaire-bonus", deadline_seconds=600)
    stage = screens.open(f"{server.url}/stage?room={code}#host={host}", LAPTOP)
    console = screens.open(f"{server.url}/console?room={code}#host={host}", LAPTOP)
    stage.get_by_role("switch", name="Approve names").click()
    expect(console.get_by_role("switch", name="Approve names")).to_be_checked()

    way_in = f"{server.url}/phone?room={code}"
    ann = screens.open(way_in, SMALL_PHONE, lambda page: page.add_init_script(NO_STORAGE))
    pest = screens.open(way_in, SMALL_PHONE)
    for phone, name in ((ann, "Ann"), (pest, "Pest")):
        ask_to_join(phone, name)
        expect(phone.get_by_role("heading", name="Waiting for the host")).to_be_visible()
    server.join(code, "Bo")
    server.join(code, "Rude")
    expect(stage.get_by_role("link", name="4 waiting")).to_be_visible()
    assert "Rude" not in stage.content()
    assert not any(map(scrolls_sideways, (console, ann)))

    press(console, "Let in: Ann")
    expect(ann.get_by_role("heading", name="You're in!")).to_be_visible()
    press(console, "Turn away: Rude")
    expect(console.get_by_role("heading", name="2 waiting")).to_be_visible()
    press(console, "Let everyone in")
    expect(stage.get_by_text("Next in the queue: Pest, Bo")).to_be_visible()

    press(console, "Audience and teams (2 watching)")
    press(console, "Pest")
    press(console, "Remove")
    console.get_by_text("For good", exact=True).click()
    press(console, "Remove")
    expect(pest.get_by_role("heading", name="You have been removed")).to_be_visible()

    console.get_by_role("switch", name="Lock the room").click()
    expect(stage.get_by_role("heading", name="This room is locked")).to_be_visible()
    pest.reload()
    expect(pest.get_by_role("heading", name="This room is locked")).to_be_visible()
    ask_to_join(pest, "Angel")
    expect(pest.get_by_role("alert")).to_contain_text("The host has removed you")
    expect(pest.get_by_label("Champion's pass")).to_have_count(0)
    assert not scrolls_sideways(stage)

    press(console, "Start the show")
    expect(ann.get_by_role("timer")).to_be_visible()
    with closing(sqlite3.connect(server.folder / "studio.db")) as another_program:
        another_program.execute("BEGIN IMMEDIATE")
        ann.locator(".box:enabled, .option:enabled").first.click()
        for page in (ann, stage, console):
            expect(page.get_by_role("alert").filter(has_text="locked the studio's database")).to_be_visible()
            expect(page.get_by_role("timer")).to_have_count(0)
    expect(ann.get_by_role("timer")).to_be_visible()
    for page in (ann, stage, console):
        expect(page.locator(".trouble")).to_have_count(0)
    assert [error for error in screens.errors if "Failed to load resource" not in error] == []
