"""A real page with a stubbed room, so that any view can be looked at without playing up to it."""

import json

from bigboard.engine.elements import Piece
from bigboard.questions.media import portrait_images
from bigboard.questions.media.store import MediaStore
from tests.browser.chromium import NO_MUSIC, NO_TAP_GUARD, UNPAINTED
from tests.browser.layout_faults import layout_faults

# A theme's sheet is there before the sheets that it imports, and they before theirs.
_THEME_LOADED = """() => {
  const isLoaded = (sheet) => sheet && [...sheet.cssRules].every(
    ({ href, styleSheet }) => !href || (styleSheet?.cssRules.length && isLoaded(styleSheet)));
  return isLoaded(document.querySelector("link[href^=themes][media=all]")?.sheet);
}"""

# A test answers pings only while it waits on the browser, and a page hangs up on a socket that is silent.
_KEEP_TALKING = """window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    setInterval(() => this.onmessage?.({ data: '{"pong": 0}' }), 1000);
  }
};"""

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


class StubbedPage:
    def __init__(self, browser, url, page, size, painted=True, **options):
        """A page that is laid out but never painted is enough for `faults` and costs far less."""
        self.page = browser.new_context(viewport=size, **options).new_page()
        self._address, self._socket, self._revision = f"{url}/{page}?room=TEST", None, 0
        self._theme = None
        self.page.add_init_script("""
            sessionStorage["bigboard.seat.TEST"] = localStorage["bigboard.host.TEST"] = "token";
            localStorage["bigboard.screen.TEST"] = '["token"]';""")
        self.page.add_init_script(NO_TAP_GUARD)
        self.page.add_init_script(NO_MUSIC)
        if not painted:
            self.page.add_init_script(UNPAINTED)
        addresses = {"public": None, "addresses": ["http://192.168.1.20:8000/", "http://10.8.0.2:8000/"]}
        self.page.route("**/addresses", lambda route: route.fulfill(json=addresses))
        self.page.route("**/host-token", lambda route: route.fulfill(json={"host_token": "token"}))
        self.page.route("**/rooms/TEST", lambda route: route.fulfill(body=self._view))
        self.page.route("**/pictures/**", self._send_piece)
        self.page.route("**/media/*", self._send_attachment)
        self.page.route_web_socket("**/live", self._connect)
        self.page.add_init_script(_KEEP_TALKING)

    def _connect(self, socket):
        self._socket = socket
        socket.on_message(lambda message: socket.send(self._view if "token" in message else '{"pong": 0}'))

    def _send_piece(self, route):
        *_, picture, number = route.request.url.partition("?")[0].split("/")
        route.fulfill(
            body=portrait_images.as_png(self._supplied, Piece(picture, int(number))), content_type="image/png"
        )

    def _send_attachment(self, route):
        route.fulfill(body=MediaStore()[route.request.url.rpartition("/")[2]], content_type="image/png")

    def show(self, view, supplied=None):
        self._revision, self._supplied = self._revision + 1, supplied
        self._view = json.dumps(view | {"revision": self._revision})
        if self._socket:
            self._socket.send(self._view)
        else:
            self.page.goto(self._address)
        self.page.evaluate(_SHOWN, str(self._revision))
        if (theme := (view["show"], view["scene"]["backdrop"].get("theme"))) != self._theme:
            self._theme = theme
            self.page.wait_for_function(_THEME_LOADED)
            self.page.evaluate(_SHOWN, str(self._revision))

    def faults(self):
        return layout_faults(self.page)

    def close(self):
        self.page.context.close()
