"""Two shows are played on the engines of iPhones, televisions and Firefox, over plain HTTP as at home."""

import time

import pytest

from tests.browser.chromium import SMALL_PHONE, SMALL_TELEVISION
from tests.browser.engines.driver import HOST, PATIENCE
from tests.browser.engines.launch import TESTED, windows
from tests.browser.engines.readiness import settle
from tests.browser.layout_faults import layout_faults
from tests.browser.screens import FIND_A_MOVE, MOVES
from tests.kit.server import eventually

MOVES_IN_EACH_SHOW = 3
SHOWS = {"game-night": {"rounds": ["night-crazy-eights", "night-high-rollers"]}, "high-rollers": {}}
_IS_AWAKE = "(x, y) => !document.elementFromPoint(x, y).closest('[aria-disabled]')"
_TYPE = "(name) => document.querySelector('input[name=name]').value = name"
_HAS = "(selector) => Boolean(document.querySelector(selector))"
_GUESTS = "() => [...document.querySelectorAll('.guests .name')].map((name) => name.textContent)"
_FONTS = "() => [...document.fonts].filter((font) => font.status === 'loaded').map((font) => font.family)"
_STYLE = "(selector, name) => getComputedStyle(document.querySelector(selector))[name]"


def tap_until(page, selector, has_worked):
    """Some moves take several taps, which must be slow enough not to count as a double tap."""
    next_tap = 0

    def attempt():
        nonlocal next_tap
        point = time.monotonic() > next_tap and page.evaluate(FIND_A_MOVE, selector)
        if point and page.evaluate(_IS_AWAKE, *point):
            page.click(*point)
            next_tap = time.monotonic() + 0.6

    eventually(lambda: has_worked() or attempt(), PATIENCE)


def check_looks(server, code, stage, phone):
    revision = server.view(code)["revision"]
    for page in (stage, phone):
        settle(page, revision)
        assert layout_faults(page) == []
        assert any("Anton" in family for family in page.evaluate(_FONTS))
    # Bare text may have no faults. These rules are nested, so an old engine needs them lowered.
    assert stage.evaluate(_STYLE, "body", "display") == "grid"
    assert "Oswald" in phone.evaluate(_STYLE, ".me", "fontFamily")


def play(server, show, stage, phone):
    code, host = server.open_room(show, rules=SHOWS[show], untimed=True)
    origin = f"http://{HOST}:{server.port}"
    stage.goto(f"{origin}/stage?room={code}#host={host}")
    phone.goto(f"{origin}/phone?room={code}")
    for page, size in ((stage, SMALL_TELEVISION), (phone, SMALL_PHONE)):
        assert page.evaluate("() => isSecureContext") is False
        assert page.evaluate("() => ({ width: innerWidth, height: innerHeight })") == size

    eventually(lambda: phone.evaluate(_HAS, "form"))
    phone.evaluate(_TYPE, "Zoë")
    tap_until(phone, "form button", lambda: phone.evaluate(_HAS, ".me"))
    eventually(lambda: stage.evaluate(_GUESTS) == ["Zoë"])
    check_looks(server, code, stage, phone)

    seat = phone.evaluate("(code) => sessionStorage[`bigboard.seat.${code}`]", code)
    server.post(f"/{code}/start", host).raise_for_status()
    for _ in range(MOVES_IN_EACH_SHOW):
        prompt = eventually(lambda: server.view(code, seat)["prompt"])
        check_looks(server, code, stage, phone)
        tap_until(phone, MOVES, lambda prompt=prompt: server.view(code, seat)["prompt"] != prompt)
    check_looks(server, code, stage, phone)


@pytest.mark.parametrize("engine", TESTED)
def test_a_phone_joins_and_plays_and_the_stage_follows(server, engine):
    with windows(engine, SMALL_TELEVISION, SMALL_PHONE) as (stage, phone):
        for show in SHOWS:
            play(server, show, stage, phone)
        assert stage.errors() + phone.errors() == []

        # That silence means something only if an error would have been heard.
        phone.evaluate("() => setTimeout(() => { throw new Error('on purpose'); })")
        eventually(lambda: "on purpose" in str(phone.errors()))
