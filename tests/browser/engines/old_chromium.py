"""The old Chromium inside a release of Qt, driven through its DevTools protocol."""

import os
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.browser.engines.driver import HOST, PATIENCE, Commands, Page, free_port, serving
from tests.kit.server import eventually

_FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-background-networking",
    "--disable-gpu",
    *(["--no-sandbox"] if os.geteuid() == 0 else []),
]
_NO_SCREEN = {"QT_QPA_PLATFORM": "offscreen", "QT_QUICK_BACKEND": "software"}
# Older Chromiums hang up when pinged.
_connect = partial(connect, proxy=None, max_size=None, ping_interval=None)


class DevToolsPage(Page):
    def __init__(self, connection, size):
        self._send = Commands(connection)
        for domain in ("Page", "Runtime", "Log"):
            self._send(f"{domain}.enable")
        self._send("Emulation.setDeviceMetricsOverride", **size, deviceScaleFactor=1, mobile=False)
        self._send(
            "Emulation.setEmulatedMedia", features=[{"name": "prefers-reduced-motion", "value": "reduce"}]
        )

    def goto(self, url):
        loads = len(self._events("Page.loadEventFired"))
        self._send("Page.navigate", url=url)
        eventually(lambda: len(self._events("Page.loadEventFired")) > loads, PATIENCE)

    def click(self, x, y):
        for kind in ("mousePressed", "mouseReleased"):
            self._send("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def screenshot(self):
        return self._send("Page.captureScreenshot")["data"]

    def errors(self):
        return [
            *(one["exceptionDetails"] for one in self._events("Runtime.exceptionThrown")),
            *(one["args"] for one in self._events("Runtime.consoleAPICalled") if one["type"] == "error"),
            *(one["entry"] for one in self._events("Log.entryAdded") if one["entry"]["level"] == "error"),
        ]

    def resolve(self, promise):
        return self._send("Runtime.evaluate", expression=promise, awaitPromise=True)["result"]["value"]

    def _events(self, method):
        self._send("Page.enable")  # events are only read on the way to a reply
        return self._send.events(method)


@contextmanager
def old_chromium(python, binding, home, sizes):
    def windows():
        found = httpx.get(f"http://127.0.0.1:{port}/json", trust_env=False, timeout=PATIENCE).json()
        return len(found) == len(sizes) and [one["webSocketDebuggerUrl"] for one in found]

    port = free_port()
    command = [python, Path(__file__).with_name("qt_windows.py"), binding, str(len(sizes)), *_FLAGS]
    with (
        serving(command, port, home, QTWEBENGINE_REMOTE_DEBUGGING=str(port), **_NO_SCREEN),
        ExitStack() as stack,
    ):
        yield [
            DevToolsPage(stack.enter_context(_connect(url)), size)
            for url, size in zip(eventually(windows, PATIENCE), sizes, strict=True)
        ]
