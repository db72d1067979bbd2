"""The routes behind the host's console."""

from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Response

from bigboard.engine.seats import Seat
from bigboard.studio.room import console
from bigboard.studio.room.room import Room
from bigboard.web import schemas
from bigboard.web.auth import Host, Visit

router = APIRouter(prefix="/api/rooms/{code}", tags=["The host's console"])


async def _do(visit: Visit, deed: Callable[[Room, float], object]) -> Response:
    await visit.live.act(deed)
    return await visit.view()


@router.post("/options")
async def adjust(visit: Host, body: schemas.NewOptions) -> Response:
    """Change who hosts, who may come in, or the settings for a stream."""
    return await _do(visit, lambda room, now: console.adjust(room, body.model_dump(exclude_none=True), now))


@router.post("/next")
async def go_on(visit: Host, body: schemas.Moment) -> Response:
    """Go on to the next line, or open the buzzers."""
    return await _do(visit, lambda room, now: console.go_on(room, body.seq, now))


@router.post("/time")
async def call_time(visit: Host, body: schemas.OpenPrompt) -> Response:
    """Do at once what the deadline would."""
    return await _do(visit, lambda room, now: console.call_time(room, body.prompt, now))


@router.post("/seats/{seat}/moves")
async def move_for(visit: Host, seat: int, body: schemas.MoveFor) -> Response:
    """Enter a person's move. For seat 0, rule on a close answer."""
    return await _do(visit, lambda room, now: console.move_for(room, seat, body.prompt, body.reply, now))


@router.post("/seats/{seat}/hands")
async def hand_over(visit: Host, seat: int, body: schemas.HandOver) -> Response:
    """Hand a person's seat to a bot, to the host, or back to their phone."""
    return await _do(visit, lambda room, now: console.hand_over(room, seat, body.to, now))


@router.post("/undo")
async def undo(visit: Host, body: schemas.Undo) -> Response:
    """Take back a move of the current game. The draws stay as they were."""
    return await _do(visit, lambda room, now: room.amending.undo(body.entry, now))


@router.post("/overrule")
async def overrule(visit: Host, body: schemas.Overruling) -> Response:
    """Rule on an answer again, and play on from there."""
    return await _do(visit, lambda room, now: room.amending.overrule(body.verdict, body.right, now))


@router.post("/appeal/decision")
async def decide_the_appeal(visit: Host, body: schemas.Ruling) -> Response:
    """Allow or refuse the answer that is under appeal."""
    return await _do(visit, lambda room, now: room.appeals.decide(body.right, now))


@router.post("/another-question")
async def skip_the_question(visit: Host, body: schemas.BadQuestion) -> Response:
    """Throw out the question on the stage, and ask another."""
    return await _do(visit, lambda room, now: room.amending.skip_the_question(body.question, now))


@router.post("/corrections")
async def correct(visit: Host, body: schemas.Correction) -> Response:
    """Put a seat's money right, in public."""
    return await _do(
        visit, lambda room, now: room.amending.correct(Seat(body.seat), body.amount, body.reason, now)
    )


@router.get("/people")
async def people(visit: Host) -> dict[str, Any]:
    """Everyone who has joined, the audience included."""
    roster = visit.live.room.roster
    here = (roster[number] for number in roster.having("contestant", "teammate", "audience"))
    return {"people": [{"number": one.number, "name": one.name, "role": one.role} for one in here]}


@router.post("/people")
async def seat_someone_with_no_phone(visit: Host, body: schemas.Name) -> dict[str, int]:
    """In the lobby, seat someone whose moves the host will enter."""
    return {
        "seat": await visit.live.act(lambda room, now: console.seat_without_a_phone(room, body.name, now))
    }


@router.post("/people/{number}/name")
async def rename(visit: Host, number: int, body: schemas.Name) -> Response:
    """Change a name everywhere, in what has already been said too."""
    return await _do(visit, lambda room, _: room.rename(room.roster.find(number).number, body.name))


@router.post("/people/{number}/admit")
async def admit(visit: Host, number: int) -> Response:
    """Approve the name of someone in `console.waiting`."""
    return await _do(visit, lambda room, _: console.admit(room, number))


@router.delete("/people/{number}")
async def remove(visit: Host, number: int, for_good: bool = False) -> Response:
    """Put someone out, or `for_good`. Once the show has started, a bot takes their seat."""
    return await _do(visit, lambda room, now: console.remove(room, number, now, for_good=for_good))
