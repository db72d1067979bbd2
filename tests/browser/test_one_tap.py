"""One tap does one thing, on every page and at the speed of real fingers."""

import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import Error, expect

from tests.browser.chromium import PHONE
from tests.browser.screens import LAPTOP, press
from tests.browser.test_axe import PAGES, a_finished_try, by_post
from tests.browser.test_history import in_a_season
from tests.kit.forked_server import ForkedServer
from tests.kit.history import store_records
from tests.kit.server import KEY, bearer, eventually

# A tap that gets through to the page reaches the document. A label passes its tap on, which is the same tap.
_COUNT_TAPS = """document.addEventListener("click", ({ target, isTrusted }) => {
  if (isTrusted && target.closest("button, a, summary, input:is([type=radio], [type=checkbox])"))
    sessionStorage.taps = +sessionStorage.taps + 1;
});"""
# Both taps of a pair come at real speed. Between one pair and the next, rests are skipped instead of sat out.
_SKIP_RESTS = """{
  const [later, cancel, send] = [setTimeout, clearTimeout, fetch];
  const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  const rests = new Map(), pause = (ms) => new Promise((done) => later(done, ms));
  let skipped = 0, underWay = 0;
  window.setTimeout = (run, delay, ...rest) => {
    const id = later(() => (rests.delete(id), run(...rest)), delay);
    if (run.name === "unblock") rests.set(id, () => run(...rest));
    return id;
  };
  window.clearTimeout = (id) => (rests.delete(id), cancel(id));
  window.fetch = (...request) => (underWay++, send(...request).finally(() => later(() => underWay--, 40)));
  addEventListener("beforeunload", () => underWay++);
  Object.defineProperty(Event.prototype, "timeStamp", { get() { return stamp.call(this) + skipped; } });
  window.skipRests = () => {
    skipped += 1000;
    for (const wake of [...rests.values()]) wake();
  };
  window.settle = async () => {
    for (let waited = 0; waited < 420 && (underWay || !waited); waited += 20) await pause(20);
  };
}"""
# The first control of a kind that has not been tried. Those that close a dialog or leave the page come last.
_NEXT = """async (tried) => {
  const within = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  // After its colon, a summary lists what has been chosen.
  const wordsOf = (one) => (one.closest("label") ?? one).textContent
    .replace(one.matches("summary") ? /:.*|[0-9,]+/g : /[0-9,]+/g, "");
  const alike = ".box, .poster, .guess, [type=radio], .entry-card";
  const kindOf = (one) => `${within.ariaLabel ?? ""} ${one.className} ${one.name ?? ""} ` +
    (one.matches(alike) ? one.dataset.kind ?? "" : wordsOf(one));
  const isLast = (one) => +(one.matches("a, .close") || /^(Close|Keep it|Cancel)$/.test(one.textContent));
  const all = [...within.querySelectorAll("a, summary, :is(button, [type=radio], [type=checkbox]):enabled")];
  for (const one of all.sort((a, b) => isLast(a) - isLast(b))) {
    if (tried.includes(kindOf(one)) || !one.checkVisibility()) continue;
    for (skipRests(); one.ariaDisabled && one.isConnected; skipRests())
      await new Promise((done) => setTimeout(done, 20));
    for (const field of one.form?.querySelectorAll(":is(input, textarea):invalid") ?? []) {
      field.value = field.type === "number" ? field.min || 5 : "Eve";
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
    const target = one.closest("label") ?? one;
    target.scrollIntoView({ block: "center", behavior: "instant" });
    const { x, y, width, height } = target.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2];
    sessionStorage.taps = 0;
    if (target.contains(document.elementFromPoint(...point))) return [kindOf(one), point];
  }
  return null;
}"""
_WITHOUT_CONTROLS = ("overlay", "deadline", "docs", "tv", "too-old")


def double_tap(page, x, y, gap=150):
    page.mouse.click(x, y)
    page.wait_for_timeout(gap)
    page.mouse.click(x, y)


def centre_of(control):
    expect(control).to_be_enabled()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def a_show(studio, show, people=("Ann", "Bo"), **booking):
    code, host, tokens = studio.start(
        show, people, untimed=True, buzz_seconds=600, answer_seconds=600, **booking
    )
    return SimpleNamespace(code=code, host=host, tokens=tokens)


def addresses(studio, name):
    """The page in each of its main states."""
    lobby, host = studio.open_room("high-rollers")
    if name in ("stage", "console", "solo"):
        room = a_show(studio, "high-rollers", hosting="judge")
        yield f"{name}?room={room.code}#host={room.host}"
        yield from [f"{name}?room={lobby}#host={host}", f"{name}?room=FCS#host={KEY}"] * (name != "solo")
    if name in ("console", "turn"):
        code, host, _ = by_post(SimpleNamespace(studio=studio))
        link = studio.post(f"/{code}/seats/1/link", host).json()["token"]
        yield f"{name}?room={code}#host={host}&seat={link}"
    if name == "phone":
        room = a_show(studio, "millionaire-bonus", ["Ann"])
        yield f"phone?room={lobby}"
        yield from (
            f"phone?room={room.code}#seat={one}" for one in (studio.join(room.code, "Fan"), *room.tokens)
        )
    if name in ("challenge", "challenges", "report"):
        code, _ = a_finished_try(SimpleNamespace(studio=studio))
        yield f"{name}?code={code}&challenge={code}#key={KEY}"
    elif name not in ("stage", "console", "solo", "turn", "phone"):
        yield f"{name}?room=FCS&at=4000000000&show=high-rollers#key={KEY}"


