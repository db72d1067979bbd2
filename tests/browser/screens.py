"""Televisions and phones, each in a browser profile of its own, watched for errors and stray requests."""

from playwright.sync_api import expect

from tests.browser.chromium import NO_MUSIC, NO_TAP_GUARD, PHONE, TELEVISION, UNPAINTED
from tests.kit.server import eventually

# Only a failing test waits this long.
expect.set_options(timeout=30_000)
LAPTOP = {"width": 1280, "height": 720}
CHOICES = (
    ".box:enabled:not([aria-pressed=true], [data-misfit]), "
    ".lot:enabled:not([aria-pressed=true]), "
    ".option:enabled:not([data-optional])"
)
MOVES = f"{CHOICES}, .typed:not(.along) .primary:enabled"
# One look, with no wait: the prompt can close under the thumb, when a rival buzzes first.
FIND_A_MOVE = """(moves) => {
  const options = [...document.querySelectorAll(".option:enabled")];
  const confirming = options.find((one) => /remove|take these/i.test(one.textContent));
  const move = confirming ?? document.querySelector(moves);
  if (!move) return null;
  for (const field of document.querySelectorAll(".typed:not(.along) input")) field.value = field.min || "no";
  move.scrollIntoView({ block: "center", behavior: "instant" });
  const { x, y, width, height } = move.getBoundingClientRect();
  const point = [x + width / 2, y + height / 2];
  return move.contains(document.elementFromPoint(...point)) ? point : null;
}"""


class Screens:
    def __init__(self, browser):
        self.browser, self.errors, self.requests = browser, [], []
        self.painted = self.at_human_speed = self.taps_may_be_late = False

    def open(self, url, size=TELEVISION, prepare=None):
        # Without motion, a software renderer keeps up on two cores.
        page = self.browser.new_context(viewport=size, reduced_motion="reduce").new_page()
        page.context.add_init_script(NO_MUSIC)
        if not self.at_human_speed:
            page.context.add_init_script(NO_TAP_GUARD)
        if not self.painted:
            page.add_init_script(UNPAINTED)
        page.on("console", self._keep)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("websocket", lambda socket: self.requests.append(socket.url.replace("ws", "http", 1)))
        if prepare:
            prepare(page)
        page.goto(url)
        return page

    def _keep(self, note):
        # A tap can arrive just after its prompt has closed, and the browser logs the refusal.
        is_a_late_move = "status of 409" in note.text and "/moves" in note.location["url"]
        if note.type in ("error", "warning") and not (is_a_late_move and self.taps_may_be_late):
            self.errors.append(note.text)

    def phone(self, url, code, name, prepare=None):
        page = self.open(f"{url}/phone?room={code}", PHONE, prepare)
        page.get_by_label("What should the host call you?").fill(name)
        page.get_by_role("button", name="Join").click()
        expect(page.locator(".me")).to_contain_text(name)
        return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def tap(page, moves=MOVES):
    """Make the first move that a page offers, if it offers one that a thumb can reach."""
    if point := page.evaluate(FIND_A_MOVE, moves):
        page.mouse.click(*point)
    return bool(point)


def play_to_the_curtain(stage, phones):
    """Return how many moves each phone made."""
    moves = [0] * len(phones)

    def one_round():
        # Whoever has moved least goes first, so that everyone wins a race now and then.
        for number in sorted(range(len(phones)), key=moves.__getitem__):
            moves[number] += tap(phones[number])
        return stage.locator(".standings").count()

    eventually(one_round, seconds=300)
    return moves
