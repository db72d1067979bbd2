"""Small changes to uvicorn's connections, for crowds and strangers."""

from collections.abc import Callable

from starlette.types import Scope
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import OPEN

_EXTENSION = "bigboard.send_at_once"


def send_at_once(scope: Scope) -> Callable[[bytes], bool]:
    """Sends a text unless that would mean waiting, and says whether it did. Other servers never do.

    ASGI can send only from a task, and waking one for each screen costs more than drawing its view.
    """
    extension = scope.get("extensions", {}).get(_EXTENSION)
    return extension["send"] if extension else lambda _: False


class Http(HttpToolsProtocol):
    def data_received(self, data: bytes) -> None:
        # A sender who resets at once leaves no address, and so nothing to count their requests against.
        if self.client is None:
            self.transport.abort()
        else:
            super().data_received(data)

    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        del self.parser  # or the two are left in a cycle, which keeps the socket until a collection


class Socket(WebSocketsSansIOProtocol):
    async def run_asgi(self) -> None:
        extensions = self.scope["extensions"]
        extensions[_EXTENSION] = {"send": self._send_at_once}
        try:
            await super().run_asgi()
        finally:
            del extensions[_EXTENSION]

    def _send_at_once(self, text: bytes) -> bool:
        if self.conn.state is not OPEN or self.disconnected or not self.writable.is_set():
            return False
        self.conn.send_text(text)
        self.transport.write(b"".join(self.conn.data_to_send()))
        return True
