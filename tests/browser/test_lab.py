"""A host asks what their changes would do."""

from playwright.sync_api import expect

from tests.browser.axe import axe_faults
from tests.browser.chromium import PHONE
from tests.browser.screens import press, scrolls_sideways
from tests.kit.server import KEY


def test_unsaved_rules_are_compared_with_the_rule_book_read_and_downloaded(server, screens):
    screens.painted = True
    form = screens.open(f"{server.url}/rules?show=instant-millionaire#key={KEY}", PHONE)
    form.get_by_label("Strikes", exact=True).fill("1")
    with form.context.expect_page() as opened:
        press(form, "Compare with the rule book")
    page = opened.value
    page.on("pageerror", lambda error: screens.errors.append(str(error)))
    page.on("console", lambda note: note.type == "error" and screens.errors.append(note.text))
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(form.get_by_label("Strikes", exact=True)).to_have_value("1")

    for choice in ("Lucky Dice", "Casual", "Quick"):
        page.get_by_text(choice, exact=True).click()
    press(page, "Work out the odds")
    report = page.frame_locator("iframe")
    expect(report.locator(".rules").first).to_contain_text("Your changes", timeout=200_000)
    expect(report.get_by_role("img", name="Seat 1")).to_be_visible()
    assert (axe_faults(page), scrolls_sideways(page)) == ([], False)
    with page.expect_download() as saved:
        page.get_by_role("link", name="Download").click()
    assert saved.value.suggested_filename == "lucky-dice-odds.html"

    page.goto(saved.value.url)
    assert (axe_faults(page), scrolls_sideways(page)) == ([], False)
    assert screens.errors == []
