"""Limits on what strangers can send."""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bigboard.studio.clock import Clock
from bigboard.web.refusals import TooLarge, TooMany, respond

LARGEST_BODY = 64 * 1024
FREE_GUESSES = 60
SECONDS_A_GUESS = 2.0


class BodyLimit:
    """Reads a body before the routes do, and stops at the limit whatever its headers claimed."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        claimed, body, more = int(Headers(scope=scope).get("content-length", 0)), b"", True
        while more and max(claimed, len(body)) <= LARGEST_BODY:
            message = await receive()
            body, more = body + message.get("body", b""), message.get("more_body", False)
        if max(claimed, len(body)) > LARGEST_BODY:
            refusal = TooLarge(f"That request is too large. Send at most {LARGEST_BODY // 1024} KB.")
            return await respond(refusal)(scope, receive, send)
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def again() -> Message:
            return unread.pop() if unread else await receive()

        return await self._app(scope, again, send)


class Guesses:
    """Slows down an address that keeps giving wrong codes or tokens. Each miss is forgiven in time."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._forgiven_at: dict[str, float] = {}

    def check(self, address: str) -> None:
        if self._forgiven_at.get(address, 0) - self._clock.now() > FREE_GUESSES * SECONDS_A_GUESS:
            raise TooMany("Too many wrong codes or tokens have come from here. Wait ten seconds.")

    def miss(self, address: str) -> None:
        self.check(address)
        now = self._clock.now()
        self._forgiven_at = {who: at for who, at in self._forgiven_at.items() if at > now}
        self._forgiven_at[address] = self._forgiven_at.get(address, now) + SECONDS_A_GUESS
