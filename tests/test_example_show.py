"""A show in a package of its own plays everywhere, with no edit to Big Board."""

import ast
import json
import os
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from bigboard import kit, lab
from bigboard.conformance import Conformance
from bigboard.conformance.suite import Playable
from bigboard.engine import registry
from tests.browser.chromium import PHONE, TELEVISION, launched
from tests.browser.moments import Scenario, moments
from tests.browser.screens import Screens, play_to_the_curtain
from tests.browser.stubbed_page import StubbedPage
from tests.kit import bare_show
from tests.kit.rehearsal import Rehearsal
from tests.kit.server import KEY, Server, first_reply

ROOT = Path(__file__).parent.parent
EXAMPLE = ROOT / "examples/hot-air"
TUTORIAL = (ROOT / "docs/guides/writing-a-show.md").read_text(encoding="utf-8")
OURS = ["game-night", "high-rollers", "instant-millionaire", "gambit-hour"]


def python(*arguments, **how):
    ran = subprocess.run([sys.executable, "-m", *arguments], capture_output=True, text=True, **how)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    python("pip", "install", "--no-index", "--no-deps", "--no-build-isolation", "--target", folder, EXAMPLE)
    return folder


@pytest.fixture
def install(monkeypatch, tmp_path):
    """Puts folders, and shows by their entry points, on the path of this process and its children."""

    def put_on_the_path(*folders, shows=()):
        (about := tmp_path / "guests/guests-1.dist-info").mkdir(parents=True)
        (about / "METADATA").write_text("Name: guests\nVersion: 1\n")
        entries = (f"show{n} = tests.kit.{show}" for n, show in enumerate(shows))
        (about / "entry_points.txt").write_text("\n".join(["[bigboard.shows]", *entries]))
        paths = [*folders, about.parent, *[ROOT] * bool(shows)]
        monkeypatch.setenv("PYTHONPATH", os.pathsep.join(map(str, paths)))
        for path in paths:
            monkeypatch.syspath_prepend(path)
        registry.shows.cache_clear()

    yield put_on_the_path
    registry.shows.cache_clear()


@pytest.mark.slow
def test_it_passes_its_own_tests_and_the_conformance_suite_away_from_ours(site, install, tmp_path):
    install(site)
    (tmp_path / "test_it.py").write_bytes((EXAMPLE / "tests/test_hot_air.py").read_bytes())
    plain = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": ""}
    report = python("pytest", "-v", cwd=tmp_path, env=os.environ | plain)
    passed = set(re.findall(r"TestHotAir::(\w+)\S* PASSED", report))
    assert passed == {name for name in vars(Conformance) if name.startswith("test_")}


def test_it_plays_in_the_terminal_and_in_simulate(site, install, bigboard, tmp_path):
    install(site)
    log = tmp_path / "log.json"
    played = bigboard("play", "hot-air", "--player", "Ann", "--seed", 1, "--log", log, typed="A\n1\n\n" * 99)
    assert (played.status, "Pump for $" in played.out, "POP!" in played.out) == (0, True, True)
    assert bigboard("verify", log).status == 0
    figures = json.loads(bigboard("simulate", "hot-air", "--games", 100, "--jobs", 1, "--json").out)
    assert (figures["games"], len(figures["win"]), sum(figures["win"])) == (100, 2, pytest.approx(1))


def test_a_call_stands_through_a_pass_and_is_paid_at_the_next_puff(site, install):
    install(site)
    show = Rehearsal("hot-air", "ABCDE", pace="instant", seed=3)
    show.until(lambda: "pass" in show.prompt.form.values)
    puffs = show.prompt.state.balloon.puffs
    show.call(5, "holds")
    show.reply(show.people_asked()[0], "pass")
    show.reply(show.people_asked()[0], "pump")
    assert show.view(5)["you"]["points"] == round(10 * (8 - puffs) / (7 - puffs))


def test_it_plays_by_post_with_a_picture_in_its_own_colours(site, install, bigboard, tmp_path):
    def post(*arguments):
        ran = bigboard("post", *arguments, "--json")
        assert ran.status == 0, ran.err
        return json.loads(ran.out)

    install(site)
    state = post("new", "hot-air", "--player", "Ann", "--player", "Bo", "--set", "balloons=1")
    post("show", state["code"], "--picture", tmp_path / "board.png")
    while state["status"] != "finished":
        name, prompt = state["waiting"][0].values()
        state = post("move", state["code"], name, first_reply(prompt))
    assert (set(state["winnings"]), min(state["winnings"].values())) == ({"Ann", "Bo"}, 0)
    magenta_ground = (0x16, 0x06, 0x16)
    assert Image.open(tmp_path / "board.png").getpixel((2, 2)) == pytest.approx(magenta_ground, abs=3)


