"""Works out who sent a request. A route declares what it needs: a room, its host, or the studio key."""

import math
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Query, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from bigboard.studio.commands.base import Command, Role
from bigboard.studio.model import tokens
from bigboard.studio.model.challenges import Challenge
from bigboard.studio.model.errors import NoSuchRoom, UnknownToken, WrongPass
from bigboard.studio.model.receipts import RequestKey
from bigboard.studio.model.senders import STRANGER, Sender
from bigboard.studio.runtime.live_room import CommandResponse
from bigboard.studio.runtime.room_registry import NO_SUCH_ROOM
from bigboard.studio.runtime.studio import Studio
from bigboard.studio.store import challenges
from bigboard.studio.views.frame import View
from bigboard.studio.views.snapshot import Snapshot
from bigboard.web.idempotency import Attempt
from bigboard.web.middleware.rate_limits import address_of, is_from_outside, limits_of
from bigboard.web.middleware.request_limits import check_key

CODE_LASTS_SECONDS = 24 * 3600


@dataclass(frozen=True)
class RoomClient:
    """One room, as one sender reaches it. The room itself decides what the sender may do."""

    connection: HTTPConnection
    code: str
    sender: Sender
    key: RequestKey | None = None

    @property
    def studio(self) -> Studio:
        studio: Studio = self.connection.app.state.studio
        return studio

    async def send(self, command: Command) -> CommandResponse:
        with self.counting_misses():
            return await self.studio.rooms.send(self.code, command, self.sender, self.key)

    async def do(self, command: Command) -> Response:
        """Answer with the view, once the command is stored."""
        return as_response((await self.send(command)).view.json)

    async def view(self, after: int | None = None) -> View:
        with self.counting_misses():
            return await self.studio.rooms.view(self.code, self.sender, after)

    async def snapshot(self) -> Snapshot:
        with self.counting_misses():
            return await self.studio.rooms.snapshot(self.code, self.sender)

    async def is_sealed(self) -> bool:
        return await self.studio.rooms.is_sealed(self.code, self.studio.clock.now())

    async def check_the_code(self, lasts: float = CODE_LASTS_SECONDS) -> None:
        """A code alone opens a room until so long after its end. A guesser learns nothing quickly."""
        since = self.studio.clock.now() - lasts if is_from_outside(self.connection) else 0.0
        if not await limits_of(self.connection).guesses.tries(
            lambda: self.studio.rooms.is_open(self.code, since)
        ):
            count_a_miss(self.connection)
            raise NoSuchRoom(NO_SUCH_ROOM)

    @contextmanager
    def counting_misses(self) -> Iterator[None]:
        try:
            yield
        except (NoSuchRoom, UnknownToken, WrongPass):
            count_a_miss(self.connection)
            raise


async def reach(
    connection: HTTPConnection, code: str, token: str | None, at_console: bool, key: RequestKey | None = None
) -> RoomClient:
    studio, code = connection.app.state.studio, tokens.as_code(code)
    if token and tokens.hashed(token) == tokens.hashed(studio.watch_token(code)):
        return RoomClient(connection, code, STRANGER, key)
    room = RoomClient(connection, code, studio.sender(token, at_console), key)
    if token is None:
        await room.check_the_code()
        if await room.is_sealed():
            raise UnknownToken("This is someone's try at a challenge that is still open. Send its token.")
    return room


def as_response(json: bytes) -> Response:
    return Response(json, media_type="application/json")


def count_a_miss(connection: HTTPConnection) -> None:
    limits_of(connection).guesses.misses.spend()


async def _token(
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str | None:
    return bearer.credentials if bearer else None


Token = Annotated[str | None, Depends(_token)]
_AtConsole = Annotated[bool, Query(description="With the host's token, add `console` to the view.")]


async def _anyone(
    connection: HTTPConnection, code: str, token: Token, attempt: Attempt, console: _AtConsole = False
) -> RoomClient:
    return await reach(connection, code, token, console, attempt.key)


Anyone = Annotated[RoomClient, Depends(_anyone)]


async def _anyone_ever(connection: HTTPConnection, code: str) -> RoomClient:
    room = RoomClient(connection, tokens.as_code(code), STRANGER)
    await room.check_the_code(lasts=math.inf)
    return room


AnyoneEver = Annotated[RoomClient, Depends(_anyone_ever)]
"""For a picture, which a page cannot ask for with a token, and which names nobody."""


def _having(role: Role) -> Callable[[RoomClient], Awaitable[RoomClient]]:
    async def check(room: Anyone) -> RoomClient:
        role.check((await room.view()).viewer)
        return room

    return check


async def require_the_key(connection: HTTPConnection, token: Token) -> Studio:
    check_key(connection, token)
    studio: Studio = connection.app.state.studio
    return studio


async def _challenge(connection: HTTPConnection, code: str) -> Challenge:
    studio: Studio = connection.app.state.studio
    is_a_code = code.isascii() and code.strip().isalpha()
    found = await studio.database.read(challenges.load, tokens.as_code(code)) if is_a_code else None
    if found is None:
        count_a_miss(connection)
        raise NoSuchRoom(
            "There is no challenge with that code. Check the link, or ask its host for it again."
        )
    return found


async def spend_effort(connection: HTTPConnection) -> None:
    if is_from_outside(connection):
        limits_of(connection).efforts.spend(address_of(connection))


Host = Annotated[RoomClient, Depends(_having(Role.HOST))]
Keyholder = Annotated[Studio, Depends(require_the_key)]
FoundChallenge = Annotated[Challenge, Depends(_challenge)]
COSTLY = [Depends(spend_effort)]
"""For a route that is open to strangers, and takes real work."""
