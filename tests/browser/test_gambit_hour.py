from playwright.sync_api import expect

from tests.browser.screens import play_to_the_curtain


def test_four_phones_play_a_whole_episode(server, screens):
    limits = {"buzz_seconds": 30, "typing_seconds": 30}
    code, host = server.open_room("gambit-hour", untimed=True, rules={"typed_answers": False}, **limits)
    stage = screens.open(f"{server.url}/stage?room={code}#host={host}", {"width": 1280, "height": 720})
    phones = [screens.phone(server.url, code, name) for name in ("Ann", "Bo", "Cy", "Di")]
    stage.get_by_role("button", name="Start the show").click()
    assert all(play_to_the_curtain(stage, phones))

    totals = sorted(server.view(code)["winnings"].values(), reverse=True)
    expect(stage.locator(".statement bb-money")).to_have_text([f"${total:,}" for total in totals])
    assert screens.errors == []
    assert [url for url in screens.requests if not url.startswith(server.url)] == []
