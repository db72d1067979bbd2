import re

from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.screens import LAPTOP, press, scrolls_sideways
from tests.kit.server import KEY


def test_a_forum_host_gets_from_nothing_to_the_first_posts_and_a_contestant_replies_by_link(server, screens):
    host = screens.open(f"{server.url}/#key={KEY}", LAPTOP)
    host.context.grant_permissions(["clipboard-read"])
    host.get_by_role("button", name="The Big Gambit Hour Blackjack").click()
    host.get_by_text("By post", exact=True).click()
    host.get_by_text("Joining a season under way?").click()
    host.get_by_label("The champion, if there is one").fill("Old Hand")
    host.get_by_label("Hit Me jackpot").fill("7000")
    host.get_by_label("Hours for each move").fill("48")
    press(host, "Host by post")
    expect(host.locator("pre")).to_contain_text("You have 2 days for each move")
    for name in ("Ann", "[b]Bo"):
        press(host, "Add a contestant")
        host.keyboard.type(f"{name}\n")
        expect(host.locator(".people-list")).to_contain_text(name)
    press(host, "Start the show")
    press(host, "Start")
    expect(host.locator("pre")).to_contain_text("Hit Me $7,000")
    host.get_by_text("Markdown").click()
    expect(host.locator("pre")).to_contain_text("## Top Card")
    press(host, "Copy the post")
    assert host.evaluate("navigator.clipboard.readText()") == host.locator("pre").text_content()
    picture = server.http.get("/" + host.get_by_role("link", name="Save the picture").get_attribute("href"))
    assert (picture.content[:4], scrolls_sideways(host)) == (b"\x89PNG", False)

    host.locator(".people-list button", has_text="Ann").click()
    press(host, "New private link")
    link = host.get_by_label("Or send them this link").input_value()
    host.keyboard.press("Escape")
    ann = screens.browser.new_context(viewport=PHONE, timezone_id="Asia/Tokyo", locale="en-GB").new_page()
    ann.goto(link)
    expect(ann.locator(".story")).to_contain_text("Hit Me $7,000")
    expect(ann.locator(".deadline-bar")).to_contain_text(re.compile("Reply by .*(GMT\\+9|JST)"))
    ann.get_by_placeholder("Paste them here").fill("\n".join(f"{n}. {3 * n}" for n in range(1, 29)))
    expect(ann.get_by_role("status")).to_contain_text("28 of 30")
    assert not scrolls_sideways(ann)
    press(ann, "Send")
    press(ann, "Standing orders")
    ann.get_by_role("checkbox", name="Freeze at").check()
    press(ann, "Save")
    expect(ann.locator(".deadline-bar")).to_contain_text("Standing orders (1)")

    expect(host.locator(".controls h2")).to_contain_text("[b]Bo Your 30 buzz codes")
    press(host, "Pick for me")
    press(host, "Send")
    expect(host.locator(".posts h2")).to_have_text("Post 3 of 3")
    expect(ann.locator(".story")).to_contain_text("final")
    ann.reload()
    expect(ann.locator(".story")).to_have_text("Nothing new.")

    host.locator(".people-list button", has_text="Ann").click()
    press(host, "Revoke their link")
    expect(ann.locator(".interruption")).to_be_visible()
    assert screens.errors == []
