import json
import sys

import pytest

from bigboard.voice import model_files, worker_process

# It speaks the real protocol. Its "speech" is the line that it was given, which it also notes in the model.
FAKE_WORKER = """
import sys, time
for line in sys.stdin:
    with open(sys.argv[1], "a") as model:
        model.write(line)
    if "crash" in line:
        sys.exit(1)
    time.sleep(0.3 * ("slow" in line))
    sys.stdout.buffer.write(len(line).to_bytes(4) + line.encode())
    sys.stdout.flush()
"""


@pytest.fixture
def voice_folder(tmp_path, monkeypatch):
    (folder := tmp_path / "voice").mkdir()
    monkeypatch.setenv("BIGBOARD_VOICE", str(folder))
    return folder


@pytest.fixture
def made(voice_folder, monkeypatch):
    """Puts a fake in Piper's place. Call it for the words that the fake has been given."""
    model_files.model_path().touch()
    monkeypatch.setattr(worker_process, "COMMAND", (sys.executable, "-S", "-c", FAKE_WORKER))
    return lambda: [json.loads(line)[0] for line in model_files.model_path().read_text().splitlines()]
