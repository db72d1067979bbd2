"""Sends each post to the host's channel, in order, and a reminder before a deadline. No game waits for it."""

import asyncio
import contextlib
from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from bigboard.engine.errors import BadInput
from bigboard.post.markup.dialects import write
from bigboard.post.notices.chat_service import NotDelivered, Service
from bigboard.post.writing.posts import Post, named, picture_of, posts
from bigboard.post.writing.waiting import reminder
from bigboard.studio.model.record import Record
from bigboard.studio.room.turn_timer import POST_DEADLINE
from bigboard.studio.runtime.live_room import LiveRoom
from bigboard.studio.runtime.studio import Studio
from bigboard.studio.store.post import CLAIM_SECONDS, Channel

ROUND_SECONDS = 10.0
FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 30.0, 3600.0
REMINDER_SHARE = 0.25

_Errand = tuple[Callable[[], object], dict[str, object]]
"""Something to send, and how the channel stands once it has gone."""


async def set_channel(studio: Studio, live: LiveRoom, address: str | None, site: str | None) -> None:
    """A channel that is set late starts from the latest post. A mended one goes on from where it stuck."""
    record, aired = await live.aired()
    if address is None:
        return await studio.store.post.set_channel(record.code, None)
    if not record.setup.by_post:
        raise BadInput("Notices are for play by post. Open a room at that pace.")
    await asyncio.to_thread(Service, address)
    old, latest = await studio.store.post.channel(record.code), len(posts(record, aired)) - 1
    first = old.post if old else latest if latest > 1 else 0
    return await studio.store.post.set_channel(record.code, Channel(address.strip(), site, first))


class Courier:
    def __init__(self, studio: Studio) -> None:
        self._studio, self._tables = studio, studio.store.post

    async def do_the_round(self) -> None:
        stuck, now = set(), self._studio.clock.now()
        for code, channel, wake_at in await self._tables.channels_behind(now):
            waiting = channel.failures and wake_at and wake_at > now
            # One episode's last posts go before the next one's first.
            is_its_turn = channel.address not in stuck and self._studio.store.is_ours(code)
            if waiting or not (is_its_turn and await self._deliver(code)):
                stuck.add(channel.address)

    async def _deliver(self, code: str) -> bool:
        clock, live = self._studio.clock, await self._studio.room(code)
        if (channel := await self._tables.claim(code, clock.now())) is None:
            return False
        record, aired = await live.aired()
        try:
            service = await asyncio.to_thread(Service, channel.address)
            written = await asyncio.to_thread(posts, record, aired, channel.site)
            for send, changes in (
                *_errands(service, record, written, channel),
                *self._reminder(service, live, channel),
            ):
                await asyncio.to_thread(send)
                sent = replace(channel, **changes, failures=0, failure="")
                if not await self._tables.progress(
                    code, channel, sent, claimed_until=clock.now() + CLAIM_SECONDS
                ):
                    return False
                channel = sent
        except (NotDelivered, BadInput) as failure:
            wait = min(LONGEST_RETRY_SECONDS, FIRST_RETRY_SECONDS * 2 ** min(channel.failures, 10))
            failed = replace(channel, failures=channel.failures + 1, failure=str(failure))
            await self._tables.progress(
                code, channel, failed, claimed_until=0, entries_seen=-1, wake_at=clock.now() + wait
            )
            return False
        done = replace(channel, failures=0, failure="")
        return await self._tables.progress(
            code,
            channel,
            done,
            claimed_until=0,
            entries_seen=len(record.entries),
            wake_at=_remind_at(live, channel),
        )

    def _reminder(self, service: Service, live: LiveRoom, channel: Channel) -> Iterator[_Errand]:
        room, at, now = live.room, _remind_at(live, channel), self._studio.clock.now()
        awaited = room.calendar.awaited
        if at is None or at > now or not (room.turn and awaited and awaited.due):
            return
        (text,) = write(
            [named(reminder(awaited, room.turn.waiting_for, channel.site), room.record)], service.dialect
        )
        yield (partial(service.say, text) if now < awaited.due else lambda: None), {"reminded": awaited.due}


def _errands(service: Service, record: Record, written: list[Post], channel: Channel) -> Iterator[_Errand]:
    for number, post in enumerate(written[channel.post :], start=channel.post):
        parts: list[Callable[[], object]] = [
            partial(service.say, text) for text in write(post.blocks, service.dialect)
        ]
        if service.takes_pictures:
            parts.append(partial(_show, service, record, post))
        for part, send in enumerate(parts, start=1):
            if number > channel.post or part > channel.part:
                yield (
                    send,
                    {"post": number, "part": part} if part < len(parts) else {"post": number + 1, "part": 0},
                )


def _show(service: Service, record: Record, post: Post) -> None:
    # A channel may forbid pictures, and that must not stop its posts.
    with contextlib.suppress(NotDelivered):
        if post.scene:
            service.show(picture_of(record, post.scene))


def _remind_at(live: LiveRoom, channel: Channel) -> float | None:
    room, awaited = live.room, live.room.calendar.awaited
    is_open = room.turn and awaited and awaited.prompt == room.turn.id and room.paused_at is None
    if not (is_open and awaited and awaited.due) or awaited.due == channel.reminded:
        return None
    return awaited.due - REMINDER_SHARE * (room.record.setup.deadline_seconds or POST_DEADLINE)
