"""Pictures every game's key moments on contact sheets: python -m tests.browser.screenshots FOLDER [PATTERN]

A pattern picks sheets by name, such as `crazy-eights` or `^hr`. Each picture is also kept, in FOLDER/single.
"""

import re
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps

from tests.browser.chromium import NO_TAP_GUARD, SMALL_PHONE, SMALL_TELEVISION, launched
from tests.browser.moments import NIGHTS, SCENARIOS, moments
from tests.browser.stubbed_page import StubbedPage
from tests.kit.server import KEY, Server

ACROSS, HEIGHT, WIDTH, MARGIN = 3, 288, 700, 20
BETWEEN_GAMES = ("title", "gallery", "introductions", "foyer", "leaderboard", "curtain")

# A banner is caught halfway through its stay.
FREEZE = """() => document.querySelector(".banner")?.getAnimations().forEach((one) => {
  one.pause();
  one.currentTime = one.effect.getComputedTiming().endTime * 0.6;
})"""

BACKGROUNDS_LOADED = """() => Promise.all(
  [[document.body, "::before"], ...[...document.querySelectorAll(".avatar")].map((one) => [one])]
    .map((target) => getComputedStyle(...target).backgroundImage.split('"')[1])
    .map((src) => src && Object.assign(new Image(), { src }).decode()),
)"""


def key_moments(pattern):
    """For each game and edition: its first question of each kind, and its first moment with each cue."""
    sheets = defaultdict(dict)
    for scenario in NIGHTS if pattern.startswith("night") else SCENARIOS + NIGHTS:
        for moment in moments(scenario):
            view, scene = moment.stage, moment.stage["scene"]
            layout, title = scene["backdrop"]["layout"], scene["backdrop"]["title"]
            between = view["status"] == "lobby" or layout in BETWEEN_GAMES
            part = title.lower().replace(" ", "-") if layout in ("mini-game", "crowd") else layout
            show = scenario.name if scenario in NIGHTS else view["show"]
            sheet = "-".join(filter(None, (show, view["edition"], "between" if between else part)))
            special = scenario.needing or between or "-ask-" in moment.name
            if layout == "curtain":
                sheets["endings"][scenario.name] = moment._replace(name=scenario.name)
            sheets[sheet].setdefault(moment.name if special else scene["cue"], moment)
    return {sheet: list(found.values()) for sheet, found in sheets.items()}


def snap(page, path):
    page.evaluate(FREEZE)
    page.evaluate(BACKGROUNDS_LOADED)
    page.screenshot(path=path, quality=90)
    return path


def lay_out(path, frames):
    """Each frame is a caption, and pictures that go side by side."""
    rows = -(-len(frames) // ACROSS)
    sheet = Image.new("RGB", (ACROSS * WIDTH, rows * (HEIGHT + MARGIN)), "#222")
    for number, (caption, pictures) in enumerate(frames):
        left, top = number % ACROSS * WIDTH, number // ACROSS * (HEIGHT + MARGIN)
        ImageDraw.Draw(sheet).text((left, top + 3), caption, font_size=14)
        for picture in pictures:
            small = ImageOps.contain(Image.open(picture), (WIDTH, HEIGHT), Image.Resampling.LANCZOS)
            sheet.paste(small, (left, top + MARGIN))
            left += small.width + 4
    sheet.save(path, quality=90)
    print(path, flush=True)


def pages_outside_games(browser, server, singles):
    code, _, _ = server.start("crazy-eights", untimed=True)
    lobby, _ = server.open_room()
    frames = defaultdict(list)
    for name, size in (("stage", SMALL_TELEVISION), ("phone", SMALL_PHONE)):
        page = browser.new_context(viewport=size, reduced_motion="reduce").new_page()
        page.add_init_script(NO_TAP_GUARD)
        for screen, path in (("guest", ""), ("join", f"phone?room={lobby}"), ("home", f"#key={KEY}")):
            page.goto(f"{server.url}/{path}", wait_until="networkidle")
            frames[screen].append(snap(page, singles / f"{screen}.{name}.jpg"))
        for screen, key in (("rules", "?"), ("menu", "/"), ("paused", ".")):
            page.goto(f"{server.url}/solo?room={code}#host={KEY}")
            page.wait_for_selector(".set")
            page.keyboard.press(key)
            page.wait_for_selector("dialog, .interruption")
            frames[screen].append(snap(page, singles / f"{screen}.{name}.jpg"))
            server.post(f"/{code}/resume", KEY)
        page.context.close()
    return list(frames.items())


def game(browser, server, singles, sheet, found):
    sizes = {"stage": SMALL_TELEVISION, "phone": SMALL_PHONE}
    frames = defaultdict(list)
    for page, size in sizes.items():
        screen = StubbedPage(browser, server.url, page, size, reduced_motion="reduce")
        for moment in found:
            screen.show(getattr(moment, page), moment.supplied)
            frames[moment.name].append(snap(screen.page, singles / f"{sheet}.{moment.name}.{page}.jpg"))
        screen.close()
    return list(frames.items())


def for_the_readme(path, stage, phone):
    """Copy this one to docs/pictures when the look changes."""
    picture = Image.new("RGB", (1740, 760), "#0b0d18")
    picture.paste(Image.open(stage), (20, 20))
    picture.paste(Image.open(phone), (1340, 60))
    picture.save(path, quality=78, method=6)


def main(folder, pattern=""):
    singles = Path(folder, "single")
    singles.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as data, Server(data) as server, launched() as browser:
        if re.search(pattern, "home"):
            lay_out(Path(folder, "home.jpg"), pages_outside_games(browser, server, singles))
        for sheet, found in key_moments(pattern).items():
            if re.search(pattern, sheet):
                frames = game(browser, server, singles, sheet, found)
                lay_out(Path(folder, f"{sheet}.jpg"), frames)
                if sheet == "night-8-crazy-eights":
                    for_the_readme(Path(folder, "stage.webp"), *dict(frames)["crazy-eights-success"])


if __name__ == "__main__":
    main(*sys.argv[1:])
