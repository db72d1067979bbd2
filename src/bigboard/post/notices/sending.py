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
from bigboard.post.writing.prompt_text import reminder
from bigboard.studio.model.record import Record
from bigboard.studio.model.setup import POST_DEADLINE
from bigboard.studio.runtime.studio import Studio
from bigboard.studio.store import channels
from bigboard.studio.store.channels import CLAIM_SECONDS, Channel
from bigboard.studio.views.snapshot import Snapshot

ROUND_SECONDS = 10.0
FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 30.0, 3600.0
REMINDER_SHARE = 0.25

_Notice = tuple[Callable[[], object], dict[str, object]]
"""Something to send, and how the channel stands once it has gone."""


async def set_channel(studio: Studio, code: str, address: str | None, site: str | None) -> None:
    """A channel that is set late starts from the latest post. A mended one goes on from where it stuck."""
    room, database = await studio.rooms.snapshot(code), studio.database
    if address is None:
        return await database.write(channels.save, code, None)
    if not room.record.setup.by_post:
        raise BadInput("Notices are for play by post. Open a room at that pace.")
    await asyncio.to_thread(Service, address)
    old, latest = await database.read(channels.load, code), len(posts(room.record, room.aired)) - 1
    first = old.post if old else latest if latest > 1 else 0
    return await database.write(channels.save, code, Channel(address.strip(), site, first))


class NoticeSender:
    def __init__(self, studio: Studio) -> None:
        self._studio, self._database, self._now = studio, studio.database, studio.clock.now

    async def send_all(self) -> None:
        stuck, now = set(), self._now()
        for code, channel, wake_at in await self._database.read(channels.behind, now):
            waiting = channel.failures and wake_at and wake_at > now
            # One episode's last posts go before the next one's first.
            if waiting or channel.address in stuck or not await self._deliver(code):
                stuck.add(channel.address)

    async def _deliver(self, code: str) -> bool:
        async def progress(before: Channel, after: Channel, **columns: float | None) -> bool:
            return await self._database.write(channels.progress, code, before, after, **columns)

        room = await self._studio.rooms.snapshot(code)
        if (channel := await self._database.write(channels.claim, code, self._now())) is None:
            return False
        try:
            service = await asyncio.to_thread(Service, channel.address)
            written = await asyncio.to_thread(posts, room.record, room.aired, channel.site)
            due = *_notices(service, room.record, written, channel), *self._reminder(service, room, channel)
            for send, changes in due:
                await asyncio.to_thread(send)
                sent = replace(channel, **changes, failures=0, failure="")
                if not await progress(channel, sent, claimed_until=self._now() + CLAIM_SECONDS):
                    return False
                channel = sent
        except (NotDelivered, BadInput) as failure:
            wait = min(LONGEST_RETRY_SECONDS, FIRST_RETRY_SECONDS * 2 ** min(channel.failures, 10))
            failed = replace(channel, failures=channel.failures + 1, failure=str(failure))
            await progress(channel, failed, claimed_until=0, entries_seen=-1, wake_at=self._now() + wait)
            return False
        done, seen = replace(channel, failures=0, failure=""), len(room.record.entries)
        return await progress(
            channel, done, claimed_until=0, entries_seen=seen, wake_at=_remind_at(room, channel)
        )

    def _reminder(self, service: Service, room: Snapshot, channel: Channel) -> Iterator[_Notice]:
        awaited, at, now = room.awaited, _remind_at(room, channel), self._now()
        if at is None or at > now or not (awaited and awaited.due):
            return
        (text,) = write(
            [named(reminder(awaited, room.waiting_for, channel.site), room.record)], service.dialect
        )
        yield (partial(service.say, text) if now < awaited.due else lambda: None), {"reminded": awaited.due}


def _notices(service: Service, record: Record, written: list[Post], channel: Channel) -> Iterator[_Notice]:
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


def _remind_at(room: Snapshot, channel: Channel) -> float | None:
    if not (room.awaited and room.awaited.due) or room.awaited.due == channel.reminded:
        return None
    return room.awaited.due - REMINDER_SHARE * (room.record.setup.deadline_seconds or POST_DEADLINE)
