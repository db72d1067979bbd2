"""The history page and the replay, in Chromium."""

import zipfile

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from bigboard.studio.model.seasons import Season
from tests.browser.chromium import PHONE, SMALL_TELEVISION, TELEVISION
from tests.kit.forked_server import ForkedServer
from tests.kit.history import listed, store_records
from tests.kit.rehearsal import Rehearsal
from tests.kit.server import KEY

MARKUP = "<b>Ann</b>"
TOO_SMALL = """() => [...document.querySelectorAll('a, button, .chips label, input:not([type=radio])')]
    .filter((one) => one.checkVisibility() && !one.closest('.set'))
    .filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 48).map((one) => one.outerHTML)"""


def rehearsed(code, show, people, **booking):
    rehearsal = Rehearsal(show, people, pace="instant", **booking)
    rehearsal.finish()
    rehearsal.room.record.code = code
    return rehearsal.room.record


def in_a_season():
    faces = rehearsed("FCS", "high-rollers", [MARKUP, "Bo"], edition="1974-faces", rules={"games_to_win": 1})
    faces.setup = replace(faces.setup, season=Season("Fridays", "high-rollers", "1974-faces").start())
    return faces


@pytest.fixture
def studio(data_folder):
    """Twelve short episodes, and then the first of a season."""
    short = [rehearsed(f"BB{letter}", "millionaire-bonus", ["Cy"]) for letter in "BCDFGHJKLMNP"]
    store_records(data_folder, [*short, in_a_season()])
    with ForkedServer(data_folder) as server:
        yield server


def faults(page, screens):
    found = [*screens.errors]
    for size in (TELEVISION, SMALL_TELEVISION, PHONE):
        page.set_viewport_size(size)
        expect(page.locator(".frame" if size is PHONE else ".handset")).to_have_count(0)
        found += page.evaluate(TOO_SMALL)
        found += [f"too wide for {size}"] * page.evaluate("document.body.scrollWidth > innerWidth")
    return found


def test_a_replay_plays_by_itself_and_by_keyboard(studio, screens):
    replay = studio.get("/FCS/replay").json()
    lines = [frame["scene"]["line"] for frame in replay["frames"]]
    page = screens.open(f"{studio.url}/replay?room=FCS", SMALL_TELEVISION, lambda page: page.clock.install())
    timeline, caption = page.get_by_label("Timeline"), page.locator(".host-line")
    expect(timeline).to_be_visible()
    page.clock.run_for(400)
    page.keyboard.press("Space")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    page.keyboard.press("[")
    page.keyboard.press("ArrowRight")
    expect(caption).to_have_text(lines[1])
    for key in ("s", "s", "Space"):
        page.clock.run_for(400)  # a button whose label has just changed ignores its key for a moment
        page.keyboard.press(key)
    page.clock.run_for(round(replay["frames"][1]["seconds"] / 2 * 1000) + 1)
    expect(timeline).to_have_value("2")

    pieces = [str(frame["scene"]).count("'piece'") for frame in replay["frames"]]
    at = next(number for number, count in enumerate(pieces) if 0 < count < 9)
    timeline.fill(str(at))
    expect(page.locator("img.piece")).to_have_count(pieces[at])
    expect(page.locator("img.piece").first).to_have_js_property("naturalWidth", 300)
    page.clock.resume()

    page.get_by_role("button", name="Games").click()
    page.get_by_role("button", name="Tonight's winnings").click()
    expect(page.locator(".standings")).to_contain_text(MARKUP)
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    assert faults(page, screens) == []


def test_browsing_saving_and_deleting(studio, screens):
    page = screens.open(f"{studio.url}/history#key={KEY}", SMALL_TELEVISION)
    cards = page.locator(".episode")

    def press(name):
        page.get_by_role("button", name=name).press("Enter")

    expect(cards).to_have_count(12)
    expect(cards.first).to_contain_text(MARKUP)
    assert faults(page, screens) == []
    with page.expect_download() as saved:
        press("Download a backup")
    assert "studio.db" in zipfile.ZipFile(saved.value.path()).namelist()

    press("Older")
    press("Results The Bonus Game, room BBB")
    with page.expect_download() as saved:
        press("Payments as CSV")
    assert saved.value.path().read_bytes() == studio.get("/BBB/payments.csv").content
    press("Delete the episode")
    page.keyboard.press("Enter")  # which is on "Keep it"
    assert listed(studio, search="BBB") == ["BBB"]
    for name in ("Results The Bonus Game, room BBB", "Delete the episode", "Delete it"):
        press(name)
    expect(page.locator(".pager")).to_have_text("1–12 of 12")

    page.get_by_label("The name to erase").fill("cy")
    page.keyboard.press("Enter")
    press("Erase it")
    page.get_by_role("searchbox").fill("mystery")
    expect(cards).to_have_count(11)

    page.get_by_role("radio", name="Seasons").press("Space")
    expect(page.locator(".season-card .leaderboard")).to_contain_text(MARKUP)
    assert faults(page, screens) == []
    press("Episodes of Fridays")
    expect(cards).to_have_count(1)
    expect(page.get_by_role("radio", name="Episodes")).to_be_checked()
    page.get_by_role("radio", name="Seasons").press("Space")
    press("Delete Fridays")
    press("Delete it all")
    expect(page.get_by_role("heading", name="No seasons yet")).to_be_visible()
    assert screens.errors == []
