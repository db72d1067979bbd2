"""Shows each request to the worker that has its room, by handing the whole connection over.

It is only for speed. Any worker can serve any request, and does when it cannot be handed over.
"""

import asyncio
import re
from typing import Any

from bigboard.studio.pigeonholes import Pigeonholes, worker_for
from bigboard.web.server.protocols import Http

FIRST = 0
"""The worker that listens on the port, and has whatever is not a room's."""

_REQUEST_LINE = re.compile(rb"[A-Z]+ ([^ ?]*+)\S*+ HTTP/1\.[01]\r\n")
_ROOM = re.compile(rb"/api/rooms/([A-Za-z]+)")


class Usher(Http):
    def __init__(self, pigeonholes: Pigeonholes, already_read: bytes = b"", **uvicorns: Any) -> None:
        super().__init__(**uvicorns)
        self._pigeonholes, self._already_read = pigeonholes, already_read
        self._is_in_a_request = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if self._already_read:
            super().data_received(self._already_read)
            self._already_read = b""

    def data_received(self, data: bytes) -> None:
        if self._is_between_requests and self._hand_over(data):
            self.transport.close()  # only this worker's hold on it
        else:
            super().data_received(data)

    def on_message_begin(self) -> None:
        self._is_in_a_request = True
        super().on_message_begin()

    def on_message_complete(self) -> None:
        self._is_in_a_request = False
        super().on_message_complete()

    @property
    def _is_between_requests(self) -> bool:
        owes_an_answer = self.cycle and not self.cycle.response_complete
        return not (self._is_in_a_request or owes_an_answer or self.transport.get_write_buffer_size())

    def _hand_over(self, data: bytes) -> bool:
        if not (request := _REQUEST_LINE.match(data)):
            return False
        pigeonholes, room = self._pigeonholes, _ROOM.search(request[1])
        worker = worker_for(room[1].decode(), pigeonholes.workers) if room else FIRST
        connection = self.transport.get_extra_info("socket").fileno()
        return worker != pigeonholes.own and pigeonholes.post(worker, data, [connection])
