"""The routes by which people find a room, watch it and play in it."""

import asyncio
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response

from bigboard.engine.elements import Piece
from bigboard.engine.errors import NotYours
from bigboard.studio.model import tokens
from bigboard.studio.room.admission import Arrival, WrongPass
from bigboard.studio.room.gestures import Called, Skipped
from bigboard.studio.views import shared_view
from bigboard.web import schemas
from bigboard.web.auth import Anyone, Insider, PasserBy, count_a_miss
from bigboard.web.middleware.rate_limits import THIS_MACHINE, address_of, allowances

LONG_POLL_SECONDS = 4.0

router = APIRouter(prefix="/api/rooms/{code}", tags=["Playing"])


@router.post("/seats")
async def take_a_seat(visit: PasserBy, body: schemas.NewSeat, request: Request) -> dict[str, Any]:
    """Join. Once the show has started, or its seats are full, `seat` is null: you are in the audience."""
    token, address, mark = tokens.new_token(), address_of(request), visit.studio.mark
    if address != THIS_MACHINE:
        allowances(request).joins.spend(address)
    papers = body.model_dump() | {"device": mark(body.device), "address": mark(address)}
    arrival = Arrival(token_hash=tokens.hashed(token), is_host=visit.viewer.is_host, **papers)
    try:
        person = await visit.live.act(
            lambda room, now: room.join(arrival, now), quietly=visit.live.room.roster.is_a_crowd
        )
    except WrongPass:
        count_a_miss(request)
        raise
    roster = visit.live.room.roster
    return {"seat": roster.seat_of(person), "token": token, "name": roster.name_of(person)}


@router.get("")
async def view(visit: Anyone, after: int | None = None) -> Response:
    """The room as your token sees it. With `after`, wait up to 4 seconds for a later `revision`."""
    if after is not None:
        await visit.live.screens.later_than(after, LONG_POLL_SECONDS)
    return await visit.view()


@router.post("/moves")
async def move(visit: Insider, body: schemas.Move) -> Response:
    """Reply to your prompt. The view comes back once the move is stored."""
    person = visit.person
    await visit.live.act(lambda room, now: room.move(person, body.prompt, body.reply, now))
    return await visit.view()


@router.post("/calls")
async def call(visit: Insider, body: schemas.Guess) -> Response:
    """From off stage, call the next outcome for points."""
    await visit.live.gesture(Called(visit.person, body.guess))
    return await visit.view()


@router.post("/back")
async def come_back(visit: Insider) -> Response:
    """Take your seat back from the bot that has been standing in."""
    person, roster = visit.person, visit.live.room.roster
    if roster.seat_of(person) in roster.away:  # or anyone in a crowd could keep every screen busy
        await visit.live.act(lambda room, now: room.come_back(person, now))
    return await visit.view()


@router.post("/appeal")
async def appeal(visit: Insider) -> Response:
    """Appeal against the verdict on your last answer, while `you.may_appeal`."""
    person = visit.person
    await visit.live.act(lambda room, now: room.appeals.appeal(person, now))
    return await visit.view()


@router.post("/skip")
async def skip(visit: Insider) -> Response:
    """Skip to the result of a game in which only bots are left."""
    if not visit.viewer.is_host and visit.live.room.roster[visit.person].role == "waiting":
        raise NotYours("Wait for the host to let you in.")
    await visit.live.gesture(Skipped())
    return await visit.view()


@router.get("/review")
async def review(visit: Anyone) -> Response:
    """Once the episode is finished: each person's best and worst decisions, and their luck."""
    reviews, roster = await visit.live.review(), visit.live.room.roster
    listed = [{"seat": seat, "name": roster.name_of(seat), **one} for seat, one in reviews.items()]
    return Response(
        bytes(shared_view.named(visit.live.room.record, {"reviews": listed})), media_type="application/json"
    )


@router.get("/log")
async def log(visit: Anyone) -> Response:
    """The public log, which `bigboard verify` checks. It has the seed once the episode is finished."""
    return Response(await visit.live.log(), media_type="application/json")


@router.get("/pictures/{picture}/{number}")
async def piece(visit: Anyone, picture: str, number: int) -> Response:
    """One ninth of a famous face, once it has been uncovered on the stage."""
    wanted = Piece(picture, number)
    if not await visit.live.look(lambda room: wanted in room.broadcast.uncovered):
        raise HTTPException(404, "That piece has not been uncovered.")
    from bigboard.questions.media import pictures  # Pillow is heavy, and only one edition needs it

    png = await asyncio.to_thread(pictures.as_png, visit.live.room.record.supplied, wanted)
    return Response(png, media_type="image/png", headers={"Cache-Control": "private, max-age=86400"})
