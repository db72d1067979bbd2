"""Faces, reactions and the end of a show."""

from PIL import Image
from playwright.sync_api import expect

from tests.browser.screens import LAPTOP, play_to_the_curtain, press


def test_a_guest_picks_a_face_calls_out_saves_the_picture_and_keeps_the_face(server, screens):
    code, host = server.open_room("night-crazy-eights", rules={"eights_opened": 2}, untimed=True)
    stage = screens.open(f"{server.url}/stage?room={code}#host={host}", LAPTOP)
    ann, bo = (screens.phone(server.url, code, name) for name in ("Ann", "Bo"))
    press(ann, "Change my face")
    press(ann, "Robot")
    face = stage.locator(".guests li", has_text="Ann").locator(".avatar")
    expect(face).to_have_css("background-image", f'url("{server.url}/static/avatars/5.svg")')

    press(stage, "Start the show")
    ann.get_by_role("button", name="Go in").click()
    press(ann, "Bravo!")
    expect(stage.locator(".reaction")).to_have_text("Bravo!Ann")
    server.post(f"/{code}/options", host, reactions=False).raise_for_status()
    expect(ann.locator(".reactions")).to_have_count(0)

    play_to_the_curtain(stage, [ann, bo])
    press(ann, "Statements")
    expect(ann.locator(".statement").first).to_contain_text("Ann")
    press(ann, "Close")
    press(ann, "Picture")
    with ann.expect_download() as saved:
        ann.get_by_role("link", name="Save the picture").click()
    picture = Image.open(saved.value.path())
    assert picture.size == (1600, 1000)
    assert picture.getcolors(1000) is None

    another, _ = server.open_room("game-night")
    ann.goto(f"{server.url}/phone?room={another}")
    press(ann, "Join")
    expect(ann.get_by_role("heading", name="You're in!")).to_be_visible()
    assert server.view(another)["seats"][0]["avatar"] == 5
    assert screens.errors == []
