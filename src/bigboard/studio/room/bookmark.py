"""What a room knows that its log does not: where the cue has got to, and who has called or voted."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bigboard.studio.room.room import Room


class Bookmark:
    """Taken before a change, so that a room whose change is not stored can go back to just where it was."""

    def __init__(self, room: "Room") -> None:
        on_air = room.broadcast
        self.aired = len(on_air.aired)
        self._cue = on_air.free_at, on_air.cue_seconds, on_air.call_opened_at, on_air.skipping, on_air.holding
        self._calls = on_air.audience.calls
        self._appeal = room.appeals.votes, room.appeals.opened_at
        self._room = room.paused_at, room.read_out, room.lags
        self._turn = room.turn and (room.turn.id, room.turn.opened_at, room.turn.votes)

    def turn_back(self, room: "Room", now: float) -> None:
        on_air = room.broadcast
        on_air.free_at, on_air.cue_seconds, on_air.call_opened_at, on_air.skipping, on_air.holding = self._cue
        on_air.audience.calls = self._calls
        room.appeals.votes, room.appeals.opened_at = self._appeal
        room.paused_at, room.read_out, room.lags = self._room
        room.turn = None
        room.open_the_next_turn(now)
        if self._turn and room.turn and room.turn.id == self._turn[0]:
            _, room.turn.opened_at, room.turn.votes = self._turn
