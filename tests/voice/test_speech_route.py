import json

import pytest

from bigboard.voice import speaker
from tests.kit.server import KEY, bearer, eventually


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    monkeypatch.setattr(speaker, "PATIENCE_SECONDS", 30)


def speech(api, code, ahead=0):
    return api.get(f"/{code}/speech/{api.view(code)['scene']['beat'] + ahead}")


def kept(api):
    return " ".join(line.words for _, line in api.studio.registry.speaker._clips)


@pytest.fixture
def greeted(api, made):
    """A room whose host has just said Ann's name."""
    code, host, _ = api.start("millionaire-bonus", ["Annabel"], pace="relaxed")
    eventually(lambda: "Annabel" in speech(api, code).text or api.wait(1))
    assert "Annabel" in kept(api)
    return code, host


def test_lines_are_made_ahead_but_served_only_once_they_air(api, made):
    code, *_ = api.start(pace="relaxed")
    assert made() == [], "nobody is listening"
    first = speech(api, code)
    assert (first.headers["content-type"], first.headers["cache-control"]) == ("audio/wav", "no-store")
    eventually(lambda: len(made()) > 1)
    assert speech(api, code, ahead=1).status_code == 409

    api.wait(api.view(code)["cue_seconds"] + 0.01)
    assert [json.loads(one.text)[0] for one in (first, speech(api, code))] == made()[:2]


def test_with_no_voice_a_page_is_told_to_use_its_own(api):
    code, *_ = api.start(pace="relaxed")
    assert speech(api, code).status_code == 204


def test_renaming_drops_the_speech_with_the_old_name(api, greeted):
    code, host = greeted
    api.post(f"/{code}/people/1/name", host, name="Beatrix").raise_for_status()
    assert "Annabel" not in kept(api)
    assert "Beatrix" in speech(api, code).text


def test_erasing_a_name_drops_its_speech(api, greeted):
    api.http.post("/api/names/erase", json={"name": "Annabel"}, headers=bearer(KEY)).raise_for_status()
    assert "Annabel" not in kept(api) + speech(api, greeted[0]).text


def test_deleting_an_episode_drops_its_speech(api, greeted):
    api.http.delete(f"/api/episodes/{greeted[0]}", headers=bearer(KEY)).raise_for_status()
    assert kept(api) == ""
