from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.screens import LAPTOP, press, scrolls_sideways

PASTE = "Ann: 1. B; 2. A; pass at 30%\nZed: 1. D\nBo: <i>Hello</i>! 1. B or C"


def a_thread(server):
    code, host = server.open_room("high-rollers", pace="post")
    for name in ("Ann", "Bo"):
        server.post(f"/{code}/people", host, name=name).raise_for_status()
    server.post(f"/{code}/start", host).raise_for_status()
    return code, host


def test_the_host_pastes_a_thread_clears_up_a_reply_and_enters_them_all(server, screens):
    code, token = a_thread(server)
    asking = server.view(code)["asking"]["id"]
    host = screens.open(f"{server.url}/console?room={code}#host={token}", LAPTOP)
    host.get_by_label("Paste the replies").fill(PASTE)
    ann, bo = (host.locator(".readings li").nth(n) for n in range(2))
    expect(ann).to_contain_text("1. B; 2. A · Plan: pass at a risk of 30%")
    expect(bo).to_contain_text("<i>Hello</i>")

    host.get_by_label("What Bo meant").fill("1. A")
    server.post(f"/{code}/people/1/name", token, name="Anne").raise_for_status()
    expect(host.locator(".people-list")).to_contain_text("Anne")
    expect(bo).to_contain_text("✓ 1. A")
    expect(host.get_by_label("Paste the replies")).to_have_value(PASTE)
    press(host, "Enter these replies")
    expect(host.get_by_label("Paste the replies")).to_have_value("")
    assert (server.view(code)["asking"]["id"] != asking, screens.errors) == (True, [])


def test_a_contestant_saves_a_plan_and_clears_it(server, screens):
    code, host = a_thread(server)
    token = server.post(f"/{code}/seats/1/link", host).json()["token"]
    ann = screens.open(f"{server.url}/turn?room={code}#seat={token}", PHONE)
    press(ann, "Plan ahead")
    ann.locator("dialog textarea").fill("pass at 300%")
    expect(ann.locator("dialog")).to_contain_text("is not on offer")
    expect(ann.get_by_role("button", name="Save")).to_be_disabled()
    ann.locator("dialog textarea").fill("pass at 30%, and always roll")
    press(ann, "Save")
    press(ann, "Plan ahead (2)")
    expect(ann.locator("dialog")).to_contain_text("pass at a risk of 30%; always roll")
    assert not scrolls_sideways(ann)
    press(ann, "Clear it")
    expect(ann.get_by_role("button", name="Plan ahead", exact=True)).to_be_visible()
    assert screens.errors == []
