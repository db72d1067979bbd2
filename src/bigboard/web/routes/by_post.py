"""The routes for play by post."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, HTTPException, Query, Request, Response

from bigboard.post.markup.blocks import Block, Bullets, Heading, Paragraph, Speech
from bigboard.post.markup.dialects import Dialect, write
from bigboard.post.notices import sending
from bigboard.post.writing.posts import Post, news, picture_of, posts
from bigboard.post.writing.recent import Recent
from bigboard.studio.admin import private_links
from bigboard.studio.commands.by_post import (
    AddParagraph,
    ClearPlan,
    EnterReplies,
    Extend,
    GiveOrders,
    MarkCopied,
)
from bigboard.studio.model.errors import UnknownToken
from bigboard.studio.model.record import Record
from bigboard.studio.store import channels
from bigboard.web import schemas
from bigboard.web.auth import COSTLY, Anyone, Host, Keyholder, RoomClient, Token, as_response, count_a_miss
from bigboard.web.idempotency import Attempt

_PICTURES = ThreadPoolExecutor(1, "pictures")  # one picture at a time, however many are asked for
_RECENT_POSTS, _RECENT_PICTURES = Recent[list[Post]](16), Recent[bytes](64)

router = APIRouter(prefix="/api", tags=["Play by post"])


async def _posts(room: RoomClient) -> tuple[Record, list[Post]]:
    now, site = await room.snapshot(), room.connection.app.state.public_url
    if now.record.setup.challenge:  # the last would give away the seed
        raise HTTPException(404, "A try at a challenge has no posts. Read its log instead.")
    which, make = (len(now.record.entries), now.aired, site), partial(posts, now.record, now.aired, site)
    return now.record, await asyncio.to_thread(_RECENT_POSTS.get, now.record, which, make)


@router.get("/rooms/{code}/posts", dependencies=COSTLY)
async def written_posts(
    room: Anyone, dialect: Annotated[Dialect, Query(alias="format")] = Dialect.BBCODE
) -> dict[str, Any]:
    """Every post so far. `parts` says which post each text is of, as Discord's can take several."""
    _, written = await _posts(room)
    texts = await asyncio.to_thread(lambda: [write(post.blocks, dialect) for post in written])
    return {
        "posts": [text for parts in texts for text in parts],
        "parts": [number for number, parts in enumerate(texts, start=1) for _ in parts],
        "pictures": [number for number, post in enumerate(written, start=1) if post.scene],
    }


@router.get("/rooms/{code}/posts/{number}.png", dependencies=COSTLY)
async def picture(room: Anyone, number: int) -> Response:
    """The board as it stood at a post. Posts are counted from 1."""
    record, written = await _posts(room)
    if not (0 < number <= len(written) and (scene := written[number - 1].scene)):
        raise HTTPException(404, "That post has no picture. `pictures` lists those that have.")
    png = await asyncio.get_running_loop().run_in_executor(
        _PICTURES,
        _RECENT_PICTURES.get,
        record,
        msgspec.json.encode(scene),
        partial(picture_of, record, scene),
    )
    return Response(png, media_type="image/png", headers={"Cache-Control": "max-age=300"})


@router.get("/rooms/{code}/news")
async def what_has_happened(room: Anyone, since: Annotated[int | None, Query(ge=0)] = None) -> dict[str, Any]:
    """What has happened since a `seq`, or else since your last move."""
    now = await room.snapshot()
    blocks = news(now.record, now.last_moved_at if since is None else since, now.aired)
    return {"news": [_as_json(block) for block in blocks]}


def _as_json(block: Block) -> dict[str, Any]:
    match block:
        case Heading(text):
            return {"kind": "heading", "lines": [text]}
        case Paragraph(line):
            lines = [line]
        case Speech() | Bullets():
            lines = list(block.lines)
    texts = ["".join(getattr(span, "text", str(span)) for span in line) for line in lines]
    return {"kind": "speech" if isinstance(block, Speech) else "list", "lines": texts}


@router.get("/link")
async def follow_a_link(request: Request, token: Token) -> dict[str, str]:
    """The latest episode that knows a private link's token."""
    try:
        return {"code": await private_links.room_of(request.app.state.studio, token or "")}
    except UnknownToken:
        count_a_miss(request)
        raise


@router.post("/rooms/{code}/seats/{seat}/link")
async def issue_a_link(room: Host, attempt: Attempt, seat: int) -> dict[str, str]:
    """A token for the page `turn#seat=TOKEN`, good for the whole season. Any older one stops working."""
    await private_links.replace(room.studio, room.code, seat, token := attempt.token(), room.key)
    return {"token": token}


@router.delete("/rooms/{code}/seats/{seat}/link")
async def revoke_a_link(room: Host, seat: int) -> Response:
    """Stop a link working, in every episode. The host then enters that seat's moves."""
    await private_links.replace(room.studio, room.code, seat, None, room.key)
    return as_response((await room.view()).json)


@router.post("/rooms/{code}/seats/{seat}/orders", dependencies=COSTLY)
async def give_orders(room: Anyone, seat: int, body: schemas.Orders) -> Response:
    """Replace a seat's standing orders. For that seat, or the host."""
    return await room.do(GiveOrders(seat=seat, orders=body.orders))


@router.post("/rooms/{code}/replies", dependencies=COSTLY)
async def enter_replies(room: Anyone, command: EnterReplies) -> Response:
    """Make moves, and give plans for what may follow. For the host, or for your own seat."""
    return await room.do(command)


@router.delete("/rooms/{code}/seats/{seat}/plan")
async def clear_a_plan(room: Anyone, seat: int) -> Response:
    """Drop what is left of a seat's plan. For that seat, or the host."""
    return await room.do(ClearPlan(seat=seat))


@router.post("/rooms/{code}/paragraph")
async def add_a_paragraph(room: Host, command: AddParagraph) -> Response:
    """Open the next post with words of your own."""
    return await room.do(command)


@router.post("/rooms/{code}/copied")
async def mark_as_copied(room: Host, command: MarkCopied) -> Response:
    """Note that these posts are in the thread. `console.copied` lists them."""
    return await room.do(command)


@router.post("/rooms/{code}/extend")
async def extend(room: Host, command: Extend) -> Response:
    """Put the deadline back."""
    return await room.do(command)


@router.get("/rooms/{code}/channel")
async def channel(room: Host) -> dict[str, Any]:
    """How notices are getting on. The address is never given back."""
    found = await room.studio.database.read(channels.load, room.code)
    return {"channel": found and {"sent": found.post, "failures": found.failures, "failure": found.failure}}


@router.put("/rooms/{code}/channel")
async def set_the_channel(
    studio: Keyholder, room: Host, attempt: Attempt, body: schemas.NewChannel
) -> dict[str, Any]:
    """Send each new post to an Apprise address or, with none, stop. Takes the studio key."""
    site = room.connection.app.state.public_url
    await attempt.once(lambda: sending.set_channel(studio, room.code, body.address, site))
    return await channel(room)
