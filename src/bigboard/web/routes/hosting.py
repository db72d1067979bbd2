"""The routes by which a host opens a room and runs it."""

from typing import Any

from fastapi import APIRouter, Request, Response

from bigboard.studio.model import tokens
from bigboard.studio.room import console
from bigboard.studio.room.booking import Booking
from bigboard.web import schemas
from bigboard.web.auth import Host, Keyholder

MOST_LISTED = 12

router = APIRouter(prefix="/api/rooms", tags=["Hosting"])


@router.post("")
async def open_a_room(studio: Keyholder, body: schemas.NewRoom) -> dict[str, str]:
    """Open a room. Takes the studio key."""
    code, host_token = await studio.open_room(Booking(**body.model_dump()))
    return {"code": code, "host_token": host_token}


@router.get("")
async def unfinished_rooms(studio: Keyholder) -> dict[str, Any]:
    """The latest episodes that can be resumed. Takes the studio key."""
    rooms = [
        {
            "code": listing.code,
            "title": listing.setup.title,
            "one_screen": listing.setup.one_screen,
            "by_post": listing.setup.by_post,
            "status": listing.status,
            "created_at": listing.created_at,
            "names": listing.names,
        }
        for listing in await studio.store.unfinished(MOST_LISTED)
    ]
    return {"rooms": rooms}


@router.post("/{code}/start")
async def start(visit: Host, body: schemas.Start | None = None) -> Response:
    """Fill the empty seats with bots, and start the show."""
    await visit.live.act(lambda room, now: console.start(room, body.mix if body else "", now))
    return await visit.view()


@router.post("/{code}/pause")
async def pause(visit: Host) -> Response:
    """Stop every clock."""
    await visit.live.act(lambda room, now: room.pause(True, now))
    return await visit.view()


@router.post("/{code}/resume")
async def resume(visit: Host) -> Response:
    """Start the clocks again from where they stopped."""
    await visit.live.act(lambda room, now: room.pause(False, now))
    return await visit.view()


@router.post("/{code}/pace")
async def set_the_pace(visit: Host, body: schemas.NewPace) -> Response:
    """Change the pace, from the next cue on."""
    await visit.live.act(lambda room, now: room.set_pace(body.pace, now))
    return await visit.view()


@router.post("/{code}/retake")
async def retake(visit: Host) -> Response:
    """Play a `stalled` game afresh, with new draws."""
    await visit.live.act(lambda room, now: room.retake(now))
    return await visit.view()


@router.post("/{code}/sequel")
async def play_the_next_episode(visit: Host) -> dict[str, str]:
    """Open a room like this finished one, under the same host token. Phones follow by themselves."""
    return {"code": await visit.studio.open_sequel(visit.live)}


@router.post("/{code}/seats/{seat}/token")
async def reissue_a_seat(visit: Host, seat: int) -> dict[str, str]:
    """Give a seat a new token, for someone whose device is lost. The old one stops working."""
    number, token = visit.live.room.roster.contestant(seat).number, tokens.new_token()
    await visit.live.act(lambda room, _: room.roster.change(number, token_hash=tokens.hashed(token)))
    return {"token": token}


@router.get("/{code}/addresses")
async def addresses(_: Host, request: Request) -> dict[str, Any]:
    """Where phones may be able to reach the studio, likeliest first."""
    return {"public": request.app.state.public_url, "addresses": request.app.state.addresses()}
