"""axe looks at every page. A page's tour takes it through its main states, and yields each by name."""

import re
from importlib.resources import files
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from bigboard.engine import registry
from tests.browser.axe import ANY, SERIOUS, axe_faults
from tests.browser.chromium import PHONE
from tests.browser.moments import Scenario, moments
from tests.browser.screens import LAPTOP, press
from tests.browser.stubbed_page import StubbedPage
from tests.browser.test_editor import SHEET, drop_sheet
from tests.browser.test_history import in_a_season
from tests.kit.classes import enter, make_a_challenge
from tests.kit.forked_server import ForkedServer
from tests.kit.history import store_records
from tests.kit.server import KEY

PAGES = sorted(one.stem for one in files("bigboard.web").joinpath("static").glob("*.html"))
FAULTLESS = ("history", "replay")


def dialogs(page, *openers):
    """Open each in turn. Several names in a row are a way to a dialog through others."""
    for way in openers:
        for name in way.split(" > "):
            page.get_by_role("button", name=re.compile(f"^{name}")).last.click()
            expect(page.get_by_role("dialog").last).to_be_visible()
        yield way, page
        page.evaluate("document.querySelectorAll('dialog').forEach((one) => one.close())")


def home(go):
    yield "a guest", go.to("", ".guest", PHONE)
    yield "a host", (page := go.to(f"?show=gambit-hour#key={KEY}", ".poster"))
    page.evaluate("document.querySelectorAll('details').forEach((one) => one.open = true)")
    yield "every setting", page


def shows(go, name, size):
    """The lobby, a title card, the curtain, and each kind of prompt on each layout."""
    screen = StubbedPage(go.browser, go.studio.url, name, size, reduced_motion="reduce")
    for show in registry.shows():
        seen = set()
        for moment in moments(Scenario(show, show)):
            layout, prompt = moment.stage["scene"]["backdrop"]["layout"], moment.phone["prompt"]
            asked = prompt and (prompt["kind"], prompt["buzzer"], bool(prompt.get("on")))
            kind = (layout if name == "stage" else asked) if prompt else moment.name.split("-")[-1]
            if kind not in seen and (prompt or kind in ("lobby", "welcome", "calling", "curtain")):
                seen.add(kind)
                screen.show(getattr(moment, name), moment.supplied)
                yield f"{show} {moment.name}", screen.page


def stage(go):
    yield from shows(go, "stage", LAPTOP)
    code, host = go.studio.open_room()
    go.studio.post(f"/{code}/options", host, locked=True).raise_for_status()
    yield "locked", (page := go.to(f"stage?room={code}#host={host}", "text=This room is locked"))
    yield from dialogs(page, "Rules", "Menu", "Add a player")
    yield from dialogs(go.to("stage?room=FCS", ".standings"), "The coach's review", "Was it fair")


def phone(go):
    yield from shows(go, "phone", PHONE)
    code, host = go.studio.open_room()
    go.studio.post(f"/{code}/options", host, approves_names=True).raise_for_status()
    yield "joining", (page := go.to(f"phone?room={code}", "input", PHONE))
    page.get_by_role("textbox").fill("Ann")
    press(page, "Join")
    expect(page.get_by_role("heading", name="Waiting for the host")).to_be_visible()
    yield "waiting to be let in", page
    go.studio.post(f"/{code}/people/1/admit", host).raise_for_status()
    yield from dialogs(page, "Share my seat")
    yield "no such room", go.to("phone?room=AAAA", ".interruption", PHONE)


def solo(go):
    code, host, _ = go.studio.start("millionaire-bonus", untimed=True, coach=True)
    yield "a turn", (page := go.to(f"solo?room={code}#host={host}", ".box:enabled"))
    press(page, "Pause")
    expect(page.locator(".interruption")).to_be_visible()
    yield "paused", page


def overlay(go):
    code, _, _ = go.studio.start("crazy-eights", untimed=True)
    yield "playing", go.to(f"overlay?room={code}&show=board,scores,line", ".scores")


def console(go):
    code, host = go.studio.open_room("high-rollers", hosting="person")
    go.studio.post(f"/{code}/people", host, name="Gran").raise_for_status()
    go.studio.post(f"/{code}/options", host, approves_names=True, sees_answers=True).raise_for_status()
    go.studio.join(code, "Bo")
    yield "someone waiting", (page := go.to(f"console?room={code}#host={host}", "text=1 waiting"))
    yield from dialogs(page, "Settings", "Bo")
    press(page, "Start the show")
    while not page.locator(".answer").count():
        revision = page.locator("body").get_attribute("data-revision")
        page.locator("[data-hotkey=ArrowRight]").click()
        expect(page.locator("body")).not_to_have_attribute("data-revision", revision)
    yield "a question", page
    yield from dialogs(page, "Gran", "Gran > Correct their money")
    code, host, _ = by_post(go)
    yield "by post", (page := go.to(f"console?room={code}#host={host}", ".posts pre"))
    yield from dialogs(page, "Extend")


