"""The two timing policies, live and by post: how long people get, and whether time runs out by itself."""

import math
from collections.abc import Collection
from typing import Protocol

from bigboard.engine.prompts import Limit
from bigboard.engine.seats import Seat
from bigboard.studio.model import log
from bigboard.studio.model.setup import POST_DEADLINE
from bigboard.studio.room.roster import Roster
from bigboard.studio.room.settings import Settings
from bigboard.studio.room.turn import Turn

# A stand-in waits a moment, so that whoever is back can take the turn themselves.
STAND_IN_GRACE = 4.0


class Timing(Protocol):
    def opening_time(self, turn_id: str, now: float) -> float: ...

    def limit(self, turn: Turn) -> float:
        """The seconds until a timed prompt lapses."""

    def patience(self, turn: Turn, seat: Seat) -> float:
        """The seconds until a bot replies for a person."""

    def runs_out(self, turn: Turn) -> bool:
        """Whether people's time ends by itself. If not, the host calls time."""

    def jurors(self, players: Collection[Seat]) -> frozenset[Seat]:
        """Who votes on a close answer or an appeal."""

    def lost_since(self, turn: Turn | None, since: float) -> float:
        """When an outage that began at `since` started to cost people time. Infinity, if it has not."""


class LiveTiming:
    def __init__(self, settings: Settings, roster: Roster) -> None:
        self._settings, self._roster = settings, roster

    def opening_time(self, turn_id: str, now: float) -> float:
        return now

    def limit(self, turn: Turn) -> float:
        assert turn.prompt.limit
        setup, is_race = self._settings.setup, turn.prompt.is_race
        if self._settings.host_reads or (not is_race and any(map(self._host_keeps_time, turn.waiting_for))):
            return math.inf
        deadline = setup.deadline_seconds or math.inf
        if turn.prompt.is_for_the_room:
            is_timed = deadline < math.inf or turn.prompt.limit is Limit.ROOM_VOTE
            return setup.limits[turn.prompt.limit] + self._added(turn) if is_timed else math.inf
        return min(setup.limits.get(turn.prompt.limit, deadline), deadline) + self._added(turn)

    def patience(self, turn: Turn, seat: Seat) -> float:
        deadline = self._settings.setup.deadline_seconds
        if seat in self._roster.away:
            limit = self.limit(turn) / 2 if turn.prompt.limit else deadline or STAND_IN_GRACE
            return min(limit, STAND_IN_GRACE + self._added(turn))
        if deadline is None or turn.prompt.limit or self._host_keeps_time(seat):
            return math.inf
        return deadline + self._added(turn)

    def runs_out(self, turn: Turn) -> bool:
        return True

    def jurors(self, players: Collection[Seat]) -> frozenset[Seat]:
        return self._roster.jurors(players)

    def lost_since(self, turn: Turn | None, since: float) -> float:
        return since

    def _added(self, turn: Turn) -> float:
        return self._settings.options.delay_seconds + turn.extra

    def _host_keeps_time(self, seat: Seat) -> bool:
        return self._settings.host_reads or self._roster.played_by(seat) == "host"


class PostTiming:
    """Deadlines outlast the process, so each is logged, as an `Awaited` entry."""

    def __init__(self, settings: Settings, roster: Roster, *, is_serving: bool) -> None:
        self._settings, self._roster, self._is_serving = settings, roster, is_serving
        self.awaited: log.Awaited | None = None
        self._awaited_at, self._has_news = 0.0, False
        self._opened_at = 0.0
        """Of the awaited prompt, later by any time that has been given back since."""

    def note(self, entry: log.Entry) -> None:
        self._has_news = self._has_news or bool(entry.events)
        match entry.input:
            case log.Awaited() as awaited:
                self.awaited, self._awaited_at, self._has_news = awaited, entry.at, False
                self._opened_at = awaited.opened_at
            case log.Handed(seat, "phone") if self.awaited:
                if any(seat in ask.seats for ask in self.awaited.asks):
                    self._opened_at = max(self._opened_at, entry.at)  # a new link comes with time to use it

    def delay(self, seconds: float) -> None:
        self._opened_at += seconds

    def is_logged(self, turn: Turn) -> bool:
        """Whether the last `Awaited` entry has all the news, and this turn's deadline."""
        last = self.awaited
        return bool(
            last and not self._has_news and (last.prompt, last.opened_at) == (turn.id, turn.opened_at)
        )

    def needs_the_studio(self, turn: Turn) -> bool:
        """Whether someone who is asked replies through a private link."""
        return any(map(self._roster.plays_by_phone, turn.waiting_for))

    def opening_time(self, turn_id: str, now: float) -> float:
        return self._opened_at if self.awaited and self.awaited.prompt == turn_id else now

    def limit(self, turn: Turn) -> float:
        setup = self._settings.setup
        return setup.deadline_seconds or (math.inf if setup.by_post else POST_DEADLINE)

    def patience(self, turn: Turn, seat: Seat) -> float:
        deadline = self._settings.setup.deadline_seconds
        return (
            deadline + self._settings.options.delay_seconds
            if deadline and not turn.prompt.limit
            else math.inf
        )

    def runs_out(self, turn: Turn) -> bool:
        """Someone with no link may have replied in the thread in good time, unknown to the studio."""
        roster = self._roster
        return self._is_serving and all(
            roster.is_bot(one) or roster.plays_by_phone(one) for one in turn.prompt.seats
        )

    def jurors(self, players: Collection[Seat]) -> frozenset[Seat]:
        """Nobody, since only those who happened to be online would vote."""
        return frozenset()

    def lost_since(self, turn: Turn | None, since: float) -> float:
        return max(since, self._awaited_at) if turn and self.needs_the_studio(turn) else math.inf
