"""Pairing, by which a television with only a remote becomes a room's stage."""

import re
from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from bigboard.engine.errors import BadInput
from bigboard.studio.model import tokens
from bigboard.studio.store import pairings
from bigboard.web.auth import Host, count_a_miss, spend_effort

router = APIRouter(prefix="/api", tags=["Hosting"])


class Television(BaseModel):
    secret: Annotated[str, Field(min_length=16, max_length=200, description="Random, and never shown.")]


class Approval(BaseModel):
    pairing: Annotated[str, Field(max_length=20, description="The digits that the television shows.")]


@router.post("/pairings")
async def wait_for_a_room(request: Request, body: Television) -> dict[str, str | None]:
    """Get the digits to show. Ask again until a host has entered them, and there is a `code`."""
    studio, secret_hash = request.app.state.studio, tokens.hashed(body.secret)
    if not (found := await studio.database.read(pairings.find, secret_hash, studio.clock.now())):
        await spend_effort(request)
        found = await studio.database.write(pairings.add, secret_hash, studio.clock.now())
    host_token = found.host_token_hash and studio.host_token(found.host_token_hash)
    return {"pairing": found.code, "code": found.episode, "host_token": host_token}


@router.post("/rooms/{code}/television")
async def approve(room: Host, body: Approval) -> dict[str, str]:
    """Make a television this room's stage. It can then start and pause the show."""
    digits, studio = re.sub(r"[^0-9]", "", body.pairing), room.studio
    if not await studio.database.write(pairings.approve, digits, room.code, studio.clock.now()):
        count_a_miss(room.connection)
        raise BadInput("No television is showing that number. Open /tv on it, and copy the six digits.")
    return {"pairing": digits}
