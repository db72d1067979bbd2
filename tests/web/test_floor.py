"""What the studio serves, against MDN's data on the oldest browsers that it supports."""

import re
import subprocess
from pathlib import Path

import pytest

from bigboard.web.stylesheets import OLDEST_BROWSERS

ROOT = Path(__file__).parents[2]
SOURCE = ROOT / "src/bigboard"
# The manual asks for a newer browser for these.
FOR_THE_HOST_ALONE = re.compile(r"css/admin/(pack_editor|history|house_rules)|css/report/print")
pytestmark = pytest.mark.slow


def faults_in(folder, files):
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    command = ["node", ROOT / "tools/check_floor.js", ",".join(OLDEST_BROWSERS), *files]
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout.splitlines()


def served():
    for file in SOURCE.glob("web/static/**/*.[cj]s*"):
        yield f"static/{file.relative_to(SOURCE / 'web/static').as_posix()}"
    for file in SOURCE.glob("shows/*/theme/*.[cj]s*"):
        yield f"themes/{file.parts[-3].replace('_', '-')}/{file.name}"


def test_every_page_keeps_to_what_they_have(api, tmp_path):
    urls = [url for url in served() if not FOR_THE_HOST_ALONE.search(url)]
    files = {url.replace("/", " "): api.http.get(f"/{url}").raise_for_status().text for url in urls}
    assert len(files) > 150
    assert faults_in(tmp_path, files) == []


def test_the_check_finds_each_kind_of_thing_that_they_lack(tmp_path):
    sheet = """a:has(b) { --x: 3cqw; height: 1dvh; scale: 2; color: color-mix(in srgb, red, blue);
        align-content: safe center; content: "a" / ""; & i { top: 0 } } @container (width > 0) { }"""
    script = """list.findLast(f); AbortSignal.timeout(1); structuredClone(a); node.checkVisibility();
        navigator.vibrate(1); navigator.wakeLock?.request(); /(?<=a)b/; class A { static {} }"""
    found = [
        line.split(": ")[1].split(" is ")[0] for line in faults_in(tmp_path, {"a.css": sheet, "a.js": script})
    ]
    assert found == [
        *("has", "cqw", "dvh", "scale", "color-mix", "safe", "alt text", "NestingSelector", "container"),
        *(
            "findLast",
            "timeout",
            "structuredClone",
            "checkVisibility",
            "vibrate",
            "lookbehind",
            "static block",
        ),
    ]


def test_stylesheets_ask_only_about_contents_that_pages_list():
    listed = (SOURCE / "web/static/js/ui/contents.js").read_text(encoding="utf-8")
    sheets = "".join(file.read_text(encoding="utf-8") for file in SOURCE.rglob("*.css"))
    assert set(re.findall(r'data-has~="(.*?)"', sheets)) == set(re.findall(r'(?m)^  "?([\w-]+)"?: ', listed))
