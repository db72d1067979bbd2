"""A room in its owner's memory. It takes commands in order, commits them, and only then shows them."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from msgspec import Struct, json

from bigboard.engine.elements import Piece
from bigboard.engine.errors import Refusal, WrongTime
from bigboard.engine.seats import Seat
from bigboard.studio.async_tools import Tasks, in_thread
from bigboard.studio.commands.base import Command
from bigboard.studio.model import log
from bigboard.studio.model.errors import NoSuchRoom, NotStored, OwnerChanged, UnknownToken, WriteConflict
from bigboard.studio.model.receipts import Receipt, RequestKey
from bigboard.studio.model.senders import Sender
from bigboard.studio.model.sources import Sources
from bigboard.studio.room.room import CommandResult, Room
from bigboard.studio.runtime import coaching
from bigboard.studio.runtime.clock import Alarm, Clock
from bigboard.studio.runtime.room_writer import RoomWriter
from bigboard.studio.runtime.subscribers import OnView, Subscribers
from bigboard.studio.views.frame import View
from bigboard.studio.views.snapshot import Snapshot
from bigboard.studio.views.spoken_lines import spoken_lines
from bigboard.voice.speaker import Speaker

LONG_POLL_SECONDS = 4.0
RETRY_SECONDS = 2.0
CROWD_SECONDS = 1.0
"""In a crowded room, screens may be told of a newcomer this much later."""
REPLY_SECONDS, MANY_ASKED = 0.3, 12
"""When at least `MANY_ASKED` seats are asked, screens may be told of a reply `REPLY_SECONDS` later."""
_FAULT = "Something has gone wrong in this room. It is being loaded again."
_log = logging.getLogger(__name__)


class CommandResponse(Struct, gc=False):
    outcome: CommandResult
    view: View


class _QueuedCommand(NamedTuple):
    command: Command
    sender: Sender
    key: RequestKey | None
    arrived: float
    """A buzz is timed from when it arrived, not from when the commit before it was done."""
    reply: asyncio.Future[CommandResponse]


class Services(NamedTuple):
    clock: Clock
    sources: Sources
    tasks: Tasks
    speaker: Speaker
    reload: Callable[[str], Awaitable[object]]
    """Replaces a suspended room with one from the store, and closes the old one."""


class LiveRoom:
    def __init__(self, room: Room, writer: RoomWriter, services: Services, revision: int = 0) -> None:
        self.room, self._writer, self._services, self._clock = room, writer, services, services.clock
        self.code, self.last_used = room.record.code, self._clock.now()
        self.subscribers = Subscribers(max(revision + 1, int(self.last_used * 1000)))
        self.suspended_at: float | None = None
        self._queue: list[_QueuedCommand] = []
        self._is_working, self._uncommitted = False, asyncio.Lock()
        self._alarm: Alarm | None = None
        self._publish_at = math.inf
        self._closed: Callable[[], Refusal] | None = None
        self._review: asyncio.Future[dict[Seat, Any]] | None = None
        self._schedule()

    # What any process may call, through the cluster

    async def send(self, command: Command, sender: Sender, key: RequestKey | None) -> CommandResponse:
        if self.suspended_at is not None:
            await self._services.reload(self.code)
        self._check_open()
        return await self.enqueue(command, sender, key)

    async def view(self, sender: Sender, after: int | None) -> View:
        if after is not None:
            await self.view(sender, None)  # so that a wrong token is refused at once
            await self.subscribers.later_than(after, LONG_POLL_SECONDS)
        async with self._uncommitted:
            self._check_open()
            return self._view(sender)

    async def snapshot(self, sender: Sender) -> Snapshot:
        async with self._uncommitted:
            self._check_open()
            return Snapshot.of(self.room, self.room.identify(sender))

    async def piece(self, sender: Sender, piece: Piece) -> bytes | None:
        """Part of a famous face as a PNG, if the stage has uncovered it."""
        from bigboard.questions.media import portrait_images  # Pillow is heavy, and only one edition needs it

        await self.view(sender, None)
        is_uncovered = piece in self.room.stage.uncovered
        return (
            await in_thread(portrait_images.as_png, self.room.record.supplied, piece)
            if is_uncovered
            else None
        )

    async def has_aired(self, sender: Sender, attachment: str) -> bool:
        await self.view(sender, None)
        return attachment in self.room.stage.attachments

    async def speech(self, sender: Sender, beat: int) -> bytes:
        await self.view(sender, None)  # nothing is uncommitted now, until the next await
        if self.room.record.setup.challenge:  # a crowd of strangers would keep the voice from the host's show
            return b""
        if beat != self.room.stage.scene.beat:
            raise WrongTime("That line is not on air. Ask for the beat of the latest view.")
        return await self._services.speaker.speech(self.code, spoken_lines(self.room))

    async def review(self, sender: Sender) -> bytes:
        await self.view(sender, None)
        self._review = self._review or coaching.review(self.room)
        return coaching.as_json(self.room.record, await asyncio.shield(self._review))

    async def comparison(self, sender: Sender) -> bytes:
        await self.view(sender, None)
        return json.encode({"choices": await coaching.compare(self.room)})

    async def time_a_round_trip(self, sender: Sender, seconds: float) -> None:
        if person := self.room.roster.holder_of(sender.token_hash or ""):
            self.room.timer.lags[person].measured(seconds)

    # What only its owner does

    def enqueue(
        self, command: Command, sender: Sender, key: RequestKey | None
    ) -> asyncio.Future[CommandResponse]:
        """The room takes it before it next looks at the time."""
        reply = asyncio.Future[CommandResponse]()
        self._queue.append(_QueuedCommand(command, sender, key, self._clock.now(), reply))
        self._start_work()
        return reply

    async def watch(self, sender: Sender, on_view: OnView, seen: int) -> None:
        """Show each view after the one that has been seen, until the room closes or refuses the sender."""
        if (view := await self.view(sender, None)).revision != seen:
            on_view(view)
        await self.subscribers.add(sender, on_view)

    @property
    def is_idle(self) -> bool:
        """A deadline by post is in the store too, where the scheduler finds it."""
        has_plans = self._alarm and not self.room.settings.by_post and self.suspended_at is None
        return not (self.subscribers or self._is_working or has_plans)

    def suspend(self, trouble: str, since: float) -> None:
        """Take no more commands, and say why on every screen, until the room is loaded again."""
        if self.suspended_at is None:
            self.suspended_at, self.subscribers.trouble, self._publish_at = since, trouble, 0.0
            self._start_work()

    def close(self, *, is_deleted: bool = False) -> None:
        deleted = "The host has deleted this episode. Ask for the code of another."
        self._closed = (lambda: NoSuchRoom(deleted)) if is_deleted else OwnerChanged
        self.subscribers.close(self._closed)
        self._services.speaker.forget(self.code)
        self._set_alarm(None)

    # The queue

    def _start_work(self) -> None:
        if not self._is_working:
            self._is_working = True
            self._services.tasks.spawn(self._work())

    async def _work(self) -> None:
        while self._is_working:
            async with self._uncommitted:
                batch, self._queue, now = self._queue, [], self._clock.now()
                results = await self._take(batch, now)
                if self._publish_at <= now and not self._closed:
                    self._publish_at = math.inf
                    self.subscribers.publish(self.room, self.suspended_at or self._clock.now())
                for queued, result in zip(batch, results, strict=True):
                    self._answer(queued, result)
                self._is_working = bool(self._queue)
        self._schedule()

    async def _take(self, batch: list[_QueuedCommand], now: float) -> list[CommandResult | Exception]:
        """A batch is committed as one, so that a crowd's calls do not wait for the disk one by one."""
        room = self.room
        if self._closed or self.suspended_at is not None:
            return [self._closed() if self._closed else NotStored(self.subscribers.trouble) for _ in batch]
        before = room.timer.turn, len(room.stage.aired), room.script.stalled
        last_reaction = room.reactions.latest
        try:
            results = (
                await in_thread(self._apply, batch, now)
                if room.script.may_be_slow
                else self._apply(batch, now)
            )
            entries = await self._writer.commit(room, now)
        except Exception as error:
            return [await self._roll_back(error, now)] * len(batch)
        if room.timer.turn is not before[0] or (len(room.stage.aired), room.script.stalled) != before[1:]:
            self._publish_at = now
        if room.reactions.latest is not last_reaction:
            wait = CROWD_SECONDS if room.roster.is_a_crowd else REPLY_SECONDS
            self._publish_at = min(self._publish_at, now + wait)
        for entry in entries:
            if isinstance(entry.input, log.Recast):  # a name may have changed
                self._services.speaker.forget(self.code)
            if not isinstance(entry.input, log.Called | log.Voted):  # only the caller's own view shows those
                self._publish_at = min(self._publish_at, now + _may_wait(room, entry.input))
                self.subscribers.invalidate()
        return results

    def _apply(self, batch: list[_QueuedCommand], now: float) -> list[CommandResult | Exception]:
        results = [self._handle(queued) for queued in batch]
        self.room.tick(now)
        return results

    def _handle(self, queued: _QueuedCommand) -> CommandResult | Exception:
        receipt = queued.key and self._writer.receipts.get(queued.key.id)
        result: CommandResult | Refusal
        try:
            result = (
                receipt.repeat(queued.key)
                if queued.key and receipt
                else self.room.handle(queued.command, queued.sender, queued.arrived)
            )
        except Refusal as refusal:
            result = refusal
        if queued.key and not receipt and not isinstance(result, UnknownToken):  # a guesser stores nothing
            self._writer.add_receipt(Receipt.of(queued.key, result))
        return result

    async def _roll_back(self, error: Exception, now: float) -> Exception:
        """Show only what was committed, until the store can say what really was."""
        if not isinstance(error, NotStored):
            _log.error("Room %s failed", self.code, exc_info=error)
        self.suspend(str(error) if isinstance(error, NotStored) else _FAULT, now)
        self.room = await in_thread(Room, self._writer.committed.copy(), now, self._services.sources)
        self.subscribers.invalidate()
        return OwnerChanged() if isinstance(error, WriteConflict) else error

    def _answer(self, queued: _QueuedCommand, result: CommandResult | Exception) -> None:
        if queued.reply.cancelled():
            return
        try:
            if isinstance(result, Exception):
                raise result
            queued.reply.set_result(CommandResponse(result, self._view(queued.sender)))
        except Exception as error:
            queued.reply.set_exception(error)

    def _view(self, sender: Sender) -> View:
        return self.subscribers.view(self.room, sender, self.suspended_at or self._clock.now())

    def _check_open(self) -> None:
        if self._closed:
            raise self._closed()
        self.last_used = self._clock.now()

    # Time

    def _schedule(self) -> None:
        if self._closed:
            return None
        if self.suspended_at is not None and self._publish_at == math.inf:
            return self._set_alarm(self._clock.now() + RETRY_SECONDS, self._retry)
        if turn := coaching.is_wanted(self.room):
            coaching.advise(self.room, turn).add_done_callback(self._publish_soon)
        due = self.room.next_due()
        at = min(self._publish_at, math.inf if due is None else due)
        return self._set_alarm(at if at < math.inf else None, self._start_work)

    def _publish_soon(self, _: object) -> None:
        self._publish_at = 0.0
        self._start_work()

    def _retry(self) -> None:
        async def reload() -> None:
            try:
                await self._services.reload(self.code)
            finally:
                self._schedule()

        self._services.tasks.spawn(reload())

    def _set_alarm(self, at: float | None, ring: Callable[[], None] | None = None) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = self._clock.alarm(at, ring) if at is not None and ring else None


def _may_wait(room: Room, happening: log.AnyInput) -> float:
    """How long screens may wait for news. Telling a crowd of each member's move takes quadratic time."""
    if isinstance(happening, log.Joined | log.Recast) and room.roster.is_a_crowd:
        return CROWD_SECONDS
    if isinstance(happening, log.TeamVoted) and len(room.roster.people) >= MANY_ASKED:
        return REPLY_SECONDS
    is_one_of_many = (turn := room.timer.turn) and len(turn.prompt.seats) >= MANY_ASKED
    return REPLY_SECONDS if isinstance(happening, log.Moved) and is_one_of_many else 0.0
