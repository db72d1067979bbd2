"""A copy of a room's record, for readers that take their time: posts, logs, replays and spreadsheets."""

import msgspec
from msgspec import Struct

from bigboard.engine.episode import public_log
from bigboard.engine.errors import WrongTime
from bigboard.engine.seats import Seat
from bigboard.studio.model.log import Awaited
from bigboard.studio.model.record import Record, Status
from bigboard.studio.model.senders import Viewer
from bigboard.studio.model.setup import Setup
from bigboard.studio.room.room import Room


class Snapshot(Struct, frozen=True, kw_only=True):
    record: Record
    """It holds secrets, and may run ahead of the stage."""
    aired: int
    """How many of its events are public."""
    status: Status
    viewer: Viewer
    last_moved_at: int
    """How many events there were when the viewer last moved."""
    awaited: Awaited | None
    """By post, the wait whose deadline is running."""
    waiting_for: list[Seat]
    sequel: str | None
    sequel_setup: Setup

    @staticmethod
    def of(room: Room, viewer: Viewer) -> "Snapshot":
        turn, is_running = room.timer.turn, room.playback.stopped_at is None
        return Snapshot(
            record=room.record.copy(),
            aired=len(room.stage.aired),
            status=room.status,
            viewer=viewer,
            last_moved_at=room.log.events_before_last_move(viewer.person),
            awaited=room.timer.awaited if is_running else None,
            waiting_for=turn.waiting_for if turn else [],
            sequel=room.settings.sequel,
            sequel_setup=room.settings.for_the_sequel(),
        )

    def finished_record(self) -> Record:
        if self.status != "finished":
            raise WrongTime("This episode is not over yet. Finish it first.")
        return self.record

    def public_log(self, *, is_sealed: bool = False) -> bytes:
        """The seed of a challenge that is still open stays sealed, though this try is over."""
        log, notes = public_log(self.record.seed, self.record.events[: self.aired]), self.record.notes
        if is_sealed:
            log.pop("seed", None)
        return msgspec.json.encode(log | {"notes": notes} if notes else log)
