"""The Chromium of the other browser tests, to compare the rest with."""

from base64 import b64encode
from contextlib import contextmanager

from tests.browser.chromium import launched
from tests.browser.engines.driver import Page


class PlaywrightPage(Page):
    def __init__(self, browser, size):
        self._page = browser.new_page(viewport=size, reduced_motion="reduce")

    def goto(self, url):
        self._page.goto(url)

    def click(self, x, y):
        self._page.mouse.click(x, y)

    def screenshot(self):
        return b64encode(self._page.screenshot())

    def errors(self):
        logged = [one.text for one in self._page.console_messages() if one.type == "error"]
        return logged + self._page.page_errors()

    def resolve(self, promise):
        return self._page.evaluate(promise)


@contextmanager
def current_chromium(_home, sizes):
    with launched() as browser:
        yield [PlaywrightPage(browser, size) for size in sizes]
