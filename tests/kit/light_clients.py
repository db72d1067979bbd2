"""Clients light enough for thousands to share one core with room to spare."""

import asyncio
import time
from typing import Any

import msgspec
from msgspec import Struct
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.uri import parse_uri

LOOPBACK = "127.0.0.1"
QUIET_SECONDS = 1.5


class Named(Struct, gc=False):
    id: str


class Prompt(Struct, gc=False):
    id: str
    kind: str
    buzzer: bool
    optional: bool
    options: tuple[Named, ...] = ()
    min: int = 0
    max: int = 0
    numbers: dict[str, int] | None = None
    example: str = ""

    def any_reply(self, random):
        if self.example:
            return self.example
        if self.kind == "choice":
            return random.choice(self.options).id
        if self.kind == "number":
            return random.randint(self.min, self.max)
        if wanted := self.numbers:
            return " ".join(str(random.randint(wanted["min"], wanted["max"])) for _ in range(wanted["count"]))
        return "no idea"


class You(Struct, gc=False):
    seat: int | None = None
    guesses: tuple[Named, ...] = ()
    called: str | None = None


class Message(Struct, gc=False):
    """The few keys that are needed of a view, a pong or a refusal. Only a view has a `status`."""

    status: str = ""
    revision: int = 0
    seq: int = 0
    stalled: bool = False
    winnings: msgspec.Raw = msgspec.Raw()
    waiting_for: tuple[int, ...] = ()
    asking: Named | None = None
    prompt: Prompt | None = None
    you: You | None = None
    echo: str | None = None
    error: int | None = None
    detail: Any = None


read = msgspec.json.Decoder(Message).decode


class Refused(Exception):
    def __init__(self, status, body):
        super().__init__(f"{status} {body.decode()}")
        self.status = status


async def post(port, path, token=None, **body):
    return await request(port, "POST", f"/api/rooms{path}", token, **body)


async def request(port, method, path, token=None, **body):
    """The body of a 200, over a connection of its own. httpx would cost more than the server does."""
    content = msgspec.json.encode(body)
    head = [
        f"{method} {path} HTTP/1.1",
        f"Host: {LOOPBACK}:{port}",
        "Connection: close",
        "Content-Type: application/json",
        f"Content-Length: {len(content)}",
        *([f"Authorization: Bearer {token}"] if token else []),
    ]
    reader, writer = await asyncio.open_connection(LOOPBACK, port)
    try:
        writer.write("\r\n".join([*head, "", ""]).encode() + content)
        headers = (await reader.readuntil(b"\r\n\r\n")).lower()
        answer = await reader.readexactly(int(headers.split(b"content-length:")[1].split()[0]))
    except asyncio.IncompleteReadError:
        raise ConnectionResetError("The server hung up before it had answered.") from None
    finally:
        writer.close()
    if (status := int(headers.split()[1])) != 200:
        raise Refused(status, answer)
    return answer


class Screen(asyncio.Protocol):
    """One page's socket. It tells its party what it hears, and pings as a real page does."""

    def __init__(self, party, token):
        self.party, self.code, self.token = party, party.code, token
        self.view = Message()
        self.awaited = []
        """The room's moves that this screen has yet to show."""
        self._loop = asyncio.get_running_loop()
        self._socket = ClientProtocol(parse_uri(f"ws://{LOOPBACK}:{party.port}/api/rooms/{party.code}/live"))
        self._first_view = self._loop.create_future()
        self._heard = self._pinged = time.perf_counter()
        self._transport = self._timer = None
        self._is_closed = False

    @property
    def seat(self):
        return self.view.you and self.view.you.seat

    async def connect(self):
        await self._loop.create_connection(lambda: self, LOOPBACK, self.party.port)
        if trouble := await self._first_view:
            raise ConnectionResetError(trouble)

    def send(self, **message):
        if self._socket.state is State.OPEN and not self._is_closed:
            self._socket.send_text(msgspec.json.encode(message))
            self._flush()

    def close(self):
        if self._transport and not self._is_closed:
            self._is_closed = True
            if self._socket.state is State.OPEN:
                self._socket.send_close(1001)
                self._flush()
            self._transport.close()

    def connection_made(self, transport):
        self._transport = transport
        self._socket.send_request(self._socket.connect())
        self._flush()

    def data_received(self, data):
        self._heard = now = time.perf_counter()
        self._socket.receive_data(data)
        for event in self._socket.events_received():
            if not isinstance(event, Frame):
                self.send(token=self.token)
                self._timer = self._loop.call_later(QUIET_SECONDS, self._keep_in_touch)
            elif event.opcode is Opcode.TEXT:
                self._hear(read(event.data), now)
        self._flush()

    def connection_lost(self, _):
        was_closed, self._is_closed = self._is_closed, True
        if self._timer:
            self._timer.cancel()
        if not self._first_view.done():
            self._first_view.set_result(f"The socket closed before any view: {self._socket.close_rcvd}")
        elif not was_closed:
            self.party.dropped(self)

    def _hear(self, message, now):
        if message.echo:
            self.send(echo=message.echo)
        if message.error:
            self.party.refused(self, f"{message.error} {message.detail}")
        elif message.status:
            self.view = message
            if not self._first_view.done():
                self._first_view.set_result(None)
            self.party.saw(self, message, now)

    def _keep_in_touch(self):
        now = time.perf_counter()
        if self._ping_due() <= now:
            self._pinged = now
            self.send(ping=0)
        self._timer = self._loop.call_later(self._ping_due() - now + 0.002, self._keep_in_touch)

    def _ping_due(self):
        return max(self._heard, self._pinged) + QUIET_SECONDS

    def _flush(self):
        for data in self._socket.data_to_send():
            if data and not self._transport.is_closing():
                self._transport.write(data)
