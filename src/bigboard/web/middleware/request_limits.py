"""Limits the size of a request, and how long its body may take to come."""

import asyncio

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bigboard.engine.errors import Refusal
from bigboard.questions.file_reading import LARGEST_FILE
from bigboard.questions.media.portrait_encoding import LARGEST_UPLOAD
from bigboard.studio.model.errors import UnknownToken
from bigboard.web.errors import TooLarge, TooSlow, respond
from bigboard.web.middleware.rate_limits import THIS_MACHINE, address_of, limits_of

LARGEST_BODY = 64 * 1024
BODY_SECONDS = 30
_IMPORT = LARGEST_FILE * 4 // 3 + 4_000_000  # a file in base64, and the rows that were fixed
_ENTRY = 2_000_000  # a face holds its picture
# The routes that take more than the usual, and only with the studio key.
_ROOMY = {
    ("POST", "/api/imports"): _IMPORT,
    ("POST", "/api/imports/preview"): _IMPORT,
    ("POST", "/api/media"): LARGEST_UPLOAD,
    ("POST", "/api/pictures"): LARGEST_UPLOAD,
    ("POST", "/api/entries/check"): _ENTRY,
    ("POST", "/api/pack/entries"): _ENTRY,
    ("PUT", "/api/pack/entries"): _ENTRY,
}
_API_HEADERS = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"no-referrer")]


class RequestLimits:
    """Counts requests, and reads each body before the routes do, to its limit whatever it claims."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan" and not scope.get("client"):
            return None  # a sender who resets at once leaves no address to count their requests against
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        try:
            if (address := address_of(connection := HTTPConnection(scope))) != THIS_MACHINE:
                limits_of(connection).requests.spend(address)
            body = await _read(scope, receive, _limit(connection))
        except Refusal as refusal:
            return await respond(refusal)(scope, receive, send)
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def again() -> Message:
            return unread.pop() if unread else await receive()

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [
                    *message["headers"],
                    *(one for one in _API_HEADERS if one not in message["headers"]),
                ]
            await send(message)

        return await self._app(scope, again, with_headers)


def check_key(connection: HTTPConnection, token: str | None) -> None:
    if not connection.app.state.studio.sender(token).has_key:
        limits_of(connection).guesses.misses.spend()
        raise UnknownToken("That takes the studio key. It is in the link that the server printed.")


def _limit(connection: HTTPConnection) -> int:
    if (limit := _ROOMY.get((connection.scope["method"], connection.scope["path"]))) is None:
        return LARGEST_BODY
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    check_key(connection, token.strip() if scheme.lower() == "bearer" else None)
    return limit


async def _read(scope: Scope, receive: Receive, limit: int) -> bytes:
    claimed, body, more = int(Headers(scope=scope).get("content-length", 0)), bytearray(), True
    while more and max(claimed, len(body)) <= limit:
        try:
            async with asyncio.timeout(BODY_SECONDS):
                message = await receive()
        except TimeoutError:
            raise TooSlow(f"Nothing came for {BODY_SECONDS} seconds. Send the request again.") from None
        body += message.get("body", b"")
        more = message.get("more_body", False)
    if max(claimed, len(body)) > limit:
        most = f"{limit // 1024} KB" if limit == LARGEST_BODY else f"{limit // 1_000_000} MB"
        raise TooLarge(f"That request is too large. Send at most {most}.")
    return bytes(body)
