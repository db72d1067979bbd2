"""Reads a pasted thread, or one person's own words. Nothing is entered."""

import asyncio

import msgspec
from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from bigboard.engine.errors import BadInput, NotYours, WrongTime
from bigboard.post.reading.rooms import thread_of
from bigboard.post.reading.thread import Reading
from bigboard.studio.commands.base import Role, Typed
from bigboard.web.auth import COSTLY, Anyone, as_response

router = APIRouter(prefix="/api", tags=["Play by post"])


class Paste(BaseModel):
    text: Typed = Field(description="Up to 60,000 characters.")
    seat: int | None = Field(None, description="Read it all as this seat's words.")


@router.post("/rooms/{code}/readings", dependencies=COSTLY)
async def read_replies(room: Anyone, paste: Paste) -> Response:
    """How a paste reads. Send the clear readings to `replies`. A seat's token reads its own words."""
    seen = await room.view()
    Role.IN_THE_ROOM.check(seen.viewer)
    view, seat = msgspec.json.decode(seen.json), paste.seat
    if not seen.viewer.is_host:
        if not view["you"]["seat"] or seat not in (None, view["you"]["seat"]):
            raise NotYours("Only the host can read other people's replies. Send this for `you.seat`.")
        seat = view["you"]["seat"]
    if not (view["by_post"] and view["asking"]):
        raise WrongTime("Nobody is being asked anything by post. Read the replies after the next post.")
    snapshot, site = await room.snapshot(), room.connection.app.state.public_url

    def read() -> list[Reading]:
        thread = thread_of(view, snapshot, site)
        if seat is not None and seat not in thread.names:
            raise BadInput("No person has that seat. Choose from `seats`.")
        return thread.read(paste.text) if seat is None else [thread.read_own(seat, paste.text)]

    readings = await asyncio.to_thread(read)
    return as_response(msgspec.json.encode({"prompt": view["asking"]["id"], "readings": readings}))
