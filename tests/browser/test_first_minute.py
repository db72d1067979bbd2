"""What it takes a newcomer to be playing: how many steps, and how many bytes."""

import re

import pytest
from playwright.sync_api import expect

from bigboard.engine import registry
from bigboard.web import fonts
from tests.browser.chromium import PHONE
from tests.browser.screens import LAPTOP, tap
from tests.kit.server import eventually
from tools.cut_fonts import LATIN, OTHER_LETTERS


def test_one_command_and_two_clicks_start_any_show_alone(server, screens):
    """The command is `bigboard serve`, and the link is the one that it prints and opens."""
    laptop = screens.open(re.search(r"http\S+#key=\S+", server.greeting)[0], LAPTOP)
    laptop.get_by_role("button", name="High Rollers Buzz in").click()
    laptop.get_by_role("button", name="Play alone").click()
    expect(laptop.get_by_role("region", name="Your controls")).to_be_visible()
    view = server.view(laptop.locator(".code b").inner_text())
    assert (view["show"], view["status"], view["seats"][0]["bot"]) == ("high-rollers", "playing", False)
    assert screens.errors == []


@pytest.mark.parametrize("show", registry.shows())
def test_a_guest_scans_types_a_name_and_is_playing_within_300_kb(server, screens, show):
    sizes = []

    def count(page):
        """Headers are counted, and so are the socket's messages, as if nothing compressed them."""
        wire = page.context.new_cdp_session(page)
        wire.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
        wire.on(
            "Network.webSocketFrameReceived", lambda got: sizes.append(len(got["response"]["payloadData"]))
        )
        wire.send("Network.enable")

    code, host = server.open_room(show, untimed=True, skill="novice")
    phone = screens.open(f"{server.url}/phone?room={code}", PHONE, count)
    phone.get_by_role("textbox").fill("Zoë Wałęsa")
    phone.keyboard.press("Enter")
    expect(phone.get_by_role("heading", name="You're in!")).to_be_visible()
    server.post(f"/{code}/start", host)
    eventually(lambda: tap(phone), seconds=60)
    phone.evaluate("document.fonts.ready")
    print(f"{show}: {sum(sizes) / 1000:.0f} KB")
    assert sum(sizes) < 300_000
    assert max(sizes) > (LATIN / "oswald.woff2").stat().st_size, "the fonts were counted"
    assert not any(url.endswith(".ttf") for url in screens.requests)


def test_a_name_in_other_letters_gets_the_whole_font(server, screens):
    code, _ = server.open_room()
    phone = screens.phone(server.url, code, "Женя")
    whole = "[...document.fonts].some((one) => one.status === 'loaded' && one.unicodeRange.includes('U+400'))"
    phone.wait_for_function(f"() => {whole}")
    ranges = ", ".join(f"U+{one[0]:X}-{one[-1]:X}" for one in OTHER_LETTERS)
    declared = phone.evaluate("[...document.fonts].map((one) => one.unicodeRange)")
    assert declared == ["U+0-10FFFF", ranges] * len(fonts.WHOLE), "no letter falls between the two files"