@pytest.mark.slow
def test_it_is_on_the_home_page_and_plays_in_the_browser_as_does_a_show_with_no_theme(
    site, install, data_folder
):
    install(site, shows=["bare_show:SHOW"])
    with Server(data_folder) as server, launched() as browser:
        screens = Screens(browser)
        stage = screens.open(f"{server.url}/#key={KEY}")
        expect(stage.locator(".poster")).to_have_count(6)
        stage.wait_for_function("() => [...document.images].every((image) => image.naturalWidth)")
        stage.get_by_role("button", name="Hot Air").click()
        expect(stage.get_by_role("button", name="The rules of Hot Air")).to_be_visible()

        code, host = server.open_room("hot-air", rules={"balloons": 1, "puffs": 3})
        stage.goto(f"{server.url}/stage?room={code}#host={host}")
        phone = screens.phone(server.url, code, "Ann")
        server.post(f"/{code}/start", host).raise_for_status()
        assert play_to_the_curtain(stage, [phone])[0] > 0
        assert screens.errors == []

        assert "<li>Pick a door.</li>" in server.http.get("/api/shows/doors/rules").json()["html"]
        assert server.http.get("/themes/doors/theme.css").status_code == 200
        television, handset = (
            StubbedPage(browser, server.url, page, size, reduced_motion="reduce")
            for page, size in (("stage", TELEVISION), ("phone", PHONE))
        )
        for show in ("hot-air", "front-door"):
            for moment in (one for one in moments(Scenario(show, show)) if "-ask-" in one.name):
                television.show(moment.stage)
                handset.show(moment.phone)
                assert television.faults() + handset.faults() == [], moment.name


def test_a_show_needs_no_running_order_seating_or_bots(install):
    install(shows=["bare_show:SHOW"])
    assert registry.programme("doors").seating == kit.Seating(2, 3)
    for style in ("casual", "perfect"):
        events = lab.play("doors", bots=style, seed=1).log["events"]
        assert [event["game"] for event in events if "game" in event] == ["front-door", "back-door"]
    Conformance().test_a_full_house_plays_to_the_end_by_post_with_no_race(Playable("doors", None))


@pytest.mark.parametrize(
    ("show", "check"),
    [
        ("LEAKY", Conformance.test_bots_can_reach_nothing_sealed),
        ("DICEY", lambda suite, playable: suite.test_replay_gives_the_same_events(playable, 0)),
        ("UNFED", Conformance.test_a_show_that_asks_questions_has_an_appetite),
    ],
)
def test_the_suite_fails_a_faulty_show(install, show, check):
    install(shows=["bare_show:SHOW", f"bare_show:{show}"])
    check(Conformance(), Playable("doors", None))
    with pytest.raises(AssertionError):
        check(Conformance(), Playable(show.lower(), None))


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("no_such_module:SHOW", "No module named"),
        ("bare_show:GAMES", "should name a bigboard.kit.Show"),
        ("bare_show:TWIN", "Instant Millionaire already has the id 'semi-final'"),
    ],
)
def test_a_broken_package_is_left_out_and_ours_stay_first(install, caplog, entry, cause):
    install(shows=[entry, "bare_show:SHOW"])
    *ours, guest = registry.shows()
    assert (set(ours), guest, cause in caplog.text) == (set(OURS), "doors", True)


@pytest.mark.parametrize(
    ("change", "fix"),
    [
        ({"id": "My Show"}, "lower-case"),
        ({"games": ()}, "at least one"),
        ({"id": "back-door"}, "an id twice"),
    ],
)
def test_a_show_with_bad_ids_is_refused(change, fix):
    with pytest.raises(ValueError, match=fix):
        replace(bare_show.SHOW, **change)


def test_it_imports_from_the_kit_alone():
    nodes = [
        node for file in (EXAMPLE / "src").rglob("*.py") for node in ast.walk(ast.parse(file.read_bytes()))
    ]
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    modules |= {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    assert {name for name in modules if name.startswith("bigboard")} == {"bigboard.kit"}


def test_the_tutorial_quotes_the_example_as_it_is():
    excerpts = re.findall(r"\]\([./]+examples/hot-air/([^)]+)\):\n\n```\w+\n(.*?)```", TUTORIAL, re.DOTALL)
    assert len(excerpts) == len(re.findall(r"```(?:python|toml|css)", TUTORIAL)) > 0
    for file, excerpt in excerpts:
        assert excerpt in (EXAMPLE / file).read_text(encoding="utf-8"), file
