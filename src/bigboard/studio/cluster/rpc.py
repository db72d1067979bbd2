"""Requests and responses between processes. Those for one address are sent together."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from itertools import count

from msgspec import Raw, Struct, json

from bigboard.engine.errors import Refusal
from bigboard.studio.async_tools import Tasks
from bigboard.studio.cluster.transport import Transport
from bigboard.studio.model import errors
from bigboard.studio.model.errors import NotStored, OwnerChanged

PING = "ping"
_NULL = Raw(b"null")
_log = logging.getLogger(__name__)


class Request(Struct, array_like=True, tag=True, gc=False):
    id: int
    method: str
    name: str
    arguments: Raw


class Response(Struct, array_like=True, tag=True, gc=False):
    id: int
    result: Raw = _NULL
    refusal: tuple[str, str] | None = None


_BATCH = json.Decoder(tuple[str, list[Request | Response]])


class Rpc:
    def __init__(self, transport: Transport, serve: Callable[[Request], Awaitable[Raw]]) -> None:
        self._transport, self._serve, self._tasks, self._ids = transport, serve, Tasks(), count()
        self._outboxes: dict[str, list[Request | Response]] = {}
        self._pending: dict[int, tuple[str, asyncio.Future[Response]]] = {}

    async def open(self) -> str:
        self._address = await self._transport.open(self._receive)
        return self._address

    def request(
        self, address: str, method: str, name: str = "", arguments: Raw = _NULL
    ) -> asyncio.Future[Response]:
        number, answer = next(self._ids), asyncio.get_running_loop().create_future()
        self._pending[number] = address, answer
        answer.add_done_callback(lambda _: self._pending.pop(number))
        self._post(address, Request(number, method, name, arguments))
        return answer

    def give_up(self, on: Callable[[str], bool]) -> None:
        """Stop waiting for answers from these addresses."""
        for number, (address, answer) in self._pending.items():
            if on(address) and not answer.done():
                answer.set_result(_refusing(number, OwnerChanged()))

    async def close(self) -> None:
        await asyncio.wait([asyncio.ensure_future(self._tasks.settled())], timeout=1)
        await self._tasks.cancel()
        await self._transport.close()

    def _post(self, address: str, message: Request | Response) -> None:
        if address not in self._outboxes:
            self._outboxes[address] = []
            self._tasks.spawn(self._send_all(address))
        self._outboxes[address].append(message)

    async def _send_all(self, address: str) -> None:
        try:
            while batch := self._outboxes[address]:
                self._outboxes[address] = []
                await self._transport.send(address, json.encode((self._address, batch)))
        except (OSError, NotStored):
            self.give_up(address.__eq__)
        finally:
            del self._outboxes[address]

    def _receive(self, payload: bytes) -> None:
        sender, messages = _BATCH.decode(payload)
        for message in messages:
            if isinstance(message, Request):
                self._tasks.spawn(self._answer(sender, message))
            elif (pending := self._pending.get(message.id)) and not pending[1].done():
                pending[1].set_result(message)

    async def _answer(self, sender: str, request: Request) -> None:
        try:
            response = Response(request.id, _NULL if request.method == PING else await self._serve(request))
        except Refusal as refusal:
            response = _refusing(request.id, refusal)
        except Exception:
            _log.exception("A call from another server failed")
            response = _refusing(request.id, NotStored("The room's server has failed. Try again."))
        self._post(sender, response)


def _refusing(number: int, refusal: Refusal) -> Response:
    return Response(number, refusal=(errors.kind_of(refusal), str(refusal).encode(errors="replace").decode()))
