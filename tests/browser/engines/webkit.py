"""WebKitGTK, driven through WebDriver on a virtual screen."""

import subprocess
from contextlib import contextmanager

import httpx

from tests.browser.engines.driver import PATIENCE, Page, free_port, one_click, serving
from tests.browser.engines.webkit_proxy import COLLECTED, webkit_proxy
from tests.kit.server import eventually

_VIEWPORT = "() => ({ width: innerWidth, height: innerHeight })"


class WebKitPage(Page):
    def __init__(self, session, size):
        self._session = session
        self._window = session("window/new", type="window")["handle"]
        self._send("window/rect", width=800, height=600)
        toolbar = 600 - self.evaluate(_VIEWPORT)["height"]
        self._send("window/rect", width=size["width"], height=size["height"] + toolbar)
        eventually(lambda: self.evaluate(_VIEWPORT) == size)

    def goto(self, url):
        self._send("url", url=url)

    def click(self, x, y):
        self._send("actions", actions=one_click(x, y))

    def screenshot(self):
        return self._send("screenshot")

    def errors(self):
        return self.evaluate(COLLECTED).splitlines()

    def resolve(self, promise):
        return self._send("execute/sync", script=f"return {promise}", args=[])

    def _send(self, path, **body):
        self._session("window", handle=self._window)
        return self._session(path, **body)


@contextmanager
def _virtual_screen():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit(home, sizes):
    def send(path, **body):
        reply = http.post(path, json=body) if body else http.get(path)
        if reply.is_error:
            raise RuntimeError(f"{path}: {reply.text}")
        return reply.json()["value"]

    (gtk := home / ".config/gtk-3.0").mkdir(parents=True)
    (gtk / "settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
    # The toolbar would otherwise be wider than a phone.
    (gtk / "gtk.css").write_text("* { min-width: 0; padding: 0; margin: 0 }")
    port = free_port()
    with (
        _virtual_screen() as display,
        webkit_proxy() as proxy,
        serving(["WebKitWebDriver", f"--port={port}"], port, home, DISPLAY=display),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False) as http,
    ):
        wanted = {"proxy": {"proxyType": "manual", "httpProxy": proxy}}
        session = send("session", capabilities={"alwaysMatch": wanted})
        http.base_url = http.base_url.join(f"session/{session['sessionId']}")
        yield [WebKitPage(send, size) for size in sizes]
