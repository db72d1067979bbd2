"""Shows a rehearsal's views on the real pages, so that any moment can be looked at without playing up to it."""

import json

from bigboard.engine.elements import Piece
from bigboard.questions.media import pictures
from tests.browser.chromium import UNLIT

SMALL_TELEVISION = {"width": 1280, "height": 720}
SMALL_PHONE = {"width": 360, "height": 640}

# Lists the faults that a program can see: small text, small targets, and things cut off.
_FAULTS = """() => {
  const phone = document.documentElement.classList.contains("phone");
  const least = phone ? 9.5 : (document.documentElement.classList.contains("solo") ? 21 : 24) * innerHeight / 1080;
  const faults = [], say = (node, what) => faults.push(`${what}: ${node.className.baseVal ?? node.className} "${node.textContent.slice(0, 30)}"`);
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("the page scrolls");
  for (const node of document.querySelectorAll("body *:not(svg *, .banner > i, .visually-hidden)")) {
    const box = node.getBoundingClientRect();
    if (!node.checkVisibility({visibilityProperty: true}) || !box.width) continue;
    const words = [...node.childNodes].some((child) => child.nodeType === 3 && child.data.trim());
    if (words && parseFloat(getComputedStyle(node).fontSize) < least - 0.05) say(node, "small text");
    if (words && (box.left < -1 || box.right > innerWidth + 1)) say(node, "off the side");
    if (words && !phone && (box.top < -1 || box.bottom > innerHeight + 1)) say(node, "off the screen");
    if (phone && node.matches("button:enabled") && Math.min(node.offsetWidth, node.offsetHeight) < 48) say(node, "small target");
  }
  // Words stay inside their panel, and a phone's controls stay on its screen.
  const range = new Range();
  for (const node of document.querySelectorAll(".set :is(bb-money, .note, dt, dd), .question :is(p, li), .band > :not(.name), .options b, .host-line")) {
    const panel = node.parentElement.closest(".podium, .plaque, .question, .top, li, .band, .button, footer");
    if (!panel || !node.checkVisibility() || getComputedStyle(node).textOverflow === "ellipsis") continue;
    range.selectNodeContents(node);
    const [a, b] = [range.getBoundingClientRect(), panel.getBoundingClientRect()];
    const slack = parseFloat(getComputedStyle(node).fontSize) * 0.4;
    if (a.width && (a.left < b.left - 1 || a.right > b.right + 1 || a.top < b.top - slack || a.bottom > b.bottom + slack)) say(node, `spills out of ${panel.className || panel.localName}`);
  }
  for (const node of document.querySelectorAll(".handset > footer, .band")) {
    const box = node.getBoundingClientRect();
    if (box.top < -1 || box.bottom > innerHeight + 1) say(node, "off the screen");
  }
  if (phone && document.querySelector(".set")?.offsetHeight < innerHeight / 4) faults.push("no room for the board");
  // Only a list of everyone may be too long for an upright phone.
  const set = document.querySelector(".handset .set:not([data-layout=curtain])");
  if (set && innerHeight > innerWidth && !set.querySelector(":is(.box, .placard):nth-child(25), .question[data-long]"))
    for (const slot of set.children) if (slot.getBoundingClientRect().bottom + set.scrollTop > set.getBoundingClientRect().bottom) say(slot, "below the fold");
  const parts = [...document.querySelectorAll(".frame > header > *, .frame .slot > :not(.boxes, .podiums), .frame .podium, .board, .frame .aside, .host-line, .controls")]
    .filter((node) => node.checkVisibility() && !(phone && node.closest(".set"))).map((node) => [node, node.getBoundingClientRect()]);
  for (const [n, [one, a]] of parts.entries()) for (const [other, b] of parts.slice(n + 1)) {
    if (Math.min(a.right, b.right) - Math.max(a.left, b.left) > 3 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3) say(one, `overlaps ${other.className}`);
  }
  return faults;
}"""

# A theme's sheet is there before the sheets that it imports.
_DRESSED = """() => {
  const sheet = document.querySelector("link[href^=themes]")?.sheet;
  return sheet && [...sheet.cssRules].every((rule) => !rule.href || rule.styleSheet?.cssRules.length);
}"""

_SHOWN = """async (revision) => {
  const deadline = performance.now() + 30000;
  while (document.body.dataset.revision !== revision) {
    if (performance.now() > deadline) throw new Error(`The page never showed view ${revision}.`);
    await new Promise((done) => setTimeout(done, 4));
  }
  await new Promise(requestAnimationFrame);
  await document.fonts.ready;
  await Promise.allSettled([...document.images].map((image) => image.decode()));
}"""


class Projector:
    def __init__(self, browser, url, page, size, lit=True, **options):
        """An unlit page is laid out but never painted, which is enough for `faults` and costs far less."""
        self.page = browser.new_context(viewport=size, **options).new_page()
        self._address, self._socket, self._revision = f"{url}/{page}?room=TEST", None, 0
        self.page.add_init_script("""
            sessionStorage["bigboard.seat.TEST"] = localStorage["bigboard.host.TEST"] = "token";
            localStorage["bigboard.screen.TEST"] = '["token"]';""")
        if not lit:
            self.page.add_init_script(UNLIT)
        addresses = {"public": None, "addresses": ["http://192.168.1.20:8000/", "http://10.8.0.2:8000/"]}
        self.page.route("**/addresses", lambda route: route.fulfill(json=addresses))
        self.page.route("**/rooms/TEST", lambda route: route.fulfill(body=self._view))
        self.page.route("**/pictures/**", self._send_piece)
        self.page.route_web_socket("**/live", self._connect)

    def _connect(self, socket):
        self._socket = socket
        socket.on_message(lambda message: socket.send(self._view if "token" in message else '{"pong": 0}'))

    def _send_piece(self, route):
        *_, picture, number = route.request.url.split("/")
        route.fulfill(
            body=pictures.as_png(self._supplied, Piece(picture, int(number))), content_type="image/png"
        )

    def show(self, view, supplied=None):
        self._revision, self._supplied = self._revision + 1, supplied
        self._view = json.dumps(view | {"revision": self._revision})
        if self._socket:
            self._socket.send(self._view)
        else:
            self.page.goto(self._address)
            self.page.wait_for_function(_DRESSED)
        self.page.evaluate(_SHOWN, str(self._revision))

    def faults(self):
        return self.page.evaluate(_FAULTS)

    def close(self):
        self.page.context.close()
