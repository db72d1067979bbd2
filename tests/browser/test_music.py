"""The music, as it reaches the speakers."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import LAPTOP, press

# Each node's outputs are noted, so that the gains between the loop and the speakers can be multiplied.
LISTEN = """
  localStorage["bigboard.volume.music"] = localStorage["bigboard.volume.effects"] = 1;
  const { connect } = AudioNode.prototype, { start } = AudioBufferSourceNode.prototype;
  AudioNode.prototype.connect = function (next) { this.next = next; return connect.call(this, next); };
  AudioBufferSourceNode.prototype.start = function (...when) {
    if (this.loop && this.buffer.duration > 10) window.tune = this;
    start.apply(this, when);
  };
  window.gainFrom = (node) => node ? (node.gain?.value ?? 1) * gainFrom(node.next) : 1;
"""
SPEAK = """async () => {
  const { channel, duckUnder } = await import("./static/js/audio/mixer.js");
  window.speaker = new ConstantSourceNode(channel("voice").context, { offset: 0 });
  speaker.connect(channel("voice"));
  duckUnder(speaker);
  speaker.start();
}"""


def test_music_plays_on_the_stage_alone_and_ducks_and_obeys_its_slider(server, screens):
    def listen(page):
        page.add_init_script(LISTEN)

    def settles_at(gain):
        stage.wait_for_function(f"() => window.tune && Math.abs(gainFrom(tune) - {gain}) < 0.02", polling=100)

    code, _ = server.open_room()
    phone = screens.phone(server.url, code, "Ann", listen)
    press(phone, "Sound on")
    server.join(code, "Bo")
    phone.wait_for_function("() => performance.getEntries().some(({name}) => name.includes('audio/crowd'))")
    assert not [url for url in screens.requests if "/music" in url]

    stage = screens.open(f"{server.url}/stage?room={code}", LAPTOP, listen)
    stage.mouse.click(5, 5)
    settles_at(1)
    stage.evaluate(SPEAK)
    settles_at(0.35)
    stage.evaluate("speaker.stop()")
    settles_at(1)

    press(stage, "Menu")
    stage.get_by_role("slider", name="Music").fill("50")
    settles_at(0.25)
    assert stage.evaluate("localStorage['bigboard.volume.music']") == "0.5"
    stage.keyboard.press("Escape")
    press(stage, "Mute")
    settles_at(0)
    assert screens.errors == []


@pytest.mark.parametrize("key", ["Shift", "m"])
def test_the_first_key_turns_the_sound_on_and_its_button_says_so(server, screens, key):
    code, _ = server.open_room()
    stage = screens.open(f"{server.url}/stage?room={code}", LAPTOP, pretend_untouched)
    expect(stage.get_by_role("button", name="Sound on")).to_be_visible()
    stage.keyboard.press(key)
    expect(stage.get_by_role("button", name="Mute")).to_be_visible()


def pretend_untouched(page):
    """Playwright's own look at a page counts as a gesture."""
    page.add_init_script("delete Navigator.prototype.userActivation")
