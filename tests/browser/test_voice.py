"""The real voice, from the home page to the stage's loudspeaker. `make voice` fetches its model."""

import subprocess
import sys
import wave

import pytest
from playwright.sync_api import expect

from bigboard.voice.model_files import FILES
from tests.kit.server import KEY, eventually

LISTEN = """
    window.spoken = [];
    const decode = BaseAudioContext.prototype.decodeAudioData, clips = new Set();
    BaseAudioContext.prototype.decodeAudioData = async function (data) {
        const clip = await decode.call(this, data);
        return clips.add(clip) && clip;
    };
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...when) {
        if (clips.has(this.buffer)) spoken.push(this.buffer.duration);
        start.apply(this, when);
    };"""


@pytest.fixture(autouse=True)
def hub(real_voice_folder, tmp_path, monkeypatch):
    """A folder with the real model, laid out as the hub is."""
    assert (real_voice_folder / FILES[-1].name).exists(), "Run 'make voice' first."
    (speaker := tmp_path / "hub/rhasspy/piper-voices/resolve/main/en/en_US/ljspeech").mkdir(parents=True)
    (speaker / "medium").symlink_to(real_voice_folder)
    monkeypatch.setenv("HF_ENDPOINT", (tmp_path / "hub").as_uri())
    monkeypatch.setenv("BIGBOARD_VOICE", str(tmp_path / "voice"))


def test_one_click_fetches_the_voice_and_then_the_host_speaks(server, screens, tmp_path):
    home = screens.open(f"{server.url}/#key={KEY}")
    home.get_by_role("button", name="Fetch the voice").click()
    expect(home.locator(".voice-offer")).to_contain_text("The voice is ready.")

    code, host = server.open_room(pace="brisk")
    server.join(code, "Ann")
    stage = screens.open(
        f"{server.url}/stage?room={code}#host={host}", prepare=lambda page: page.add_init_script(LISTEN)
    )
    stage.locator(".logo").click()

    say = ["voice", "say", "Ann wins $12,500!", tmp_path / "line.wav"]
    subprocess.run([sys.executable, "-m", "bigboard", *say], check=True)
    with wave.open(str(tmp_path / "line.wav")) as line:
        assert 2 < line.getnframes() / line.getframerate() < 5

    server.post(f"/{code}/start", host)
    assert eventually(lambda: stage.evaluate("spoken[0]")) > 0.5
