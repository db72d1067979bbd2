"""Works out who is knocking, and at which room. Routes declare the role that they need."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Query, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from bigboard.engine.errors import NotYours
from bigboard.engine.seats import Seat
from bigboard.studio.room.roster import Viewer
from bigboard.studio.runtime.live_room import LiveRoom
from bigboard.studio.runtime.studio import NoSuchRoom, Studio, UnknownToken
from bigboard.studio.store import NotStored
from bigboard.web.middleware.rate_limits import THIS_MACHINE, address_of, allowances
from bigboard.web.middleware.request_limits import check_key


@dataclass(frozen=True)
class Visit:
    studio: Studio
    live: LiveRoom
    viewer: Viewer

    @property
    def person(self) -> Seat:
        if person := self.viewer.person:
            # Each try at a database that is down holds the room up, so those are left to the contestants.
            if (trouble := self.live.screens.trouble) and not self.live.room.roster.seat_of(person):
                raise NotStored(trouble)
            return person
        if self.viewer.is_host:
            raise NotYours("The host's token holds no seat. Use the token that joining gave you.")
        raise UnknownToken("Send your seat's token, as Authorization: Bearer TOKEN.")

    async def view(self) -> Response:
        return Response(await self.live.view(self.viewer), media_type="application/json")


async def admit(connection: HTTPConnection, code: str, token: str | None, console: bool = False) -> Visit:
    studio = _studio(connection)
    try:
        live = await studio.room(code)
        viewer = studio.viewer(live, token, console)
    except (NoSuchRoom, UnknownToken):
        count_a_miss(connection)
        raise
    # A guesser must not learn which codes are real; someone with a good token is no guesser.
    if token is None:
        allowances(connection).guesses.check(address_of(connection))
    return Visit(studio, live, viewer)


def count_a_miss(connection: HTTPConnection) -> None:
    allowances(connection).guesses.spend(address_of(connection))


def _studio(connection: HTTPConnection) -> Studio:
    studio: Studio = connection.app.state.studio
    return studio


async def _token(
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str | None:
    return bearer.credentials if bearer else None


Token = Annotated[str | None, Depends(_token)]


_AtConsole = Annotated[bool, Query(description="With the host's token, add `console` to the view.")]


async def _anyone(connection: HTTPConnection, code: str, token: Token, console: _AtConsole = False) -> Visit:
    return await admit(connection, code, token, console)


async def _passer_by(connection: HTTPConnection, code: str, token: Token) -> Visit:
    """Needs no token, and minds no stale one. But a host who shows theirs is known for the host."""
    visit = await admit(connection, code, None)
    try:
        return Visit(visit.studio, visit.live, visit.studio.viewer(visit.live, token))
    except UnknownToken:
        count_a_miss(connection)
        return visit


Anyone = Annotated[Visit, Depends(_anyone)]
PasserBy = Annotated[Visit, Depends(_passer_by)]


async def _insider(visit: Anyone) -> Visit:
    if visit.viewer == Viewer():
        raise UnknownToken("Send your token for this room, as Authorization: Bearer TOKEN.")
    return visit


Insider = Annotated[Visit, Depends(_insider)]


async def _host(visit: Insider) -> Visit:
    if not visit.viewer.is_host:
        raise NotYours("Only the host can do that. Use the room's host token.")
    return visit


async def _keyholder(connection: HTTPConnection, token: Token) -> Studio:
    check_key(connection, token)
    return _studio(connection)


async def _spend_effort(connection: HTTPConnection) -> None:
    if (address := address_of(connection)) != THIS_MACHINE:
        allowances(connection).efforts.spend(address)


COSTLY = [Depends(_spend_effort)]
"""For a route that is open to strangers, and takes real work."""
Host = Annotated[Visit, Depends(_host)]
Keyholder = Annotated[Studio, Depends(_keyholder)]
