"""One episode in a studio. A room does no I/O: it is told the time, and adds entries to its record."""

from collections.abc import Sequence
from typing import Literal

from bigboard.engine.chance import CheckableChance
from bigboard.engine.episode import is_over
from bigboard.engine.errors import BadInput, NotYours, WrongTime
from bigboard.engine.events import Event
from bigboard.engine.pace import Pace
from bigboard.engine.prompts import Reply
from bigboard.engine.seats import Seat
from bigboard.studio.broadcast import Broadcast
from bigboard.studio.floor import CALL_WINDOW, Turn
from bigboard.studio.production import ChanceMaker, Production
from bigboard.studio.record import (
    AnyInput,
    Entry,
    Joined,
    Moved,
    Paced,
    Paused,
    Person,
    Record,
    Retaken,
    Returned,
    Sequel,
    Started,
    Status,
)
from bigboard.studio.roster import Roster


class Room:
    def __init__(self, record: Record, now: float, make_chance: ChanceMaker = CheckableChance) -> None:
        """Wake a room. All that is logged counts as aired, and the open prompt gets its full time."""
        self.record = record
        self.roster = Roster(record.people)
        self.broadcast = Broadcast(record.setup.pace)
        self.production = Production(record, make_chance)
        self.turn: Turn | None = None
        self.paused_at: float | None = None
        self.sequel: str | None = None
        self._started = False
        for entry in record.entries:
            self._apply(entry, now)
            self.broadcast.catch_up(now)
        if self.status == "playing":
            self.production.resume(self.roster.cast)
            self._open_turn(now)

    @property
    def status(self) -> Status:
        return "finished" if is_over(self.broadcast.aired) else "playing" if self._started else "lobby"

    # What people do

    def join(self, name: str, token_hash: str, mix: str, now: float) -> Person:
        seated = not self._started and len(self.roster.people) < self.record.setup.most_seats
        person = self.roster.admit(name, "contestant" if seated else "audience", token_hash)
        if seated:
            self._enter(Joined(person.number, mix), now)
        return person

    def move(self, person: Seat, prompt: str, reply: Reply, now: float) -> None:
        if self.roster[person].role != "contestant":
            raise NotYours("You are in the audience. Call the outcomes, and take a seat next episode.")
        if self.status != "playing":
            raise WrongTime("The show has not started." if self.status == "lobby" else "The show is over.")
        if self.paused_at is not None:
            raise WrongTime("The show is paused. Try again when the host resumes it.")
        if self.turn is None:
            raise WrongTime("That prompt is over. Wait for the next one.")
        self._reply(person, prompt, reply, "person", now)

    def come_back(self, person: Seat, now: float) -> None:
        if person in self.roster.away:
            self._enter(Returned(person), now)

    def may_call(self, person: Seat) -> bool:
        scene = self.broadcast.scene
        return bool(scene.call) and not self.broadcast.audience.locked and person not in scene.players

    def call(self, person: Seat, guess: str) -> None:
        call = self.broadcast.scene.call
        if not (call and self.may_call(person)):
            raise WrongTime("There is nothing for you to call just now. Wait for the next reveal.")
        if guess not in (ids := [guess.id for guess in call.guesses]):
            raise BadInput(f"That is not one of the outcomes. Choose from: {', '.join(ids)}.")
        self.broadcast.audience.calls[person] = guess

    @property
    def may_skip(self) -> bool:
        scene = self.broadcast.scene
        bots_only = bool(scene.players) and all(self.roster[seat].role == "bot" for seat in scene.players)
        return bots_only and self.paused_at is None and not (scene.cue and scene.cue.is_result)

    def skip(self, now: float) -> None:
        if not self.may_skip:
            raise WrongTime("A game can be skipped only while it is on, with nobody but bots left in it.")
        self.broadcast.skip(now)

    # What the host does

    def start(self, now: float) -> None:
        if self._started:
            raise WrongTime("This show has already started.")
        cast = self.production.programme.cast(people=len(self.roster.cast.people))
        self.roster.add_bots(len(cast.bots), self.record.setup.variety)
        self._enter(Started(), now, self.production.start(self.roster.cast))

    def pause(self, paused: bool, now: float) -> None:
        if self.status != "playing":
            raise WrongTime("Only a show that is playing can be paused or resumed.")
        if paused != (self.paused_at is not None):
            self._enter(Paused(paused), now)

    def set_pace(self, pace: Pace, now: float) -> None:
        self._enter(Paced(pace), now)

    def retake(self, now: float) -> None:
        if not self.production.stalled:
            raise WrongTime("This game is in good order, so it cannot be started afresh.")
        self._enter(Retaken(), now, self.production.retake(self.roster.cast))

    def announce_sequel(self, code: str, now: float) -> None:
        self._enter(Sequel(code), now)

    # What time does

    def tick(self, now: float) -> None:
        """Do all that has come due: air events, open the next prompt, and move for bots."""
        while self.paused_at is None:
            self.broadcast.air(now)
            self._open_turn(now)
            due = [(at, seat) for at, seat in self._moves_due() if at <= now]
            if not (self.turn and due):
                return
            _, seat = min(due)
            prompt, is_bot = self.turn.prompt, self.roster[seat].role == "bot"
            reply = self.production.bot_reply(seat, prompt)
            self._reply(seat, prompt.id, reply, "bot" if is_bot else "deadline", now)

    def next_due(self) -> float | None:
        """When `tick` will next have something to do."""
        if self.paused_at is not None:
            return None
        if self.broadcast.is_behind or (self.production.prompt and not self.turn):
            return self.broadcast.free_at
        return min((at for at, _ in self._moves_due()), default=None)

    def deadline_of(self, seat: Seat) -> float | None:
        assert self.turn
        away, pace = seat in self.roster.away, self.broadcast.pace
        return self.turn.person_due(self.record.setup.deadline_seconds, away=away, pace=pace)

    def _moves_due(self) -> list[tuple[float, Seat]]:
        if not self.turn:
            return []
        seats, bots_at = self.turn.prompt.waiting_for, self._bots_due(self.turn)
        due = (
            (bots_at if self.roster[seat].role == "bot" else self.deadline_of(seat), seat) for seat in seats
        )
        return [(at, seat) for at, seat in due if at is not None]

    def _bots_due(self, turn: Turn) -> float:
        broadcast = self.broadcast
        if broadcast.skipping:
            return turn.opened_at
        callers = (person.number for person in self.roster.people if person.role != "bot")
        undecided = any(self.may_call(one) and one not in broadcast.audience.calls for one in callers)
        window = broadcast.pace.scale(CALL_WINDOW) if undecided else 0.0
        return max(turn.bot_due(broadcast.pace), broadcast.call_opened_at + window)

    def _open_turn(self, now: float) -> None:
        prompt = self.production.prompt
        if prompt and not self.turn and self.broadcast.is_clear(now):
            self.turn = Turn(prompt, now, self.production.random.random())

    # The log

    def _reply(
        self, seat: Seat, prompt: str, reply: Reply, by: Literal["person", "bot", "deadline"], now: float
    ) -> None:
        events = self.production.reply(seat, prompt, reply)
        if self.turn and self.turn.prompt is not self.production.prompt:
            self.turn = None
        self._enter(Moved(seat, prompt, reply, by), now, events)

    def _enter(self, happening: AnyInput, now: float, events: Sequence[Event] = ()) -> None:
        calls = self.broadcast.audience.calls if any(event.outcome for event in events) else {}
        entry = Entry(now, happening, list(events), dict(calls))
        self.record.entries.append(entry)
        self._apply(entry, now)

    def _apply(self, entry: Entry, now: float) -> None:
        match entry.input:
            case Started():
                self._started = True
            case Moved(seat=seat, by="deadline"):
                self.roster.away.add(seat)
            case Moved(seat=seat) | Returned(seat=seat):
                self.roster.away.discard(seat)
            case Paused(paused=paused):
                self._hold(now if paused else None, now)
            case Paced(pace=pace):
                self.broadcast.pace = pace
            case Sequel(code=code):
                self.sequel = code
        if any(event.outcome for event in entry.events):
            self.broadcast.audience.lock(entry.calls)
        if entry.events:
            self.broadcast.queue(entry.events, now)

    def _hold(self, since: float | None, now: float) -> None:
        """Stop the clocks, or start them again from where they stopped."""
        if self.paused_at is not None:
            self.broadcast.delay(now - self.paused_at)
            if self.turn:
                self.turn.opened_at += now - self.paused_at
        self.paused_at = since
