"""The routes for play by post."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Query, Request, Response

from bigboard.engine.errors import NotYours
from bigboard.post.markup.blocks import Block, Bullets, Heading, Paragraph, Speech
from bigboard.post.markup.dialects import Dialect, write
from bigboard.post.notices import sending
from bigboard.post.writing.posts import Post, news, picture_of, posts
from bigboard.studio.admin import private_links
from bigboard.studio.model.record import Moved, Record
from bigboard.studio.runtime.studio import UnknownToken
from bigboard.web import schemas
from bigboard.web.auth import COSTLY, Anyone, Host, Insider, Keyholder, Token, Visit, count_a_miss

_EASEL = ThreadPoolExecutor(1, "easel")  # one picture at a time, however many are asked for

router = APIRouter(prefix="/api", tags=["Play by post"])


async def _posts(visit: Visit, request: Request) -> tuple[Record, list[Post]]:
    record, aired = await visit.live.aired()
    return record, await asyncio.to_thread(posts, record, aired, request.app.state.public_url)


@router.get("/rooms/{code}/posts", dependencies=COSTLY)
async def written_posts(
    visit: Anyone, request: Request, dialect: Annotated[Dialect, Query(alias="format")] = Dialect.BBCODE
) -> dict[str, Any]:
    """Every post so far. `parts` says which post each text is of, as Discord's can take several."""
    _, written = await _posts(visit, request)
    texts = await asyncio.to_thread(lambda: [write(post.blocks, dialect) for post in written])
    return {
        "posts": [text for parts in texts for text in parts],
        "parts": [number for number, parts in enumerate(texts, start=1) for _ in parts],
        "pictures": [number for number, post in enumerate(written, start=1) if post.scene],
    }


@router.get("/rooms/{code}/posts/{number}.png", dependencies=COSTLY)
async def picture(visit: Anyone, request: Request, number: int) -> Response:
    """The board as it stood at a post. Posts are counted from 1."""
    record, written = await _posts(visit, request)
    if not (0 < number <= len(written) and (scene := written[number - 1].scene)):
        raise HTTPException(404, "That post has no picture. `pictures` lists those that have.")
    png = await asyncio.get_running_loop().run_in_executor(_EASEL, picture_of, record, scene)
    return Response(png, media_type="image/png", headers={"Cache-Control": "max-age=300"})


@router.get("/rooms/{code}/news")
async def what_has_happened(
    visit: Anyone, since: Annotated[int | None, Query(ge=0)] = None
) -> dict[str, Any]:
    """What has happened since a `seq`, or else since your last move."""
    record, aired = await visit.live.aired()
    blocks = news(record, _last_move(visit) if since is None else since, aired)
    return {"news": [_as_json(block) for block in blocks]}


def _last_move(visit: Visit) -> int:
    hindsight = visit.live.room.hindsight
    own = (
        entry
        for entry, move in hindsight.moves.items()
        if isinstance(move, Moved) and (move.seat, move.by) == (visit.viewer.person, "person")
    )
    return hindsight.events_before[max(own, default=0)]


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
async def issue_a_link(visit: Host, seat: int) -> dict[str, str]:
    """A token for the page `turn#seat=TOKEN`, good for the whole season. Any older one stops working."""
    return {"token": await private_links.issue(visit.studio, visit.live, seat)}


@router.delete("/rooms/{code}/seats/{seat}/link")
async def revoke_a_link(visit: Host, seat: int) -> Response:
    """Stop a link working, in every episode. The host then enters that seat's moves."""
    await private_links.revoke(visit.studio, visit.live, seat)
    return await visit.view()


@router.post("/rooms/{code}/seats/{seat}/orders", dependencies=COSTLY)
async def give_orders(visit: Insider, seat: int, body: schemas.Orders) -> Response:
    """Replace a seat's standing orders. For that seat, or the host."""
    if not (visit.viewer.is_host or visit.live.room.roster.seat_of(visit.person) == seat):
        raise NotYours("That is not your seat. Give orders for `you.seat`.")
    await visit.live.act(lambda room, now: room.calendar.give_orders(seat, body.orders, now))
    return await visit.view()


@router.post("/rooms/{code}/extend")
async def extend(visit: Host, body: schemas.Extension) -> Response:
    """Put the deadline back."""
    await visit.live.act(lambda room, now: room.calendar.extend(body.prompt, body.seconds, now))
    return await visit.view()


@router.get("/rooms/{code}/channel")
async def channel(visit: Host) -> dict[str, Any]:
    """How notices are getting on. The address is never given back."""
    found = await visit.studio.store.post.channel(visit.live.room.record.code)
    return {"channel": found and {"sent": found.post, "failures": found.failures, "failure": found.failure}}


@router.put("/rooms/{code}/channel")
async def set_the_channel(
    _: Keyholder, visit: Host, request: Request, body: schemas.NewChannel
) -> dict[str, Any]:
    """Send each new post to an Apprise address or, with none, stop. Takes the studio key."""
    await sending.set_channel(visit.studio, visit.live, body.address, request.app.state.public_url)
    return await channel(visit)
