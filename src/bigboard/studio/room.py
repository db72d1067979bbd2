"""One episode in a studio. A room does no I/O: it is told the time, and appends entries to its record."""

from collections import Counter, defaultdict

from msgspec.structs import replace

from bigboard.engine.episode import is_over
from bigboard.engine.errors import NotYours, WrongTime
from bigboard.engine.forms import Reply
from bigboard.engine.pace import Pace
from bigboard.engine.seats import HOST, Seat
from bigboard.studio import record as log
from bigboard.studio.arrivals import Arrival, let_in
from bigboard.studio.broadcast import Broadcast
from bigboard.studio.buzzers import Lag
from bigboard.studio.floor import Due, Floor, Step, Turn
from bigboard.studio.production import Footage, Production, Sources
from bigboard.studio.roster import Roster


class Room:
    def __init__(self, record: log.Record, now: float, sources: Sources) -> None:
        """Wake a room. All that is logged counts as aired, and the open prompt gets its full time."""
        setup, self.record = record.setup, record
        self.roster = Roster(record.people, has_champion=bool(setup.season and setup.season.champions_pass))
        self.broadcast = Broadcast(setup.pace)
        self.production = Production(record, sources)
        self.floor = Floor(setup, self.roster, self.broadcast)
        self.lags: defaultdict[Seat, Lag] = defaultdict(Lag)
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
    def status(self) -> log.Status:
        return "finished" if is_over(self.broadcast.aired) else "playing" if self._started else "lobby"

    # What people do

    def join(self, arrival: Arrival, now: float) -> Seat:
        person = let_in(arrival, self.roster, self.record.setup)
        if not self._started:
            self.roster.seat_the_queue(self.record.setup.most_seats)
            self._enter(log.Joined(person, arrival.mix), now)
        self.come_back(person, now)
        return person

    def move(self, person: Seat, prompt: str, reply: Reply, now: float) -> None:
        if (seat := self.roster.seat_of(person)) is None:
            raise NotYours("You are in the audience. Call the outcomes, and take a seat next episode.")
        if self.status != "playing":
            raise WrongTime("The show has not started." if self.status == "lobby" else "The show is over.")
        if self.paused_at is not None:
            raise WrongTime("The show is paused. Try again when the host resumes it.")
        if self.turn is None or self.turn.prompt.id != prompt:
            raise WrongTime("That prompt is over. Wait for the next one.")
        self._reply(self.turn, log.Moved(seat, prompt, reply, "person"), now, self.lags[person].allowance)

    def come_back(self, person: Seat, now: float) -> None:
        if (seat := self.roster.seat_of(person)) in self.roster.away:
            assert seat
            self._enter(log.Returned(seat), now)

    def may_vote(self, person: Seat) -> bool:
        return bool(self.turn and self.turn.prompt.advice) and person in self.floor.jurors()

    def call(self, person: Seat, guess: str) -> None:
        """From off stage, call the next outcome or vote on a close answer."""
        if self.turn and self.may_vote(person):
            self.turn.votes[person] = self.turn.prompt.form.accept(guess)
        elif self.broadcast.scene.call and self.floor.may_call(person):
            self.broadcast.audience.take(person, self.broadcast.scene.call, guess)
        else:
            raise WrongTime("There is nothing for you to call just now. Wait for the next reveal.")

    @property
    def may_skip(self) -> bool:
        scene = self.broadcast.scene
        bots_only = bool(scene.players) and all(self.roster[seat].role == "bot" for seat in scene.players)
        return bots_only and self.paused_at is None and not (scene.cue and scene.cue.is_result)

    def skip(self, now: float) -> None:
        if not self.may_skip:
            raise WrongTime("A game can be skipped only while it is on, with nobody but bots left in it.")
        self.broadcast.skip(now)
        self.turn = None  # it opens again, with no time to wait

    # What the host does

    def start(self, now: float) -> None:
        if self._started:
            raise WrongTime("This show has already started.")
        cast = self.production.programme.cast(people=len(self.roster.cast.seats))
        self.roster.add_bots(len(cast.bots), self.record.setup.variety)
        self._enter(log.Started(), now, self.production.start(self.roster.cast))

    def pause(self, paused: bool, now: float) -> None:
        if self.status != "playing":
            raise WrongTime("Only a show that is playing can be paused or resumed.")
        if paused != (self.paused_at is not None):
            self._enter(log.Paused(paused), now)

    def set_pace(self, pace: Pace, now: float) -> None:
        self._enter(log.Paced(pace), now)

    def retake(self, now: float) -> None:
        if not self.production.stalled:
            raise WrongTime("This game is in good order, so it cannot be started afresh.")
        self._enter(log.Retaken(), now, self.production.retake(self.roster.cast))

    def announce_sequel(self, code: str, now: float) -> None:
        self._enter(log.Sequel(code), now)

    # What time does

    def tick(self, now: float) -> None:
        """Do all that has come due: air events, open the next prompt, and move for bots."""
        while self.paused_at is None:
            self.broadcast.air(now)
            self._open_turn(now)
            due = min(self.floor.agenda(self.turn), default=None) if self.turn else None
            if not (self.turn and due and due.at <= now):
                return
            self._carry_out(self.turn, due, now)

    def next_due(self) -> float | None:
        """When `tick` will next have something to do."""
        if self.paused_at is not None:
            return None
        if self.turn:
            return min((due.at for due in self.floor.agenda(self.turn)), default=None)
        return self.broadcast.free_at if self.broadcast.is_behind or self.production.prompt else None

    def _open_turn(self, now: float) -> None:
        prompt = self.production.prompt
        if prompt and not self.turn and self.broadcast.is_clear(now):
            self.turn = self.floor.open(prompt, self.production.bots, now)
            if prompt.is_race:  # a restart may have come in the middle of a buzz window
                inputs = (entry.input for entry in self.record.entries[-50:])
                self.turn.buzzes = [
                    one for one in inputs if isinstance(one, log.Buzzed) and one.prompt == prompt.id
                ]

    def _carry_out(self, turn: Turn, due: Due, now: float) -> None:
        prompt = turn.prompt
        match due.step:
            case Step.SPEAK:
                reply = self.production.bots.reply(prompt, due.seat)
                is_bot = self.roster[due.seat].role == "bot"
                self._reply(turn, log.Moved(due.seat, prompt.id, reply, "bot" if is_bot else "deadline"), now)
            case Step.SETTLE:
                first = min(turn.buzzes, key=lambda buzz: buzz.pressed)
                heard = min(1.0, max(0.0, first.pressed) / turn.reading) if turn.reading else 1.0
                self._advance(replace(first.move, heard=heard), now)
            case Step.RULE:
                # The advice breaks a tie.
                votes = Counter(turn.votes.values())
                ruling = max([str(prompt.advice), *votes], key=lambda ruling: votes[ruling])
                self._advance(log.Moved(HOST, prompt.id, ruling, "person" if votes else "bot"), now)
            case Step.LAPSE:
                self._advance(log.Lapsed(prompt.id), now)

    # The log

    def _reply(self, turn: Turn, move: log.Moved, now: float, lag: float = 0.0) -> None:
        if not turn.prompt.is_race:
            return self._advance(move, now)
        turn.prompt.check(move.seat, move.reply)
        if move.seat not in turn.waiting_for:
            raise WrongTime("You have already buzzed.")
        turn.buzzes.append(log.Buzzed(move, now - turn.opened_at, now - turn.opened_at - lag))
        return self._enter(turn.buzzes[-1], now)

    def _advance(self, move: log.Moved | log.Lapsed, now: float) -> None:
        footage = self.production.advance(move)
        if self.turn and self.turn.prompt is not self.production.prompt:
            self.turn = None
        self._enter(move, now, footage)

    def _enter(self, happening: log.AnyInput, now: float, footage: Footage | None = None) -> None:
        events, supplied = footage or Footage()
        calls = self.broadcast.audience.calls if any(event.outcome for event in events) else {}
        entry = log.Entry(now, happening, list(events), dict(calls), supplied or {})
        self.record.entries.append(entry)
        self._apply(entry, now)

    def _apply(self, entry: log.Entry, now: float) -> None:
        match entry.input:
            case log.Started():
                self._started = True
                self.roster.away |= {
                    seat for seat in self.roster.cast.people if not self.roster[seat].token_hash
                }
            case log.Moved(seat=seat, by="deadline"):
                self.roster.away.add(seat)
            case log.Moved(seat=seat) | log.Returned(seat=seat):
                self.roster.away.discard(seat)
            case log.Paused(paused=paused):
                self._hold(now if paused else None, now)
            case log.Paced(pace=pace):
                self.broadcast.pace = pace
            case log.Sequel(code=code):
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
