from playwright.sync_api import expect

from tests.browser.keyboard import join, play_by_keyboard
from tests.browser.screens import LAPTOP


def test_four_phones_play_a_whole_episode_by_keyboard(server, screens):
    limits = {"buzz_seconds": 300, "typing_seconds": 300}
    code, host = server.open_room("gambit-hour", untimed=True, rules={"typed_answers": False}, **limits)
    stage = screens.open(f"{server.url}/stage?room={code}#host={host}", LAPTOP)
    phones = [join(screens, server.url, code, name) for name in ("Ann", "Bo", "Cy", "Di")]
    assert all(play_by_keyboard(server, code, stage, phones))

    stage.keyboard.press("s")
    for name, total in server.view(code)["winnings"].items():
        expect(stage.locator(".statement h3", has_text=name).locator("b")).to_have_text(f"${total:,}")
    assert screens.errors == []
    assert [url for url in screens.requests if not url.startswith(server.url)] == []
