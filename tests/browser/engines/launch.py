"""Every engine, by name."""

import tempfile
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from tests.browser.engines.current_chromium import current_chromium
from tests.browser.engines.firefox import firefox
from tests.browser.engines.old_chromium import old_chromium
from tests.browser.engines.webkit import webkit

ROOT = Path(__file__).parents[3]
ENGINES = {
    "chromium": current_chromium,
    "webkit": webkit,
    "firefox": partial(firefox, "firefox-esr"),
    "chromium-108": partial(old_chromium, ROOT / ".venv/chromium-108/bin/python", "PySide6"),
    "chromium-94": partial(old_chromium, ROOT / ".venv/chromium-94/bin/python", "PyQt6"),
    "chromium-83": partial(old_chromium, ROOT / ".venv/chromium-83/bin/python", "PyQt5"),
}
TESTED = ("chromium-108", "webkit", "firefox")


@contextmanager
def windows(engine, *sizes):
    """One browser with a new profile, and a page for each size."""
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
        ENGINES[engine](Path(home), sizes) as pages,
    ):
        yield pages
