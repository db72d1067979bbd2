"""The README's first command installs the whole package, and runs it outside the checkout."""

import os
import re
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.kit.server import KEY, Api, kill_the_family

ROOT = Path(__file__).parent.parent


def published(repository):
    """The URL of a repository that holds this checkout as it is now, committed or not."""
    git = ["git", "--git-dir", repository, "--work-tree", ROOT, "-c", "user.name=A", "-c", "user.email=a@b"]
    subprocess.run(["git", "init", "--quiet", "--bare", repository], check=True)
    for step in (["add", "--all"], ["commit", "--quiet", "--no-gpg-sign", "--message", "As it is"]):
        subprocess.run([*git, *step], cwd=ROOT, check=True)
    return repository.as_uri()


def files_in(package):
    return {file.relative_to(package) for file in package.rglob("*.*") if file.suffix != ".pyc"}


@pytest.mark.slow
def test_the_readmes_first_command_installs_every_file_and_plays_a_show(tmp_path):
    typed = (ROOT / "README.md").read_text(encoding="utf-8").split("```sh\n")[1].splitlines()[0]
    program, *words = typed.replace("URL", published(tmp_path / "bigboard.git")).split()
    studio = subprocess.Popen(
        [
            Path(sys.executable).with_name(program),
            *words,
            "--host",
            "127.0.0.1",
            "--port",
            "0",
            "--no-browser",
        ],
        cwd=tmp_path,
        env={name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        | {
            "BIGBOARD_KEY": KEY,
            "UV_CACHE_DIR": str(tmp_path / "uv"),
            "UV_PYTHON": sys.executable,
            "UV_CONSTRAINT": (ROOT / "requirements.txt").as_uri(),  # so that no new release can fail this
        },
        stdout=subprocess.PIPE,
        text=True,
    )
    try:
        assert "on air" in studio.stdout.readline()
        url = re.search(r"http://127\.0\.0\.1:\d+", studio.stdout.readline())[0]
        with httpx.Client(base_url=url, timeout=60, trust_env=False) as http:
            assert http.get("/healthz").json() == {"status": "ok"}
            stylesheet = http.get(re.search(r'href="([^"]+\.css)"', http.get("/").text)[1])
            assert stylesheet.raise_for_status().headers["content-type"].startswith("text/css")
            code, _, tokens = (api := Api(http)).start("millionaire-bonus")
            api.finish(code, tokens)
    finally:
        kill_the_family(studio)
        studio.communicate()
    (installed,) = tmp_path.glob("uv/archive-*/*/lib/*/site-packages/bigboard")
    assert files_in(ROOT / "src" / "bigboard") - files_in(installed) == set()
