"""Reads the `Idempotency-Key` header, with which a repeated request changes nothing more."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import Depends, Request

from bigboard.studio.model import tokens
from bigboard.studio.model.receipts import RequestKey
from bigboard.studio.runtime.studio import Studio

T = TypeVar("T")


@dataclass(frozen=True)
class RequestAttempt:
    """One sending of a request. With no key, it is the only one."""

    studio: Studio
    key: RequestKey | None = None
    secret: str | None = None
    """The key as it was sent, with its route and token. It is never stored."""

    def token(self) -> str:
        """A new token, which is the same at each attempt."""
        return self.studio.token_for(self.secret)

    async def once(self, work: Callable[[], Awaitable[T]]) -> T:
        return await self.studio.once(self.key, work)

    async def change_files(self, change: Callable[[], T]) -> T:
        """Once, off the event loop, and while no other server is changing the data folder."""

        async def work() -> T:
            async with self.studio.cluster.lock("files"):
                return await asyncio.to_thread(change)

        return await self.once(work)


async def _attempt(request: Request) -> RequestAttempt:
    studio, given = request.app.state.studio, request.headers.get("idempotency-key")
    if not given or request.method == "GET":
        return RequestAttempt(studio)
    secret = "\n".join(
        [given, request.method, request.scope["path"], request.headers.get("authorization", "")]
    )
    asked = b"\n".join([secret.encode(errors="replace"), request.scope["query_string"], await request.body()])
    return RequestAttempt(
        studio, RequestKey(tokens.hashed(secret), hashlib.sha256(asked).hexdigest()), secret
    )


Attempt = Annotated[RequestAttempt, Depends(_attempt)]
