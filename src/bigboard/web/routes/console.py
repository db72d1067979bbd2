"""The routes behind the host's console."""

from typing import Any

from fastapi import APIRouter, Response

from bigboard.studio.commands import amending, hosting, people
from bigboard.studio.commands.teams import MoveToTeam
from bigboard.web import schemas
from bigboard.web.auth import Host

router = APIRouter(prefix="/api/rooms/{code}", tags=["The host's console"])


@router.post("/options")
async def adjust(room: Host, command: hosting.Adjust) -> Response:
    """Change who hosts, who may come in, or the settings for a stream."""
    return await room.do(command)


@router.post("/next")
async def go_on(room: Host, command: hosting.GoOn) -> Response:
    """Go on to the next line, or open the buzzers."""
    return await room.do(command)


@router.post("/time")
async def call_time(room: Host, command: hosting.CallTime) -> Response:
    """Do at once what the deadline would."""
    return await room.do(command)


@router.post("/seats/{seat}/moves")
async def move_for(room: Host, seat: int, body: schemas.SeatsMove) -> Response:
    """Enter a person's move. For seat 0, rule on a close answer."""
    return await room.do(hosting.MoveFor(seat=seat, prompt=body.prompt, reply=body.reply))


@router.post("/seats/{seat}/hands")
async def hand_over(room: Host, seat: int, body: schemas.NewHands) -> Response:
    """Hand a person's seat to a bot, to the host, or back to their phone."""
    return await room.do(people.HandOver(seat=seat, to=body.to))


@router.post("/undo")
async def undo(room: Host, command: amending.Undo) -> Response:
    """Take back a move of the current game. The draws stay as they were."""
    return await room.do(command)


@router.post("/overrule")
async def overrule(room: Host, command: amending.Overrule) -> Response:
    """Rule on an answer again, and play on from there."""
    return await room.do(command)


@router.post("/appeal/decision")
async def decide_the_appeal(room: Host, command: amending.DecideAppeal) -> Response:
    """Allow or refuse the answer that is under appeal."""
    return await room.do(command)


@router.post("/another-question")
async def throw_out_the_question(room: Host, command: amending.ThrowOutQuestion) -> Response:
    """Throw out the question on the stage, and ask another."""
    return await room.do(command)


@router.post("/corrections")
async def correct(room: Host, command: amending.Correct) -> Response:
    """Put a seat's money right, in public."""
    return await room.do(command)


@router.get("/people")
async def everyone(room: Host) -> dict[str, Any]:
    """Everyone who has joined, the audience included."""
    joined = (await room.snapshot()).record.people
    here = (one for one in joined if one.role in ("contestant", "teammate", "audience"))
    return {"people": [{"number": one.number, "name": one.name, "role": one.role} for one in here]}


@router.post("/people")
async def seat_someone_with_no_phone(room: Host, command: people.SeatWithoutPhone) -> dict[str, Any]:
    """In the lobby, seat someone whose moves the host will enter."""
    return {"seat": (await room.send(command)).outcome}


@router.post("/people/{number}/name")
async def rename(room: Host, number: int, body: schemas.Name) -> Response:
    """Change a name everywhere, in what has already been said too."""
    return await room.do(people.Rename(number=number, name=body.name))


@router.post("/people/{number}/admit")
async def admit(room: Host, number: int) -> Response:
    """Approve the name of someone in `console.waiting`."""
    return await room.do(people.Admit(number=number))


@router.post("/people/{number}/team")
async def move_to_a_team(room: Host, number: int, body: schemas.Team) -> Response:
    """Put someone on a seat's team."""
    return await room.do(MoveToTeam(number=number, seat=body.seat))


@router.delete("/people/{number}")
async def remove(room: Host, number: int, for_good: bool = False) -> Response:
    """Put someone out, or `for_good`. Their team keeps their seat. With no team, in a show, a bot does."""
    return await room.do(people.Remove(number=number, for_good=for_good))
