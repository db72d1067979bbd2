"""Gives, revokes and follows private links. By post, one token is a contestant's for the whole season."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import asdict

from bigboard.studio.commands.by_post import GiveLink
from bigboard.studio.commands.upkeep import RevokeToken
from bigboard.studio.model import tokens
from bigboard.studio.model.errors import UnknownToken
from bigboard.studio.model.receipts import RequestKey
from bigboard.studio.model.summaries import Summary
from bigboard.studio.runtime.studio import Studio
from bigboard.studio.store import episodes, private_links


async def replace(
    studio: Studio, code: str, seat: int, token: str | None, key: RequestKey | None = None
) -> None:
    """Give a seat a link or, with no token, none. Its old one stops working in every episode."""
    reply = await studio.rooms.send(
        code, GiveLink(seat=seat, token_hash=token and tokens.hashed(token)), key=key
    )
    if isinstance(old := reply.outcome, str):
        codes = await studio.database.write(private_links.revoke, old)
        await studio.rooms.send_if_loaded(codes, RevokeToken(token_hash=old))


async def with_tokens(studio: Studio, found: Sequence[Summary]) -> list[dict[str, Any]]:
    """Each with the tokens for its links, so that no link needs to hold the studio key."""
    hashes = await studio.database.read(episodes.host_token_hashes, [one.code for one in found])
    return [
        asdict(one)
        | {"host_token": studio.host_token(hashes[one.code]), "watch_token": studio.watch_token(one.code)}
        for one in found
        if one.code in hashes
    ]


async def room_of(studio: Studio, token: str) -> str:
    """The latest episode that knows a link."""
    if code := await studio.database.read(private_links.latest_episode, tokens.hashed(token)):
        return code
    raise UnknownToken("That link has been revoked, or was not copied whole. Ask the host for a new one.")
