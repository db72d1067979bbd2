"""A room's deadlines and standing orders at the `post` pace. They are logged, since the room sleeps."""

from typing import TYPE_CHECKING

from bigboard.engine import standing_orders
from bigboard.engine.errors import WrongTime
from bigboard.engine.events import as_stored
from bigboard.engine.ledger import in_currency
from bigboard.engine.pace import Pace
from bigboard.engine.seats import Seat
from bigboard.studio.model.record import Ask, Awaited, Entry, Handed, Interrupted, Ordered
from bigboard.studio.room.turn_timer import Turn

if TYPE_CHECKING:
    from bigboard.studio.room.room import Room


class Calendar:
    def __init__(self, room: "Room") -> None:
        self._room = room
        self.orders: dict[Seat, dict[str, int]] = {}
        self.awaited: Awaited | None = None
        self._awaited_at, self._has_news = 0.0, False
        self._opened_at = 0.0
        """Of the awaited prompt, later by any time that has been lost since."""
        self._outage = (0.0, 0.0)
        """When the last one began and ended."""

    @property
    def is_kept(self) -> bool:
        return self._room.broadcast.pace is Pace.POST

    @property
    def due_at(self) -> float | None:
        """The deadline, while it runs for someone who needs the studio in order to reply."""
        room, turn = self._room, self._room.turn
        if not (self.is_kept and turn and room.paused_at is None):
            return None
        return self._deadline(turn) if any(map(room.roster.has_a_link, room.floor.people(turn))) else None

    def note(self, entry: Entry) -> None:
        self._has_news = self._has_news or bool(entry.events)
        match entry.input:
            case Ordered(seat, given):
                self.orders[seat] = given
            case Awaited() as awaited:
                self.awaited, self._awaited_at, self._has_news = awaited, entry.at, False
                self._opened_at = awaited.opened_at
            case Interrupted(since):
                self._make_up_for(since, entry.at)
            case Handed(seat, "phone") if self.awaited and any(
                seat in ask.seats for ask in self.awaited.asks
            ):
                self._opened_at = max(self._opened_at, entry.at)  # a new link comes with time to use it

    def open(self, turn: Turn) -> None:
        room, production = self._room, self._room.production
        if self.is_kept and self.awaited and self.awaited.prompt == turn.id:
            turn.opened_at = self._opened_at
        for seat in room.floor.people(turn) if room.record.setup.by_post else ():
            given, known = self.orders.get(seat, {}), production.programme.show.orders
            if (
                reply := standing_orders.follow(given, known, turn.prompt, seat, production.bots)
            ) is not None:
                turn.ordered[seat] = reply

    def settle(self, turn: Turn | None, now: float) -> None:
        """Nothing more can happen without people. If there is news or a new deadline, log the wait."""
        if not (turn and self.is_kept and (people := self._room.floor.people(turn))):
            return
        last = self.awaited
        if last and not self._has_news and (last.prompt, last.opened_at) == (turn.id, turn.opened_at):
            return
        in_private = turn.prompt.everyone and len(turn.prompt.seats) > 1
        asked: dict[Seat | None, list[Seat]] = {}
        for seat in people:
            asked.setdefault(seat if seat in turn.prompt.asides else None, []).append(seat)
        with in_currency(self._room.record.setup.currency):
            asks = tuple(
                Ask(tuple(seats), as_stored(turn.prompt.describe(own))) for own, seats in asked.items()
            )
        self._room.enter(Awaited(turn.id, turn.opened_at, self._deadline(turn), asks, in_private), now)

    def put_back(self, seconds: float) -> None:
        self._opened_at += seconds

    def extend(self, prompt: str, seconds: float, now: float) -> None:
        """A deadline that has passed is extended from now."""
        turn = self._room.open_turn(prompt)
        if not self.is_kept or (due := self._deadline(turn)) is None:
            raise WrongTime("Only a deadline by post can be extended. Pause the show instead.")
        turn.opened_at += seconds + max(0.0, now - due)

    def give_back(self, off_since: float, now: float) -> None:
        """The studio has been out of reach, which must not count against anyone."""
        if self._room.turn and self.due_at is not None:
            self._room.turn.opened_at += max(0.0, now - max(off_since, self._awaited_at))

    def give_orders(self, seat: int, given: dict[str, int], now: float) -> None:
        room = self._room
        if not room.record.setup.by_post:
            raise WrongTime("Standing orders are for play by post. Make your move when you are asked.")
        number = room.roster.contestant(seat).number
        if (
            checked := standing_orders.checked(given, room.production.programme.show.orders)
        ) != self.orders.get(number, {}):
            room.enter(Ordered(number, checked), now)

    def _make_up_for(self, since: float, until: float) -> None:
        """Each server that saw an outage may log it, from when it first noticed."""
        began, ended = self._outage
        overlap = max(0.0, min(until, ended) - max(since, began))
        self.put_back(until - since - overlap)
        self._outage = (min(since, began) if overlap else since, until)

    def _deadline(self, turn: Turn) -> float | None:
        floor = self._room.floor
        return next((floor.deadline(turn, seat) for seat in floor.people(turn)), None)
