import hashlib
import json
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from threading import Thread

import pytest

from bigboard.voice import model_files
from tests.kit.server import KEY, bearer

CONTENTS = {"voice.onnx.json": b"{}", "voice.onnx": b"model" * 300_000}


@pytest.fixture
def hub(tmp_path, voice_folder, monkeypatch):
    """The folder that a mock of the hub serves the voice from."""
    (folder := tmp_path / "hub/rhasspy/piper-voices/resolve/main/en/en_US/ljspeech/medium").mkdir(
        parents=True
    )
    for name, data in CONTENTS.items():
        (folder / name).write_bytes(data)
    files = [model_files.File(name, len(it), hashlib.sha256(it).hexdigest()) for name, it in CONTENTS.items()]
    monkeypatch.setattr(model_files, "FILES", files)
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path / "hub")) as http:
        Thread(target=http.serve_forever, args=[0.01]).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{http.server_port}/")
        yield folder
        http.shutdown()


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def test_the_command_fetches_only_what_is_missing_or_damaged(bigboard, hub, voice_folder):
    assert bigboard("voice", "install").status == 0
    (hub / "voice.onnx.json").unlink()
    (voice_folder / "voice.onnx").write_bytes(b"damaged")
    assert bigboard("voice", "install").status == 0
    assert contents(voice_folder) == CONTENTS


@pytest.mark.parametrize(
    ("served", "words"),
    [(b"mod", "damaged"), (b"x" * 3_000_000, "damaged"), (None, "404")],
    ids=["short", "long", "missing"],
)
def test_a_model_is_kept_whole_or_not_at_all(bigboard, hub, voice_folder, served, words):
    (hub / "voice.onnx").write_bytes(served) if served else (hub / "voice.onnx").unlink()
    result = bigboard("voice", "install")
    assert (result.status, words in result.err) == (2, True)
    assert list(contents(voice_folder)) == ["voice.onnx.json"]
    assert not model_files.is_ready()


def test_the_home_page_is_told_of_progress_and_of_failure(api, hub):
    def install():
        events = api.http.post("/api/voice", headers=bearer(KEY)).text.split("data:")[1:]
        return list(map(json.loads, events)), api.http.get("/api/voice", headers=bearer(KEY)).json()["ready"]

    (hub / "voice.onnx").rename(hub / "elsewhere")
    events, is_ready = install()
    assert ("try again" in events[-1]["error"], is_ready) == (True, False)

    (hub / "elsewhere").rename(hub / "voice.onnx")
    events, is_ready = install()
    shares = [event["done"] for event in events]
    assert shares == sorted(shares)
    assert (shares[0] < 0.5, shares[-1], is_ready) == (True, 1, True)


def test_saying_a_line_with_no_voice_names_the_fix(bigboard, tmp_path, monkeypatch):
    assert "bigboard voice install" in bigboard("voice", "say", "Hello", tmp_path / "out.wav").err
    monkeypatch.setattr(model_files, "has_piper", lambda: False)
    assert "bigboard[voice]" in bigboard("voice", "say", "Hello", tmp_path / "out.wav").err
