"""The installed package is whole, however it was built."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.mark.slow
def test_a_wheel_holds_every_file_and_plays_the_show_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    wheel = zipfile.ZipFile(next(tmp_path.glob("*.whl")))
    source = (ROOT / "src").rglob("*.*")
    files = {file.relative_to(ROOT / "src").as_posix() for file in source if file.suffix != ".pyc"}
    assert files - set(wheel.namelist()) == set()

    wheel.extractall(tmp_path / "site")
    script = "import bigboard.cli; print(bigboard.__file__); bigboard.cli.main()"
    played = subprocess.run(
        [sys.executable, "-c", script, "play", "instant-millionaire", "--bots-only", "--json"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path / "site")},
        capture_output=True,
        text=True,
        check=True,
    )
    assert played.stdout.startswith(str(tmp_path / "site"))
    assert "millionaire-bonus" in played.stdout
