"""The routes by which people find a room, watch it and play in it."""

from typing import Any

import msgspec
from fastapi import APIRouter, HTTPException, Response

from bigboard.engine.elements import Piece
from bigboard.studio.commands.playing import Appeal, Call, ComeBack, Join, Move, Skip
from bigboard.studio.commands.presence import ChooseAvatar, React
from bigboard.studio.commands.teams import JoinTeam
from bigboard.studio.model import names, tokens
from bigboard.studio.model.errors import UnknownToken
from bigboard.studio.model.senders import STRANGER, Arrival
from bigboard.studio.runtime.live_room import LiveRoom
from bigboard.web import schemas
from bigboard.web.auth import COSTLY, Anyone, AnyoneEver, Token, as_response
from bigboard.web.idempotency import Attempt
from bigboard.web.middleware.rate_limits import address_of, is_from_outside, limits_of

router = APIRouter(prefix="/api/rooms/{code}", tags=["Playing"])


@router.post("/seats")
async def take_a_seat(room: Anyone, attempt: Attempt, bearer: Token, body: schemas.NewSeat) -> dict[str, Any]:
    """Join. Once the show has started, or its seats are full, `seat` is null: you are in the audience."""
    studio, address, limits = room.studio, address_of(room.connection), limits_of(room.connection)
    if bearer and not room.sender.has_key:
        await room.check_the_code()
    if is_from_outside(room.connection):
        limits.joins.spend(address)
        limits.joins_in_all.spend()
    # The same person gets the same token again, so a second tab or a lost reply costs nothing.
    own = f"seat {room.code} {body.device} {names.likeness(body.name)}"
    token, last_token = studio.token_for(own) if body.device else attempt.token(), body.last_token or bearer
    hashes: dict[str, Any] = {
        "token_hash": tokens.hashed(token),
        "last_token_hash": last_token and tokens.hashed(last_token),
        "device": studio.mark(body.device),
        "address": studio.mark(address),
    }
    join = Join(arrival=Arrival(**body.model_dump(exclude={"last_token"}) | hashes))
    with room.counting_misses():
        try:
            await studio.rooms.send(room.code, join, room.sender, room.key)
        except UnknownToken:  # none is needed, so a stale one is no matter
            await studio.rooms.send(room.code, join, STRANGER, room.key)
    you = msgspec.json.decode((await studio.rooms.view(room.code, studio.sender(token))).json)["you"]
    return {"seat": you["seat"], "token": token, "name": you["name"]}


@router.get("")
async def view(room: Anyone, after: int | None = None) -> Response:
    """The room as your token sees it. With `after`, wait up to 4 seconds for a later `revision`."""
    return as_response((await room.view(after)).json)


@router.post("/moves")
async def move(room: Anyone, command: Move) -> Response:
    """Reply to your prompt, or vote on your team's. The view comes back once the move is stored."""
    return await room.do(command)


@router.post("/team")
async def join_a_team(room: Anyone, command: JoinTeam) -> Response:
    """Share a seat with whoever has it."""
    return await room.do(command)


@router.post("/calls")
async def call(room: Anyone, command: Call) -> Response:
    """From off stage, call the next outcome for points."""
    return await room.do(command)


@router.post("/avatar")
async def choose_an_avatar(room: Anyone, command: ChooseAvatar) -> Response:
    """Change your face on the stage."""
    return await room.do(command)


@router.post("/reactions")
async def react(room: Anyone, command: React) -> Response:
    """Call out, for the stage to show."""
    return await room.do(command)


@router.post("/back")
async def come_back(room: Anyone) -> Response:
    """Take your seat back from the bot that has been standing in."""
    return await room.do(ComeBack())


@router.post("/appeal")
async def appeal(room: Anyone) -> Response:
    """Appeal against the verdict on your last answer, while `you.may_appeal`."""
    return await room.do(Appeal())


@router.post("/skip")
async def skip(room: Anyone) -> Response:
    """Skip to the result of a game in which only bots are left."""
    return await room.do(Skip())


@router.get("/review")
async def review(room: Anyone) -> Response:
    """Once the episode is finished: each person's best and worst decisions, and their luck."""
    with room.counting_misses():
        return as_response(await room.studio.rooms.call(room.code, LiveRoom.review, room.sender))


@router.get("/comparison", dependencies=COSTLY)
async def comparison(room: Anyone) -> Response:
    """Once a try at a challenge is finished: each of its `choices`, beside the coach's."""
    with room.counting_misses():
        return as_response(await room.studio.rooms.call(room.code, LiveRoom.comparison, room.sender))


@router.get("/log")
async def log(room: Anyone) -> Response:
    """The public log, which `bigboard verify` checks. It has the seed once the episode is finished."""
    return as_response((await room.snapshot()).public_log(is_sealed=await room.is_sealed()))


@router.get("/pictures/{picture}/{number}")
async def piece(room: AnyoneEver, picture: str, number: int) -> Response:
    """One ninth of a famous face, once it has been uncovered on the stage."""
    with room.counting_misses():
        png = await room.studio.rooms.call(room.code, LiveRoom.piece, room.sender, Piece(picture, number))
    if png is None:
        raise HTTPException(404, "That piece has not been uncovered.")
    return Response(png, media_type="image/png", headers={"Cache-Control": "private, max-age=86400"})
