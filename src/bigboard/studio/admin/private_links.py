"""Private links. By post, one token is a contestant's for the whole season."""

from functools import partial

from bigboard.studio.model import tokens
from bigboard.studio.room import console
from bigboard.studio.room.room import Room
from bigboard.studio.runtime.live_room import LiveRoom
from bigboard.studio.runtime.studio import Studio, UnknownToken
from bigboard.studio.store.intercom import EVERY_ROOM, Word


async def issue(studio: Studio, live: LiveRoom, seat: int) -> str:
    await _replace(studio, live, seat, tokens.hashed(token := tokens.new_token()))
    return token


async def revoke(studio: Studio, live: LiveRoom, seat: int) -> None:
    await _replace(studio, live, seat, None)


async def room_of(studio: Studio, token: str) -> str:
    """The latest episode that knows a link."""
    if code := await studio.store.post.latest_with(tokens.hashed(token)):
        return code
    raise UnknownToken("That link has been revoked, or was not copied whole. Ask the host for a new one.")


async def _replace(studio: Studio, live: LiveRoom, seat: int, token_hash: str | None) -> None:
    if old := await live.act(lambda room, now: console.give_a_link(room, seat, token_hash, now)):
        await studio.store.post.revoke(old)
        await studio.store.tell([Word(EVERY_ROOM)])
        for other in studio.awake:
            if other.room.roster.holder_of(old):
                await other.act(partial(_forget, old))


def _forget(token_hash: str, room: Room, _: float) -> None:
    if holder := room.roster.holder_of(token_hash):
        room.roster.change(holder, token_hash=None)
