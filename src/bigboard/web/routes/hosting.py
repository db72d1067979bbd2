"""The routes by which a host opens a room and runs it."""

from typing import Any

from fastapi import APIRouter, Request, Response

from bigboard.studio.admin import opening, private_links, starting
from bigboard.studio.admin.booking import Booking
from bigboard.studio.commands.hosting import Pause, Retake, SetPace, Start
from bigboard.studio.commands.people import ReplaceToken
from bigboard.studio.model import tokens
from bigboard.studio.model.summaries import Search
from bigboard.studio.store import history
from bigboard.web.auth import Host, Keyholder, Token, as_response
from bigboard.web.idempotency import Attempt

MOST_LISTED = 12
_LISTED = ("code", "title", "one_screen", "by_post", "status", "created_at", "names", "host_token")

router = APIRouter(prefix="/api/rooms", tags=["Hosting"])


@router.post("")
async def open_a_room(studio: Keyholder, attempt: Attempt, booking: Booking) -> dict[str, str]:
    """Open a room. Takes the studio key."""
    token = attempt.token()
    return {
        "code": await attempt.once(lambda: opening.open_room(studio, booking, token)),
        "host_token": token,
    }


@router.get("")
async def unfinished_rooms(studio: Keyholder) -> dict[str, Any]:
    """The latest episodes that can be resumed. Takes the studio key."""
    found, _ = await studio.database.search(history.page, Search(among="unfinished"), 0, MOST_LISTED)
    listed = await private_links.with_tokens(studio, found)
    return {"rooms": [{name: one[name] for name in _LISTED} for one in listed]}


@router.post("/{code}/start")
async def start(room: Host, command: Start | None = None) -> Response:
    """Fill the empty seats with bots, and start the show."""
    return as_response(
        (await starting.start(room.studio, room.code, command or Start(), room.sender, room.key)).view.json
    )


@router.post("/{code}/pause")
async def pause(room: Host) -> Response:
    """Stop every clock."""
    return await room.do(Pause(paused=True))


@router.post("/{code}/resume")
async def resume(room: Host) -> Response:
    """Start the clocks again from where they stopped."""
    return await room.do(Pause(paused=False))


@router.post("/{code}/pace")
async def set_the_pace(room: Host, command: SetPace) -> Response:
    """Change the pace, from the next cue on."""
    return await room.do(command)


@router.post("/{code}/retake")
async def retake(room: Host) -> Response:
    """Play a `stalled` game afresh, with new draws."""
    return await room.do(Retake())


@router.post("/{code}/sequel")
async def play_the_next_episode(room: Host, attempt: Attempt) -> dict[str, str]:
    """Open a room like this finished one, under the same host token. Phones follow by themselves."""
    return {"code": await attempt.once(lambda: opening.open_sequel(room.studio, room.code))}


@router.post("/{code}/seats/{seat}/token")
async def reissue_a_seat(room: Host, attempt: Attempt, seat: int) -> dict[str, str]:
    """Give a seat a new token, for someone whose device is lost. The old one stops working."""
    await room.send(ReplaceToken(seat=seat, token_hash=tokens.hashed(token := attempt.token())))
    return {"token": token}


@router.get("/{code}/host-token")
async def host_token(room: Host, token: Token) -> dict[str, str | None]:
    """A token that hosts only this room and its sequels. Share it, and never the studio key."""
    if room.sender.has_key:
        token = room.studio.host_token((await room.snapshot()).record.host_token_hash)
    return {"host_token": token}


@router.get("/{code}/addresses")
async def addresses(_: Host, request: Request) -> dict[str, Any]:
    """Where phones may be able to reach the studio, likeliest first."""
    return {"public": request.app.state.public_url, "addresses": request.app.state.addresses()}
