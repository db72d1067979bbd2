"""Firefox, driven through WebDriver BiDi, which it speaks without a driver."""

import json
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.browser.engines.driver import HOST, PATIENCE, Commands, Page, free_port, one_click, serving
from tests.kit.server import eventually

_PREFERENCES = {
    "browser.aboutwelcome.enabled": False,
    "network.dns.localDomains": HOST,
    "ui.prefersReducedMotion": 1,
}


class FirefoxPage(Page):
    def __init__(self, send, size):
        self._send, self._window = send, {"context": send("browsingContext.create", type="window")["context"]}
        send("browsingContext.setViewport", **self._window, viewport=size)

    def goto(self, url):
        self._send("browsingContext.navigate", **self._window, url=url, wait="complete")

    def click(self, x, y):
        self._send("input.performActions", **self._window, actions=one_click(x, y))

    def screenshot(self):
        return self._send("browsingContext.captureScreenshot", **self._window)["data"]

    def errors(self):
        self.evaluate("() => {}")  # events are only read on the way to a reply
        return [entry["text"] for entry in self._send.events("log.entryAdded") if entry["level"] == "error"]

    def resolve(self, promise):
        reply = self._send("script.evaluate", target=self._window, expression=promise, awaitPromise=True)
        return reply["result"]["value"]


@contextmanager
def firefox(program, home, sizes):
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in _PREFERENCES.items())
    (home / "user.js").write_text("".join(lines))
    port = free_port()
    # Offline, it reaches nothing but loopback.
    command = [program, "--headless", "--offline", "--profile", home, "--remote-debugging-port", str(port)]
    with serving(command, port, home):
        eventually(lambda: "BiDi listening" in (home / "log").read_text(), PATIENCE)
        with connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None) as connection:
            send = Commands(connection)
            send("session.new", capabilities={})
            send("session.subscribe", events=["log.entryAdded"])
            yield [FirefoxPage(send, size) for size in sizes]
