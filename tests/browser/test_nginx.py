"""The manual's advice on proxies, followed to the letter."""

from functools import partial
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.nginx import free_port, nginx
from tests.browser.screens import play_to_the_curtain
from tests.kit.forked_server import ForkedServer
from tests.kit.server import KEY, bearer


@pytest.fixture
def site(data_folder, tmp_path):
    url = f"https://127.0.0.1:{(port := free_port())}/bigboard"
    with (
        ForkedServer(data_folder, "--public-url", url) as server,
        nginx(tmp_path / "nginx", port, server.port),
    ):
        yield server, url


def test_behind_nginx_a_phone_joins_by_the_qr_code_and_plays_over_sockets(site, screens, browser):
    """Fault 7."""
    server, url = site
    screens.browser = SimpleNamespace(new_context=partial(browser.new_context, ignore_https_errors=True))
    views = {}

    def listen(page):
        heard = views[page] = []
        page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: heard.append(frame)))

    code, host = server.open_room("millionaire-bonus", untimed=True)
    stage = screens.open(f"{url}/stage?room={code}#host={host}", prepare=listen)
    link = stage.locator("qr-code:has(path)").get_attribute("data-link")
    assert link == f"{url}/phone?room={code}"

    phone = screens.open(link, PHONE, listen)
    phone.get_by_label("What should the host call you?").fill("Ann")
    phone.get_by_role("button", name="Join").click()
    expect(phone.locator(".me")).to_contain_text("Ann")
    stage.get_by_role("button", name="Start the show").click()
    assert all(play_to_the_curtain(stage, [phone]))

    assert screens.errors == []
    assert [one for one in screens.requests if not one.startswith(f"{url}/") or "after=" in one] == []
    assert all(any('"status":"playing"' in view for view in views[page]) for page in (stage, phone))

    # Only the studio's own limit stands in the way of a large upload.
    upload = stage.request.post(f"{url}/api/pictures", data=bytes(2_000_000), headers=bearer(KEY))
    assert (upload.status, "not a picture" in upload.text()) == (422, True)
