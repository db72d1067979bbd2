"""Finds a Chromium to test in. Run as a module, it exits 0 if there is one on the PATH."""

import os
import shutil
import sys
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

TELEVISION = {"width": 1920, "height": 1080}
SMALL_TELEVISION = {"width": 1280, "height": 720}
PHONE = {"width": 390, "height": 844}
SMALL_PHONE = {"width": 360, "height": 640}
# A page that is laid out but never painted costs far less.
UNPAINTED = "addEventListener('DOMContentLoaded', () => document.documentElement.style.opacity = 0)"
# A control is blocked for a moment when it is new or has been tapped. Over an episode, that takes minutes.
NO_TAP_GUARD = """{
  const later = setTimeout, stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  window.setTimeout = (run, delay, ...rest) =>
    run.name === "unblock" ? queueMicrotask(() => run(...rest)) : later(run, delay, ...rest);
  Object.defineProperty(Event.prototype, "timeStamp", { get() { return stamp.call(this) * 1e6; } });
}"""
# At no volume, the music and the crowd are never rendered, which takes seconds. A blank page has no storage.
NO_MUSIC = """try {
  for (const name of ["music", "effects"]) localStorage[`bigboard.volume.${name}`] ??= 0;
} catch {}"""
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def on_path():
    """The headless shell opens a page for a third of the work."""
    first = os.environ.get("BIGBOARD_CHROMIUM", "chromium-headless-shell")
    names = (first, "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def launched():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=on_path(), args=_QUIET)
        yield browser
        browser.close()


if __name__ == "__main__":
    sys.exit(on_path() is None)
