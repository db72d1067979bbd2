"""Televisions and phones, each in a browser profile of its own, watched for errors and stray requests."""

import contextlib

from playwright.sync_api import Error, expect

from tests.browser.chromium import PHONE, TELEVISION
from tests.kit.server import eventually

expect.set_options(timeout=15_000)
MOVES = ".box:enabled:not([aria-pressed=true], [data-misfit]), .lot:enabled, "
MOVES += ".option:enabled:not([data-optional]), .typed:not(.along) .primary:enabled"


class Screens:
    def __init__(self, browser):
        self.browser, self.errors, self.requests = browser, [], []

    def open(self, url, size=TELEVISION, prepare=None):
        # Without motion, a software renderer keeps up on two cores.
        page = self.browser.new_context(viewport=size, reduced_motion="reduce").new_page()
        page.on("console", lambda note: note.type in ("error", "warning") and self.errors.append(note.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("websocket", lambda socket: self.requests.append(socket.url.replace("ws", "http", 1)))
        if prepare:
            prepare(page)
        page.goto(url)
        return page

    def phone(self, url, code, name, prepare=None):
        page = self.open(f"{url}/phone?room={code}", PHONE, prepare)
        page.get_by_label("What should the host call you?").fill(name)
        page.get_by_role("button", name="Join").click()
        expect(page.locator(".me")).to_contain_text(name)
        return page


def tap(page):
    """Make the first move that a page offers, if it offers one."""
    if not page.locator(MOVES).count():
        return False
    # The prompt can close under the thumb: a rival may buzz first.
    with contextlib.suppress(Error):
        for field in page.locator(".typed:not(.along) input").all():
            field.fill(field.get_attribute("min") or "no idea", timeout=2000)
        confirm = page.locator(".option:enabled", has_text="Remove")
        (confirm if confirm.count() else page.locator(MOVES)).first.click(timeout=2000)
    return True


def play_to_the_curtain(stage, phones):
    """Return how many moves each phone made."""
    moves = [0] * len(phones)

    def one_round():
        # Whoever has moved least goes first, so that everyone wins a race now and then.
        for number in sorted(range(len(phones)), key=moves.__getitem__):
            moves[number] += tap(phones[number])
        return stage.locator(".standings").count()

    eventually(one_round, seconds=300)
    return moves
