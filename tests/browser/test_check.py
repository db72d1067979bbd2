"""The page that checks a log, held to the Python audit, and the page that shows a deadline."""

import gzip
import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from bigboard.engine.audit import audit
from bigboard.engine.chance import CheckableChance
from bigboard.studio.commands.amending import Undo
from tests.browser.chromium import PHONE, TELEVISION
from tests.kit.forked_server import ForkedServer
from tests.kit.history import store_records
from tests.kit.rehearsal import Rehearsal
from tests.studio.test_stored_data import STORED

DUE = 1_800_000_000
AUDIT = """async (text) => {
    const { audit } = await import('./static/js/draw_check/audit.js');
    return (await audit(JSON.parse(text))).fault ?? 'sound';
}"""
DROP = """(text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'dropped.json'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
}"""


def every(log, part):
    return [event[part] for event in log["events"] if part in event]


def first(log, part):
    return next(event for event in log["events"] if part in event)


def source(log):
    return next(draw["sources"][0] for draw in every(log, "draw") if draw["sources"])


FORGERIES = {
    "another seed": lambda log: log.update(seed="00" * 32),
    "no hexadecimal": lambda log: log.update(seed="0g"),
    "another mix": lambda log: log["events"][0].update(mix=["ff"]),
    "no opening": lambda log: log["events"].pop(0),
    "no events": lambda log: log["events"].clear(),
    "another item shown": lambda log: every(log, "reveal")[0].update(shown="Joker"),
    "a position before the first": lambda log: every(log, "reveal")[0].update(position=-1),
    "a position past the last": lambda log: every(log, "reveal")[0].update(position=99),
    "a reveal of no draw": lambda log: every(log, "reveal")[0].update(draw="constructor"),
    "a reveal cut": lambda log: first(log, "reveal").pop("reveal"),
    "a loaded draw": lambda log: every(log, "draw")[0]["among"].reverse(),
    "a draw made twice": lambda log: log["events"].insert(1, first(log, "draw")),
    "a source never drawn": lambda log: source(log).update(draw="elsewhere"),
    "a source shifted": lambda log: source(log).update(start=-1),
    "the undo hidden": lambda log: first(log, "rewind").pop("rewind"),
    "a reveal of an undone draw": lambda log: first(log, "reveal").update(rewind=0),
    "a payment ten times over": lambda log: (paid := every(log, "money")[0][0]).update(
        amount=paid["amount"] * 10
    ),
    "another card on the stage": lambda log: log.update(
        json.loads(json.dumps(log).replace('"rank": "', '"rank": "1'))
    ),
    "no draws": lambda log: log.update(events=[log["events"][0], log["events"][-1]]),
    "an older format": lambda log: log.update(format=1),
    "another fingerprint": lambda log: log["events"][-1].update(fingerprint="00"),
    "a position in words": lambda log: every(log, "reveal")[0].update(position="first"),
    "an event that is a list": lambda log: log["events"].insert(1, []),
}


@pytest.fixture(scope="module")
def show():
    """A Gambit Hour in which the host undoes a move that led to a draw."""
    show = Rehearsal("gambit-hour", ("Ann", "Bo"), pace="instant", untimed=True, hosting="judge")
    show.until(lambda: len(every(show.log(), "draw")) > 14)
    drawn = len(every(show.log(), "draw"))
    while len(every(show.log(), "draw")) == drawn or not show.console["moves"]:
        drawn = len(every(show.log(), "draw"))
        show.step()
    entry = show.console["moves"][0]["entry"]
    show.do(Undo(entry=entry))
    show.finish()
    return show


@pytest.fixture(scope="module")
def studio(show, tmp_path_factory):
    folder = tmp_path_factory.mktemp("check")
    store_records(folder, [show.room.record])
    with ForkedServer(folder) as server:
        yield server


def choose(page, content):
    file = {"name": "saved.json", "mimeType": "application/json", "buffer": content}
    page.get_by_label("Choose a log").set_input_files(file)


def assert_fits(page):
    for size in (TELEVISION, PHONE):
        page.set_viewport_size(size)
        assert page.evaluate("document.documentElement.scrollWidth") == size["width"]


