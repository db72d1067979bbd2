import re

from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.screens import LAPTOP, press, scrolls_sideways
from tests.kit.server import KEY


def test_a_forum_host_gets_from_nothing_to_the_first_posts_and_a_contestant_replies_by_link(server, screens):
    api = screens.open(f"{server.url}/#key={KEY}", LAPTOP)
    api.context.grant_permissions(["clipboard-read"])
    api.get_by_role("button", name="The Big Gambit Hour Blackjack").click()
    api.get_by_text("By post", exact=True).click()
    api.get_by_text("Joining a season under way?").click()
    api.get_by_label("The champion, if there is one").fill("Old Hand")
    api.get_by_label("Hit Me jackpot").fill("7000")
    api.get_by_label("Hours for each move").fill("48")
    press(api, "Host by post")
    expect(api.locator("pre")).to_contain_text("You have 2 days for each move")
    for name in ("Ann", "[b]Bo"):
        press(api, "Add a contestant")
        api.keyboard.type(f"{name}\n")
        expect(api.locator(".people-list")).to_contain_text(name)
    press(api, "Start the show")
    press(api, "Start")
    expect(api.locator("pre")).to_contain_text("Hit Me $7,000")
    api.get_by_text("Markdown").click()
    expect(api.locator("pre")).to_contain_text("## Top Card")
    press(api, "Copy the post")
    assert api.evaluate("navigator.clipboard.readText()") == api.locator("pre").text_content()
    picture = server.http.get("/" + api.get_by_role("link", name="Save the picture").get_attribute("href"))
    assert (picture.content[:4], scrolls_sideways(api)) == (b"\x89PNG", False)

    api.locator(".people-list button", has_text="Ann").click()
    press(api, "New private link")
    link = api.get_by_label("Or send them this link").input_value()
    api.keyboard.press("Escape")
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

    expect(api.locator(".controls h2")).to_contain_text("[b]Bo Your 30 buzz codes")
    press(api, "Pick for me")
    press(api, "Send")
    expect(api.locator(".posts h2")).to_have_text("Post 3 of 3")
    expect(ann.locator(".story")).to_contain_text("final")
    ann.reload()
    expect(ann.locator(".story")).to_have_text("Nothing new.")

    api.locator(".people-list button", has_text="Ann").click()
    press(api, "Revoke their link")
    expect(ann.locator(".interruption")).to_be_visible()
    assert screens.errors == []
