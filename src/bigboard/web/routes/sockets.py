"""The WebSocket: views go out as they change, and moves come in."""

import asyncio
import contextlib
import json
import secrets
from typing import Any, TypeVar
from urllib.parse import urlsplit

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError

from bigboard.engine.errors import BadInput, NotYours, Refusal
from bigboard.studio.commands.playing import Call, Move
from bigboard.studio.model.errors import NotStored
from bigboard.studio.runtime.live_room import LiveRoom
from bigboard.studio.views.frame import View
from bigboard.web.auth import RoomClient, reach
from bigboard.web.direct_send import direct_send
from bigboard.web.errors import malformed, status_of
from bigboard.web.middleware.rate_limits import THIS_MACHINE, RateLimit, address_of, limits_of

Body = TypeVar("Body", bound=BaseModel)

GREETING_SECONDS = 10
SLOWEST_SECONDS = 15.0
"""A screen that takes nothing for this long is dropped."""
# Starlette raises RuntimeError for a send that races the close.
_HUNG_UP = (WebSocketDisconnect, RuntimeError, TimeoutError)

router = APIRouter()


class _Greeting(BaseModel):
    token: str | None
    console: bool = False


class _Signal(BaseModel):
    ping: Any = None
    echo: str | None = None
    guess: str | None = None


@router.websocket("/api/rooms/{code}/live")
async def live(socket: WebSocket, code: str) -> None:
    await socket.accept()
    with contextlib.suppress(*_HUNG_UP):
        try:
            _check_the_origin(socket)
            if (address := address_of(socket)) != THIS_MACHINE:
                limits_of(socket).requests.spend(address)
            with limits_of(socket).a_socket(address) as messages:
                hello = await _greeting(socket)
                room = await reach(socket, code, hello.token, hello.console)
                await _Connection(socket, room, await room.view(), messages).run()
        except Refusal as refusal:
            await _say_no(socket, refusal)
            await socket.close(4000 + status_of(refusal))


class _Connection:
    def __init__(self, socket: WebSocket, room: RoomClient, view: View, messages: RateLimit) -> None:
        self._socket, self._room, self._rooms, self._messages = socket, room, room.studio.rooms, messages
        self._view, self._unsent = view, asyncio.Event()
        self._send_now, self._is_sending = direct_send(socket.scope), False
        self._echo, self._ponged_at = "", 0.0

    async def run(self) -> None:
        """Until the screen hangs up, is too slow or is refused."""
        self._unsent.set()
        watch = self._rooms.watch(self._room.code, self._room.sender, self._view, self._show)
        tasks = [asyncio.create_task(work) for work in (self._send_views(), self._listen(), watch)]
        try:
            await asyncio.gather(*tasks)
        finally:
            while tasks:  # a task that is still held here would keep the room in a cycle, by its traceback
                tasks.pop().cancel()

    def _show(self, view: View) -> None:
        """A slow screen skips straight to the latest view."""
        self._view = view
        if self._is_sending or self._unsent.is_set() or not self._send_now(view.json):
            self._unsent.set()

    async def _send_views(self) -> None:
        while await self._unsent.wait():
            self._unsent.clear()
            self._is_sending = True
            async with asyncio.timeout(SLOWEST_SECONDS):
                await self._socket.send_text(self._view.json.decode())
            self._is_sending = False

    async def _listen(self) -> None:
        while True:
            try:
                await self._answer(await _receive(self._socket))
            except Refusal as refusal:
                self._messages.spend()
                await _say_no(self._socket, refusal)

    async def _answer(self, message: str | bytes) -> None:
        """A move that is taken does not count against the limit, so a program may play at any speed."""
        signal, code, sender = _read(_Signal, message), self._room.code, self._room.sender
        if not signal.model_fields_set:
            await self._rooms.send(code, _read(Move, message), sender)
            return
        self._messages.spend()
        if "ping" in signal.model_fields_set:
            await self._pong()
        elif signal.guess is not None:
            view = (await self._rooms.send(code, Call(guess=signal.guess), sender)).view
            if view.revision >= self._view.revision:
                self._show(view)
        elif self._echo and signal.echo == self._echo:
            self._echo, seconds = "", self._room.studio.clock.now() - self._ponged_at
            with contextlib.suppress(NotStored):
                await self._rooms.call(code, LiveRoom.time_a_round_trip, sender, seconds)

    async def _pong(self) -> None:
        """It times a seat's round trip. The studio picks what must be echoed, so nobody can answer early."""
        self._echo, self._ponged_at = (
            secrets.token_hex(4) if self._view.seat else "",
            self._room.studio.clock.now(),
        )
        await self._socket.send_text(f'{{"pong":{self._view.revision},"echo":"{self._echo}"}}')


def _check_the_origin(socket: WebSocket) -> None:
    """A browser says which site's page is calling. Other programs say nothing, and need not."""
    headers, public_url = socket.headers, socket.app.state.public_url
    ours = (headers.get("host"), headers.get("x-forwarded-host"), public_url and urlsplit(public_url).netloc)
    origin = headers.get("origin")
    if origin and origin.partition("://")[2].lower() not in (one.lower() for one in ours if one):
        raise NotYours("That page is from another site. Behind a proxy, give the studio its --public-url.")


async def _greeting(socket: WebSocket) -> _Greeting:
    try:
        return _read(_Greeting, await asyncio.wait_for(_receive(socket), GREETING_SECONDS))
    except TimeoutError:
        raise BadInput('Begin by sending {"token": … or null}.') from None


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


def _read(body: type[Body], message: str | bytes) -> Body:
    try:
        return body.model_validate_json(message)
    except ValidationError as error:
        raise malformed(error.errors()) from None


async def _say_no(socket: WebSocket, refusal: Refusal) -> None:
    async with asyncio.timeout(SLOWEST_SECONDS):
        await socket.send_text(json.dumps({"error": status_of(refusal), "detail": str(refusal)}))
