"""Sends a view to a socket without waking a task.

ASGI can send only from a task. With an audience of 2,000, waking one for each screen doubles the time that a
move takes to reach them (`python -m benchmarks.load audience`), so this one uvicorn class is extended.
"""

from collections.abc import Callable

from starlette.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import OPEN

_EXTENSION = "bigboard.direct_send"


def direct_send(scope: Scope) -> Callable[[bytes], bool]:
    """Sends a text unless that would mean waiting, and says whether it did."""
    extension = scope.get("extensions", {}).get(_EXTENSION)
    return extension["send"] if extension else lambda _: False


class DirectSendProtocol(WebSocketsSansIOProtocol):
    async def run_asgi(self) -> None:
        extensions = self.scope["extensions"]
        extensions[_EXTENSION] = {"send": self._send_now}
        try:
            await super().run_asgi()
        finally:
            del extensions[_EXTENSION]  # or the socket is left in a reference cycle

    def _send_now(self, text: bytes) -> bool:
        if self.conn.state is not OPEN or self.disconnected or not self.writable.is_set():
            return False
        self.conn.send_text(text)
        self.transport.write(b"".join(self.conn.data_to_send()))
        return True
