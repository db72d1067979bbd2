"""A command loads only the heavy libraries that it needs. `benchmarks/start_up.py` has the timing."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow

HEAVY = {"numpy", "matplotlib", "sqlalchemy", "fastapi", "PIL", "pydantic", "alembic", "typer.rich_utils"}
WATCHED = """
import atexit, sys
atexit.register(lambda: print("\\n", *sys.modules))
from bigboard.cli import main
main()
"""


def loaded(command, folder):
    ran = subprocess.run(
        [sys.executable, "-c", WATCHED, *command.split()], cwd=folder, capture_output=True, encoding="utf-8"
    )
    assert ran.returncode == 0, ran.stderr
    return HEAVY.intersection(ran.stdout.splitlines()[-1].split())


def test_help_loads_nothing_heavy(tmp_path):
    assert loaded("--help", tmp_path) == set()


@pytest.mark.parametrize(
    ("command", "needs"),
    [
        ("shows", set()),
        ("pack check capitals.csv", set()),
        ("play semi-final --bots-only --json", set()),
        ("verify log.json", set()),
        ("odds semi-final", {"numpy"}),
        ("post status", {"sqlalchemy", "alembic"}),
    ],
)
def test_a_command_loads_only_what_it_needs(command, needs, bigboard, tmp_path):
    (tmp_path / "capitals.csv").write_text("Question,Answer\nWhat is the capital of Kenya?,Nairobi\n")
    bigboard("play", "semi-final", "--bots-only", "--json", "--log", tmp_path / "log.json")
    assert loaded(command, tmp_path) - {"pydantic"} == needs  # Typer reads every argument with it


@pytest.mark.parametrize("group", [[], ["pack"], ["post"]])
def test_no_summary_in_the_help_is_cut_short(group, bigboard, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    summaries = bigboard(*group, "--help").out.split("Commands:\n")[1].splitlines()
    assert [line for line in summaries if line.endswith("...")] == []
