"""Pictures each show on several engines: python -m tests.browser.engines.screenshots FOLDER [ENGINE...]

A sheet has a column for each engine, with the current Chromium first. Each picture is also in FOLDER/single.
"""

import subprocess
import sys
from base64 import b64decode
from itertools import count, product
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps

from tests.browser.chromium import SMALL_PHONE, SMALL_TELEVISION
from tests.browser.engines.launch import ENGINES, ROOT, TESTED, windows
from tests.browser.engines.readiness import settle
from tests.browser.engines.stub_studio import stub_studio
from tests.browser.layout_faults import layout_faults
from tests.browser.moments import NIGHTS, SCENARIOS, moments
from tests.browser.screenshots import FREEZE

WIDTH, CAPTION, GAP = 2000, 20, 8
KEY_MOMENTS = {
    "night-8": "gambit-title crazy-eights-ask-in hit-me-ask-groceries top-card-ask-a leaderboard-new-leader",
    "im": "gallery-drawn crazy-eights-ask-boxes lucky-dice-strike quick-pick-lift millionaire-bonus-ask-go",
    "hr-1978": "the-main-game-title columns-ask-buzz columns-ask-board big-numbers-ask-roll curtain-curtain",
    "gh": "lobby top-card-ask-text gambit-plus-ask-shop gambit-game-ask-keep deluxe-board-ask-boxes",
}
# A page that is sent to the plain one has that picture for every moment.
_TOO_OLD = "() => Boolean(document.getElementById('too-old'))"


def key_moments():
    for scenario in (*NIGHTS, *SCENARIOS):
        if names := KEY_MOMENTS.get(scenario.name):
            found = {moment.name: moment for moment in moments(scenario)}
            yield scenario.show, [found[name] for name in names.split()]


def take_pictures(engine, shows, singles):
    views, revisions = {}, count(1)
    with stub_studio(views) as url, windows(engine, SMALL_TELEVISION, SMALL_PHONE) as pages:
        for (show, found), (screen, page) in product(
            shows.items(), zip(("stage", "phone"), pages, strict=True)
        ):
            code = f"ROOM{next(revisions)}"
            for moment in found:
                views[code] = getattr(moment, screen) | {"revision": next(revisions)}
                if moment is found[0]:
                    page.goto(f"{url}/{screen}?room={code}#{'host' if screen == 'stage' else 'seat'}=token")
                if not page.evaluate(_TOO_OLD):
                    settle(page, views[code]["revision"])
                    page.evaluate(FREEZE)
                    for fault in layout_faults(page):
                        print(engine, show, moment.name, screen, fault)
                (singles / f"{show}.{moment.name}.{screen}.{engine}.png").write_bytes(
                    b64decode(page.screenshot())
                )
        for error in pages[0].errors() + pages[1].errors():
            print(engine, error)


def lay_out(show, found, engines, singles):
    column = WIDTH // len(engines)
    height = int((column - 2 * GAP) / (16 / 9 + 9 / 16))
    sheet = Image.new("RGB", (WIDTH, len(found) * (height + CAPTION)), "#444")
    for (row, moment), (across, engine) in product(enumerate(found), enumerate(engines)):
        left, top = across * column, row * (height + CAPTION)
        ImageDraw.Draw(sheet).text((left, top + 3), f"{engine}: {moment.name}", font_size=14)
        for screen in ("stage", "phone"):
            picture = Image.open(singles / f"{show}.{moment.name}.{screen}.{engine}.png")
            small = ImageOps.contain(picture, (column, height), Image.Resampling.LANCZOS)
            sheet.paste(small, (left, top + CAPTION))
            left += small.width + GAP // 2
    return sheet


def main(folder, *others):
    if unknown := set(others) - set(ENGINES):
        sys.exit(f"There is no engine called {min(unknown)}. Choose from {', '.join(ENGINES)}.")
    engines = list(dict.fromkeys(("chromium", *(others or TESTED))))
    in_qt = [f".venv/{engine}/installed" for engine in engines if engine.startswith("chromium-")]
    subprocess.run(["make", "-s", "engine-packages", *in_qt], cwd=ROOT, check=True)
    singles, shows = Path(folder, "single"), dict(key_moments())
    singles.mkdir(parents=True, exist_ok=True)
    for engine in engines:
        take_pictures(engine, shows, singles)
    for show, found in shows.items():
        lay_out(show, found, engines, singles).save(path := Path(folder, f"{show}.png"))
        print(path)


if __name__ == "__main__":
    main(*sys.argv[1:])
