"""What a program can check of how screens look. `make screenshots` is for the rest."""

from functools import cache

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import SMALL_PHONE, SMALL_TELEVISION, TELEVISION
from tests.browser.moments import EXTREMES, NIGHTS, SCENARIOS, moments, with_huge_totals
from tests.browser.stubbed_page import StubbedPage
from tests.kit.forked_server import ForkedServer
from tests.kit.server import KEY

FOUR_K = {"width": 3840, "height": 2160}
NARROWEST_PHONE = {"width": 320, "height": 640}
SHORT_IPHONE = {"width": 390, "height": 664}
ON_ITS_SIDE = {"width": 640, "height": 360}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """It only hands out the pages, so one will do for all."""
    with ForkedServer(tmp_path_factory.mktemp("looks")) as running:
        yield running


@pytest.fixture(scope="module")
def screen_for(server, browser):
    """A page takes longer to load than to show a scenario, so each is kept for the next."""

    @cache
    def screen_for(page, width, height):
        size = {"width": width, "height": height}
        return StubbedPage(browser, server.url, page, size, painted=False, reduced_motion="reduce")

    return screen_for


def faults_in(screen_for, found, sizes):
    """Each fault, and a moment that has it."""
    faults = {}
    for page, size in sizes:
        screen = screen_for(page, **size)
        for moment in found:
            if page != "solo" or moment.phone["prompt"]:
                screen.show(moment.stage if page == "stage" else moment.phone, moment.supplied)
                faults |= {f"{page} {size['width']}: {fault}": moment.name for fault in screen.faults()}
    return faults


@pytest.mark.parametrize("scenario", [*SCENARIOS, *NIGHTS[::2]], ids=lambda scenario: scenario.name)
def test_nothing_is_too_small_cut_off_or_overlapping(screen_for, scenario):
    sizes = [("stage", TELEVISION), ("solo", TELEVISION), ("phone", SMALL_PHONE)]
    assert faults_in(screen_for, wordiest(scenario), sizes) == {}


@pytest.mark.parametrize("scenario", EXTREMES, ids=lambda scenario: scenario.name)
def test_the_longest_names_questions_and_totals_fit_every_screen(screen_for, scenario):
    phones = (SMALL_PHONE, NARROWEST_PHONE, SHORT_IPHONE, ON_ITS_SIDE)
    sizes = [("stage", FOUR_K), ("solo", SMALL_TELEVISION), *(("phone", size) for size in phones)]
    assert faults_in(screen_for, hardest(scenario), sizes) == {}


def test_four_choices_of_middling_length_stay_above_the_board(screen_for):
    scenario = next(one for one in SCENARIOS if one.name == "hr-1978")
    stage = next(one.stage for one in moments(scenario) if "question" in one.stage["scene"]["elements"])
    text = "Which of these countries has the longest coastline on the Pacific?"
    choices = ["Papua New Guinea", "Solomon Islands", "Marshall Islands", "French Polynesia"]
    card = {"category": "Places", "text": text, "choices": choices}
    elements = stage["scene"]["elements"] | {"question": stage["scene"]["elements"]["question"] | card}
    screen = screen_for("stage", **SMALL_TELEVISION)
    screen.show(stage | {"scene": stage["scene"] | {"elements": elements}})
    assert screen.faults() == []


def wordiest(scenario):
    """Of moments that differ only in what the host says, the one with the longest line."""
    found = {}
    for moment in moments(scenario):
        scene, phone = moment.stage["scene"], moment.phone
        is_asked = phone["prompt"] or phone["you"]["asked"]
        backdrop, banner = scene["backdrop"], scene["banner"] and scene["cue"]
        title = backdrop["layout"] in ("title", "crowd", "mini-game") and backdrop["title"]
        kind = backdrop["layout"], title, tuple(scene["elements"]), banner, is_asked and moment.name
        found[kind] = max(found.get(kind, moment), moment, key=lambda one: len(one.stage["scene"]["line"]))
    return list(found.values())


def hardest(scenario):
    """One moment for each arrangement of the stage and the controls."""
    found = {}
    for moment in moments(scenario):
        scene, prompt = moment.stage["scene"], moment.phone["prompt"] or {}
        asked = prompt.get("kind"), len(prompt.get("options", ())) > 2
        ruled = bool(scene["elements"].get("question", {}).get("answer"))
        kind = scene["backdrop"]["layout"], "question" in scene["elements"], ruled, asked
        found[scene["cue"] if scene["banner"] else kind] = moment
    return [
        one._replace(stage=with_huge_totals(one.stage), phone=with_huge_totals(one.phone))
        for one in found.values()
    ]


def test_five_posters_fit_the_home_page(server, screens):
    def five_shows(page):
        def answer(route):
            catalog = route.fetch().json()
            catalog["shows"] = (catalog["shows"] * 2)[:5]
            route.fulfill(json=catalog)

        page.route("**/shows", answer)

    page = screens.open(f"{server.url}/#key={KEY}", prepare=five_shows)
    expect(page.locator(".poster")).to_have_count(5)
    page.evaluate("document.fonts.ready")
    assert page.evaluate("document.documentElement.scrollHeight") == TELEVISION["height"]