def by_post(go):
    return go.studio.start("gambit-hour", pace="post", rules={"buzz_codes": True})


def turn(go):
    code, host, _ = by_post(go)
    token = go.studio.post(f"/{code}/seats/1/link", host).raise_for_status().json()["token"]
    yield "a turn", (page := go.to(f"turn?room={code}#seat={token}", ".controls[data-mode=turn]", PHONE))
    yield from dialogs(page, "Standing orders", "Plan ahead")
    for state, booking in [
        ("choices", {"rules": {"typed_answers": False}}),
        ("codes alone", {"step_by_step": True}),
    ]:
        code, _, (token,) = go.studio.start("top-card", pace="post", **booking)
        yield state, go.to(f"turn?room={code}#seat={token}", ".controls[data-mode=turn]", PHONE)


def packs(go):
    yield "the list", (page := go.to(f"packs#key={KEY}", ".intro, .pack-header", PHONE))
    drop_sheet(page, SHEET)
    yield "a preview", page
    yield from dialogs(page, "Fix row 3")
    press(page, "Import 2")
    expect(page.locator("button .asked")).to_have_count(2)
    yield "a pack", page
    yield from dialogs(page, "Export")


def rules(go):
    yield "a form", go.to(f"rules?show=high-rollers#key={KEY}", ".saving")


def odds(go):
    """A report takes long to work out, so test_lab.py has axe look at the one that it makes."""
    yield "the choices", go.to(f"odds#key={KEY}", "text=Work out the odds")


def history(go):
    yield "episodes", (page := go.to(f"history#key={KEY}", ".episode"))
    yield from dialogs(page, "Results High", "Results High > Delete the episode")
    page.get_by_role("radio", name="Seasons").press("Space")
    expect(page.locator(".season-card .leaderboard")).to_be_visible()
    yield "seasons", page


def replay(go):
    page = go.to("replay?room=FCS", ".timeline")
    press(page, "Pause")
    yield from dialogs(page, "Games")
    press(page, "Games")
    page.get_by_role("button", name="Tonight's winnings").click()
    expect(page.locator(".standings")).to_be_visible()
    yield "the curtain", page


def check(go):
    yield "no log yet", go.to("check", "input[type=file]")
    yield "a sound log", go.to("check?room=FCS", ".drawn", PHONE)


def challenges(go):
    make_a_challenge(go.studio)
    yield "the form and the list", (page := go.to(f"challenges#key={KEY}", ".challenge"))
    yield from dialogs(page, "Link and QR code", "Close now", "Delete")


def a_finished_try(go):
    code = make_a_challenge(go.studio, rules={"rounds": ["night-high-rollers"]})
    room, token = enter(go.studio, code, "Ann")
    go.studio.finish(room, [token])
    return code, token


def challenge(go):
    code, token = a_finished_try(go)
    yield "the way in", (page := go.to(f"challenge?code={code}", "form", PHONE))
    page.evaluate("([code, token]) => localStorage.setItem(`bigboard.try.${code}`, token)", [code, token])
    yield "a result", go.to(f"challenge?code={code}", ".result", PHONE)


def report(go):
    yield "everyone", (page := go.to(f"report?challenge={a_finished_try(go)[0]}#key={KEY}", ".grid"))
    press(page, "Ann")
    yield "one person", page


def deadline(go):
    yield "counting down", go.to("deadline?at=4000000000", "[role=timer]", PHONE)


def docs(go):
    yield "the routes", go.to("docs", ".route")


def tv(go):
    yield "waiting", go.to("tv", "b")


def too_old(go):
    yield "the notice", go.to("too-old", "#too-old", PHONE)


TOURS = {
    tour.__name__.replace("_", "-"): tour
    for tour in (
        *(home, stage, phone, solo, overlay, console, turn, tv, too_old),
        *(packs, rules, odds, history, replay, check, deadline, docs, challenges, challenge, report),
    )
}


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    store_records(folder := tmp_path_factory.mktemp("axe"), [in_a_season()])
    with ForkedServer(folder) as server:
        yield server


@pytest.mark.parametrize("name", PAGES)
def test_axe_finds_nothing_serious(studio, screens, name):
    assert name in TOURS, f"{name}.html needs a tour in TOURS."

    screens.painted = True
    page = screens.open("about:blank")

    def to(address, ready, size=LAPTOP):
        page.set_viewport_size(size)
        page.goto(f"{studio.url}/{address}")
        page.locator(ready).first.wait_for(state="attached")
        return page

    impacts = ANY if name in FAULTLESS else SERIOUS
    tour = TOURS[name](SimpleNamespace(to=to, studio=studio, browser=screens.browser))
    found = {state: axe_faults(shown, impacts) for state, shown in tour}
    assert found
    assert {state: faults for state, faults in found.items() if faults} == {}
