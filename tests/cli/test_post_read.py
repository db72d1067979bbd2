import io
import json

import pytest
import typer

SHEETS = "Ann: 1. B; 2. A; pass at 30%\nBo: 1. B or C\nZed: 1. D\n"


@pytest.fixture
def code(bigboard):
    ran = bigboard("post", "new", "high-rollers", "--player", "Ann", "--player", "Bo", "--json")
    return json.loads(ran.out)["code"]


def waiting(bigboard, code):
    return [one["name"] for one in json.loads(bigboard("post", "status", code, "--json").out)["waiting"]]


def test_a_thread_is_read_and_then_its_clear_replies_are_entered(bigboard, code, tmp_path):
    (file := tmp_path / "thread.txt").write_text(SHEETS.replace("\n", "\r\n"), encoding="utf-16")
    listed = bigboard("post", "read", code, file).out
    assert "Ann: 1. B; 2. A · Plan: pass at a risk of 30%\nBo: not entered. Answer 1:" in listed
    assert waiting(bigboard, code) == ["Ann", "Bo"]

    status = bigboard("post", "read", code, file, "--enter").out
    assert ("Ann's plan: pass at a risk of 30%" in status, "    8. " in status) == (True, True)
    assert waiting(bigboard, code) == ["Bo"]
    assert ", post 3" in bigboard("post", "move", code, "Bo", "1. A; take highest").out


def test_a_thread_can_come_from_standard_input(bigboard, code, monkeypatch):
    monkeypatch.setattr(typer, "get_binary_stream", lambda name: io.BytesIO(SHEETS.encode()))
    readings = json.loads(bigboard("post", "read", code, "-", "--json").out)["readings"]
    assert [(one["name"], one["reply"]) for one in readings] == [("Ann", "1. B; 2. A"), ("Bo", None)]


def test_step_by_step_sends_no_sheet(bigboard):
    ran = bigboard("post", "new", "high-rollers", "--player", "Ann", "--step-by-step", "--json")
    assert json.loads(ran.out)["waiting"][0]["prompt"]["text"] == "Your answer?"