def test_a_sound_episode_is_recomputed_and_held_to_its_commitment(studio, screens, show):
    log, page = show.log(), screens.open(f"{studio.url}/check?room=test")
    found, verdict = audit(log), page.locator(".verdict")
    expect(verdict).to_contain_text(f"is sound{found.draws} draws and {found.reveals} reveals agree")
    expect(page.locator(".drawn")).to_have_count(found.draws)
    expect(page.locator(".drawn", has_text="undone").first).to_be_visible()

    draw = every(log, "draw")[0]
    page.get_by_label("Find a draw").fill(draw["label"])
    chance = CheckableChance(show.room.record.seed, log["events"][0]["mix"])
    expect(page.locator(".drawn bdi")).to_have_text(chance.shuffle(draw["label"], draw["among"]))
    revealed = sorted({one["position"] for one in every(log, "reveal") if one["draw"] == draw["label"]})
    expect(page.locator("[data-mark=revealed] small")).to_have_text([str(one) for one in revealed])

    for pasted, said in [
        ("0" * 64, "Not the same commitment"),
        (log["commitment"][:20], "Paste all 64"),
        (f"Commitment: {log['commitment'].upper()}.", "The log is sound"),
    ]:
        page.get_by_label("Paste the one from the opening post").fill(pasted)
        expect(verdict).to_contain_text(said)
    for pasted, said in [("0" * 64, "Not the same fingerprint"), (found.fingerprint, "Fair and square")]:
        page.get_by_label("Paste the one from the last post").fill(pasted)
        expect(verdict).to_contain_text(said)
    assert screens.errors == []
    assert_fits(page)


def test_each_forgery_gets_the_fault_that_python_finds(studio, screens, show):
    page, sound = screens.open(f"{studio.url}/check"), json.dumps(show.log())
    for name, forge in FORGERIES.items():
        forge(log := json.loads(sound))
        fault, found = audit(log).fault, page.evaluate(AUDIT, json.dumps(log))
        assert fault, name
        # Each words the details of damage in its own way.
        assert found.partition("damaged")[:2] == fault.partition("damaged")[:2], name


@pytest.mark.parametrize("stored", sorted(STORED.glob("logs/*.gz")), ids=lambda file: file.name)
def test_a_stored_log_is_sound_in_the_browser_too(studio, screens, stored):
    assert (
        screens.open(f"{studio.url}/check").evaluate(AUDIT, gzip.decompress(stored.read_bytes()).decode())
        == "sound"
    )


def test_files_and_rooms_that_are_not_sound_each_get_their_message(studio, screens, show):
    code, _, _ = studio.start()
    page, log = screens.open(f"{studio.url}/check?room={code}"), show.log()
    verdict = page.locator(".verdict")
    expect(verdict).to_contain_text("no seed yet")
    FORGERIES["another item shown"](log)
    for content in (b"\xff{", b"[]"):
        page.evaluate(DROP, json.dumps(log))
        expect(verdict).to_contain_text(f"Not sound{audit(log).fault}")
        expect(page.locator("[data-mark=forged]")).to_contain_text("shown as Joker")
        choose(page, content)
        expect(verdict).to_contain_text("not an episode's log")
    page.goto(f"{studio.url}/check?room=ZZZZ")
    expect(verdict).to_contain_text(studio.get("/ZZZZ/log").json()["detail"])


def test_without_cryptography_the_log_is_offered_instead(studio, screens, show):
    def as_on_plain_http(page):
        page.add_init_script("delete Crypto.prototype.subtle")

    page = screens.open(f"{studio.url}/check?room=TEST", prepare=as_on_plain_http)
    expect(page.locator(".verdict")).to_contain_text("only over HTTPS")
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save the log").click()
    expect(page.locator(".verdict code")).to_have_text(f"bigboard verify {saving.value.suggested_filename}")
    assert audit(json.loads(saving.value.path().read_bytes())) == audit(show.log())
    assert screens.errors == []


@pytest.mark.parametrize(
    ("zone", "time", "day"),
    [("Asia/Kolkata", "13:30", "15 January 2027"), ("Pacific/Honolulu", "22:00", "14 January 2027")],
)
def test_a_deadline_is_in_the_readers_time_zone(studio, browser, zone, time, day):
    with browser.new_context(timezone_id=zone, locale="en-GB") as context:
        page = context.new_page()
        page.clock.set_fixed_time(datetime.fromtimestamp(DUE - 93_784, UTC))
        page.goto(f"{studio.url}/deadline?at={DUE}")
        expect(page.locator("time span")).to_contain_text([time, day])
        expect(page.get_by_role("timer")).to_have_text("1 day 2 hours 3 minutes 4 seconds to go")
        assert_fits(page)
        for at, said in [(DUE - 93_784, "has passed"), ("soon", "no time in it")]:
            page.goto(f"{studio.url}/deadline?at={at}")
            expect(page.locator("main")).to_contain_text(said)
