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
from bigboard.studio.model import tokens
from bigboard.studio.room.gestures import Called
from bigboard.studio.runtime.studio import TooMany, UnknownToken
from bigboard.web import schemas
from bigboard.web.auth import Visit, admit
from bigboard.web.errors import malformed, status_of
from bigboard.web.middleware.rate_limits import THIS_MACHINE, Allowance, address_of, allowances
from bigboard.web.server import protocols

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
                allowances(socket).requests.spend(address)
            with allowances(socket).a_socket(address) as messages:
                hello = await _greeting(socket)
                visit = await admit(socket, code, hello.token, hello.console)
                await _Line(socket, visit, hello.token, messages).stay_on()
        except Refusal as refusal:
            await _say_no(socket, refusal)
            await socket.close(4000 + status_of(refusal))


class _Line:
    def __init__(self, socket: WebSocket, visit: Visit, token: str | None, messages: Allowance) -> None:
        self._socket, self._visit, self._messages = socket, visit, messages
        self._live, self._clock = visit.live, visit.studio.clock
        self._token_hash = token and tokens.hashed(token)
        self._word, self._said_at = "", 0.0
        self._send_at_once, self._behind = protocols.send_at_once(socket.scope), asyncio.Event()
        self._is_catching_up = False

    async def stay_on(self) -> None:
        """Until either direction ends. A slow screen skips straight to the latest view."""
        listening = asyncio.create_task(self._listen())
        listening.add_done_callback(lambda _: self._behind.set())
        self._live.screens.watchers.add(self._show)
        try:
            self._show()
            while not listening.done():
                await (self._catch_up() if self._behind.is_set() else self._behind.wait())
            listening.result()
        finally:
            self._live.screens.watchers.remove(self._show)
            listening.cancel()

    def _as_of_now(self) -> Visit:
        """Whoever holds the token may have been removed since, or given a new one."""
        person = self._visit.viewer.person
        if person and self._live.room.roster[person].token_hash != self._token_hash:
            raise UnknownToken("That token is no longer for this room. Join the room again.")
        return self._visit

    def _show(self) -> None:
        """Send the view now. Whatever stands in the way is left for `_catch_up` to wait for or to report."""
        try:
            is_free = not (self._is_catching_up or self._behind.is_set())
            view = self._live.view_at_once(self._as_of_now().viewer) if is_free else None
        except Exception:
            view = None
        if not (view and self._send_at_once(view)):
            self._behind.set()

    async def _catch_up(self) -> None:
        view = await self._live.view(self._as_of_now().viewer)
        self._behind.clear()
        self._is_catching_up = True
        async with asyncio.timeout(SLOWEST_SECONDS):
            await self._socket.send_text(view.decode())
        self._is_catching_up = False

    async def _listen(self) -> None:
        with contextlib.suppress(*_HUNG_UP):
            while True:
                try:
                    await self._answer(await _receive(self._socket))
                except TooMany:
                    raise
                except Refusal as refusal:
                    self._messages.spend()
                    await _say_no(self._socket, refusal)

    async def _answer(self, message: str | bytes) -> None:
        """A move that is taken costs nothing from the allowance, so a program may play at any speed."""
        signal = _read(_Signal, message)
        if not signal.model_fields_set:
            move, person = _read(schemas.Move, message), self._as_of_now().person
            return await self._live.act(lambda room, now: room.move(person, move.prompt, move.reply, now))
        self._messages.spend()
        if "ping" in signal.model_fields_set:
            await self._pong()
        elif signal.guess is not None:
            await self._live.gesture(Called(self._as_of_now().person, signal.guess))
            self._show()
        elif (echoer := self._visit.viewer.person) and self._word and signal.echo == self._word:
            self._word = ""
            self._live.room.lags[echoer].measured(self._clock.now() - self._said_at)
        return None

    async def _pong(self) -> None:
        """It times a seat's round trip. The studio picks what must be echoed, so nobody can answer early."""
        person = self._visit.viewer.person
        self._word = secrets.token_hex(4) if person and self._live.room.roster.seat_of(person) else ""
        self._said_at = self._clock.now()
        await self._socket.send_text(f'{{"pong":{self._live.screens.revision},"echo":"{self._word}"}}')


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
