"""The routes for challenges, which anyone can play alone, and for the daily deal."""

from typing import Any

import msgspec
from fastapi import APIRouter, Request, Response

from bigboard.studio.admin.challenges import clearing, daily, entering, making
from bigboard.studio.model import tokens
from bigboard.studio.model.senders import Arrival
from bigboard.studio.runtime.studio import Studio
from bigboard.studio.store import challenges, tries
from bigboard.studio.views.challenge_view import challenge_view
from bigboard.web import schemas
from bigboard.web.auth import FoundChallenge, Keyholder, Token, as_response
from bigboard.web.idempotency import Attempt
from bigboard.web.middleware.rate_limits import THIS_MACHINE, address_of, is_from_outside, limits_of

router = APIRouter(prefix="/api", tags=["Challenges"])


@router.post("/challenges")
async def make_a_challenge(
    studio: Keyholder, attempt: Attempt, booking: making.ChallengeBooking | None = None
) -> dict[str, str]:
    """Make a challenge. People play it at `challenge?code=CODE`. Takes the studio key."""
    return {"code": await attempt.once(lambda: making.make(studio, booking or making.ChallengeBooking()))}


@router.get("/challenges")
async def every_challenge(studio: Keyholder, request: Request) -> dict[str, Any]:
    """Newest first, with the daily deal's level, and where phones reach the studio. Takes the studio key."""
    return {
        "challenges": await studio.database.search(challenges.listed, studio.clock.now()),
        "daily": await studio.database.read(challenges.daily_level),
        "public": request.app.state.public_url,
        "addresses": request.app.state.addresses(),
    }


@router.get("/challenges/{code}")
async def standings(request: Request, challenge: FoundChallenge, token: Token) -> Response:
    """Its `standings`, and its `seed` once it has closed. With a try's token, `you` is that try."""
    studio: Studio = request.app.state.studio
    sender, entered = studio.sender(token), await studio.database.search(tries.at, challenge.code)
    view = challenge_view(challenge, entered, sender.token_hash, studio.clock.now(), is_host=sender.has_key)
    return as_response(msgspec.json.encode(view))


@router.post("/challenges/{code}/entries")
async def enter(
    request: Request, challenge: FoundChallenge, attempt: Attempt, body: schemas.NewTry
) -> dict[str, str]:
    """Start a try, and get the `code` and `token` of its room. The same `device` gets the same try again."""
    studio, address = attempt.studio, address_of(request)
    if is_from_outside(request):
        limits_of(request).tries.spend(address)
    token = studio.token_for(f"try {challenge.code} {body.device}") if body.device else attempt.token()
    device, address = studio.mark(body.device), "" if address == THIS_MACHINE else studio.mark(address)
    arrival = Arrival(body.name, tokens.hashed(token), device=device, address=address, avatar=body.avatar)
    return {"code": await entering.enter(studio, challenge, arrival), "token": token}


@router.post("/challenges/{code}/close")
async def close_now(studio: Keyholder, challenge: FoundChallenge) -> dict[str, str]:
    """Close it for good, and publish its seed. Takes the studio key."""
    await studio.database.write(challenges.close, challenge.code, studio.clock.now())
    return {"code": challenge.code}


@router.delete("/challenges/{code}")
async def delete_a_challenge(studio: Keyholder, attempt: Attempt, code: str) -> dict[str, int]:
    """Delete it and every try at it, for good. Takes the studio key."""
    return {"episodes": await attempt.once(lambda: clearing.delete(studio, tokens.as_code(code)))}


@router.get("/daily")
async def the_daily_deal(request: Request) -> dict[str, str | None]:
    """The `code` of today's challenge, or null if the host has not turned the daily deal on."""
    return {"code": await daily.todays_code(request.app.state.studio)}


@router.put("/daily")
async def set_the_daily_deal(studio: Keyholder, body: schemas.DailyDeal) -> dict[str, str | None]:
    """Turn the daily deal on or off. Takes the studio key."""
    await studio.database.write(challenges.set_the_daily_deal, body.level if body.on else None)
    return {"code": await daily.todays_code(studio)}