@pytest.mark.parametrize("name", PAGES)
def test_a_double_tap_on_any_control_does_one_thing(data_folder, screens, name):
    store_records(data_folder, [in_a_season()])
    screens.at_human_speed, tried, taps = True, [], {}
    with ForkedServer(data_folder) as studio:
        page = screens.open("about:blank", PHONE if name in ("phone", "turn") else LAPTOP)
        page.add_init_script(_COUNT_TAPS)
        page.add_init_script(_SKIP_RESTS)
        page.on("dialog", lambda question: question.accept())
        page.on("popup", lambda tab: tab.close())
        for address in addresses(studio, name):
            page.goto(f"{studio.url}/{address}", wait_until="networkidle")
            here = page.url
            while found := next_control(page, tried, here):
                tried.append(found[0])
                double_tap(page, *found[1])
                evaluate(page, "settle()")
                taps[found[0]] = int(evaluate(page, "sessionStorage.taps"))
    assert {kind: count for kind, count in taps.items() if count > 1} == {}
    assert name in _WITHOUT_CONTROLS or list(taps.values()).count(1) > 0.7 * len(taps)


def evaluate(page, *script):
    """A tap may have sent the page elsewhere."""
    for _ in range(20):
        try:
            return page.evaluate(*script)
        except Error:
            page.wait_for_timeout(100)
    return page.evaluate(*script)


def next_control(page, tried, here):
    if page.url.partition("?")[0] != here.partition("?")[0]:
        page.goto(here)
    page.wait_for_load_state("networkidle")
    while not (found := evaluate(page, _NEXT, tried)) and page.locator("dialog[open]").count():
        page.evaluate("[...document.querySelectorAll('dialog[open]')].pop().close()")
    return found


@pytest.fixture
def fingers(screens):
    screens.at_human_speed = True
    return screens


def moves_of(server, code):
    return server.view(f"{code}?console=true", KEY)["console"]["moves"]


def test_a_finger_that_keeps_tapping_the_buzzer_picks_no_answer(server, fingers):
    room = a_show(server, "high-rollers")
    phone = fingers.open(f"{server.url}/phone?room={room.code}#seat={room.tokens[0]}", PHONE)
    point = centre_of(phone.locator(".buzzer"))
    for _ in range(12):
        phone.mouse.click(*point)
        phone.wait_for_timeout(120)
    expect(phone.locator(".controls h2")).to_contain_text("Your answer?")
    assert [one["what"] for one in moves_of(server, room.code)] == ["Ann buzzes in"]
    phone.wait_for_timeout(450)
    phone.locator(".option").first.click()
    eventually(lambda: len(moves_of(server, room.code)) == 2)


def test_a_prompt_that_a_teammate_has_just_brought_on_ignores_the_tap_meant_for_the_last(server, fingers):
    room = a_show(server, "lucky-number", ["Ann"])
    phone = fingers.open(f"{server.url}/phone?room={room.code}#seat={room.tokens[0]}", PHONE)
    expect(phone.locator(".option, .lot, .box").first).to_be_enabled()
    phone.evaluate("""() => new MutationObserver(() => setTimeout(() => {
      window.late ??= [...document.querySelectorAll(".option")].find((one) => /Roll/.test(one.textContent));
      window.late?.click();
    })).observe(document.body, { attributeFilter: ["data-revision"] })""")
    server.move(room.code, room.tokens[0], server.view(room.code, room.tokens[0])["prompt"])
    expect(phone.get_by_role("button", name="Roll")).to_be_enabled()
    assert (phone.evaluate("Boolean(window.late)"), len(moves_of(server, room.code))) == (True, 1)


def test_a_slow_studio_opens_one_room_and_a_lost_reply_leaves_no_ghost(server, fingers):
    held = []
    home = fingers.open(f"{server.url}/#key={KEY}", LAPTOP)
    (button := home.get_by_role("button", name="Host a party")).scroll_into_view_if_needed()
    point = centre_of(button)
    home.route("**/api/rooms", lambda route: held.append(route))
    double_tap(home, *point, gap=900)
    home.wait_for_timeout(200)
    assert len(held) == 1
    held[0].continue_()
    code = home.locator(".code b").inner_text()
    assert len(server.http.get("/api/rooms", headers=bearer(KEY)).json()["rooms"]) == 1

    phone = fingers.open(f"{server.url}/phone?room={code}", PHONE)
    phone.route("**/seats", lambda route: (route.fetch(), route.abort()))
    phone.get_by_role("textbox").fill("Eve")
    press(phone, "Join")
    expect(phone.get_by_role("alert")).to_contain_text(re.compile("cannot be reached"))
    phone.unroute("**/seats")
    press(phone, "Join")
    expect(phone.locator(".me")).to_contain_text("Eve")
    assert [seat["name"] for seat in server.view(code)["seats"]] == ["Eve"]
