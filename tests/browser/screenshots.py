"""Takes a picture of every screen: python -m tests.browser.screenshots FOLDER [PATTERN]"""

import re
import sys
import tempfile
from pathlib import Path

from tests.browser.chromium import PHONE, TELEVISION, launched
from tests.browser.moments import SCENARIOS, moments
from tests.browser.projector import Projector
from tests.kit.server import KEY, Server

SETTLE_MS = 1300


def front_of_house(browser, server, folder):
    code, _, _ = server.start("crazy-eights", untimed=True)
    lobby, _ = server.open_room()
    for name, size in (("television", TELEVISION), ("phone", PHONE)):
        page = browser.new_context(viewport=size).new_page()
        for screen, path in (("guest", ""), ("join", f"phone?room={lobby}"), ("home", f"#key={KEY}")):
            page.goto(f"{server.url}/{path}")
            page.wait_for_timeout(SETTLE_MS)
            page.screenshot(path=folder / f"{screen}.{name}.png")
        for screen, key in (("rules", "?"), ("menu", "/"), ("paused", ".")):
            page.goto(f"{server.url}/solo?room={code}#host={KEY}")
            page.wait_for_selector(".set")
            page.keyboard.press(key)
            page.wait_for_timeout(SETTLE_MS)
            page.screenshot(path=folder / f"{screen}.{name}.png")
            server.post(f"/{code}/resume", KEY)
        page.context.close()


def shoot(browser, server, folder, scenario, pattern):
    named = ((f"{scenario.name}-{n:02}-{moment.name}", moment) for n, moment in enumerate(moments(scenario)))
    pages = {"stage": TELEVISION, "phone": PHONE, "solo": TELEVISION}
    screens = {page: Projector(browser, server.url, page, size) for page, size in pages.items()}
    for name, moment in named:
        if not re.search(pattern, name):
            continue
        views = {"stage": moment.stage, "phone": moment.phone}
        if moment.phone["prompt"] or moment.phone["you"]["guesses"]:
            views["solo"] = moment.phone
        for page, view in views.items():
            screens[page].show(view, moment.supplied)
        screens["stage"].page.wait_for_timeout(SETTLE_MS)
        for page in views:
            screens[page].page.screenshot(path=folder / f"{name}.{page}.png")
    for screen in screens.values():
        screen.close()


def main(folder, pattern=""):
    Path(folder).mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as data, Server(data) as server, launched() as browser:
        if re.search(pattern, "home"):
            front_of_house(browser, server, Path(folder))
        for scenario in SCENARIOS:
            shoot(browser, server, Path(folder), scenario, pattern)


if __name__ == "__main__":
    main(*sys.argv[1:])
