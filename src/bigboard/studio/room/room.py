"""One episode in a studio. A room does no I/O: it is told the time, and appends entries to its record."""

import math
import weakref
from collections import defaultdict

from msgspec.structs import replace

from bigboard.engine.episode import is_over
from bigboard.engine.errors import NotYours, WrongTime
from bigboard.engine.events import Cue
from bigboard.engine.forms import Reply
from bigboard.engine.pace import Pace
from bigboard.engine.seats import HOST, Seat
from bigboard.studio.model import record as log
from bigboard.studio.room.admission import Arrival, let_in
from bigboard.studio.room.amendments import Amending
from bigboard.studio.room.appeals import Appeals
from bigboard.studio.room.buzzer_lag import Lag
from bigboard.studio.room.effective_log import EffectiveLog
from bigboard.studio.room.playback import Playback
from bigboard.studio.room.post_timing import Calendar
from bigboard.studio.room.roster import Roster
from bigboard.studio.room.script_runner import ScriptRunner, Sources, StepResult
from bigboard.studio.room.turn_timer import Due, Floor, Step, Turn, majority


class Room:
    def __init__(self, record: log.Record, now: float, sources: Sources, aired: float = math.inf) -> None:
        """Wake a room. Unless told otherwise, all that is logged has aired. A prompt gets its full time."""
        setup, self.record = record.setup, record
        has_champion = bool(setup.season and setup.season.champions_pass)
        self.roster = Roster(record.people, has_champion=has_champion, barred=setup.barred)
        self.broadcast = Playback(setup.pace)
        self.hindsight = EffectiveLog()
        self.production = ScriptRunner(record, self.hindsight, sources)
        self.floor = Floor(setup, self.roster, self.broadcast, on_air=sources.on_air)
        room = weakref.proxy(self)  # so that a room's memory is freed as soon as it sleeps
        self.amending, self.appeals, self.calendar = Amending(room), Appeals(room), Calendar(room)
        self.lags: defaultdict[Seat, Lag] = defaultdict(Lag)
        self.turn: Turn | None = None
        self.paused_at: float | None = None
        """Since when the clocks have been stopped, by the host or by an appeal."""
        self.read_out: str | None = None
        """The prompt that a person who hosts has finished reading."""
        self.sequel: str | None = None
        self._started = self._paused = False
        self._is_shared = sources.is_shared
        for entry in record.entries:
            if sources.is_shared and aired == math.inf:  # it may be on air elsewhere, and must not run ahead
                self.witness(entry, min(entry.at, now))
                self.broadcast.air_as_it_was(min(entry.at, now))
            else:
                self._apply(entry, entry.at if self.calendar.is_kept else now)
                self.broadcast.catch_up(now, aired)
        if sources.is_shared and aired == math.inf:
            self.broadcast.air_as_it_was(self.paused_at or now)
        if self.status == "playing":
            self.production.resume(self.roster.cast)
            self.open_the_next_turn(now)

    @property
    def status(self) -> log.Status:
        return "finished" if is_over(self.broadcast.aired) else "playing" if self._started else "lobby"

    # What people do

    def join(self, arrival: Arrival, now: float) -> Seat:
        person = let_in(arrival, self.roster, self.record.setup, self.floor.options)
        if not self._started:
            self.roster.seat_the_queue(self.record.setup.most_seats)
        if arrival.is_host or not self._started:
            self.enter(log.Joined(person, "" if self._started else arrival.mix, arrival.is_host), now)
        self.come_back(person, now)
        return person

    def move(self, person: Seat, prompt: str, reply: Reply, now: float) -> None:
        if (seat := self.roster.seat_of(person)) is None:
            raise NotYours("You are in the audience. Call the outcomes, and take a seat next episode.")
        if self.roster.is_bot(seat):
            raise NotYours("The host has handed your seat to a bot. Ask them for it back.")
        turn = self.open_turn(prompt)
        self.reply(turn, log.Moved(seat, turn.prompt.id, reply, "person"), now, self.lags[person].allowance)

    def open_turn(self, prompt: str) -> Turn:
        """The turn that a reply is for, if it can be made now."""
        if self.status != "playing":
            raise WrongTime("The show has not started." if self.status == "lobby" else "The show is over.")
        if self.paused_at is not None:
            raise WrongTime("The show is paused. Try again when the host resumes it.")
        if self.turn is None or self.turn.id != prompt:
            raise WrongTime("That prompt is over. Wait for the next one.")
        return self.turn

    def come_back(self, person: Seat, now: float) -> None:
        if (seat := self.roster.seat_of(person)) in self.roster.away:
            assert seat
            self.enter(log.Returned(seat), now)

    def may_vote(self, person: Seat) -> bool:
        is_put_to_a_vote = self.turn and self.turn.prompt.advice and not self.floor.host_judges
        return bool(is_put_to_a_vote) and person in self.floor.jurors()

    def call(self, person: Seat, guess: str) -> None:
        """From off stage, call the next outcome, or vote on a close answer or an appeal."""
        if person in self.appeals.jurors:
            self.appeals.vote(person, guess)
        elif self.turn and self.may_vote(person):
            self.turn.votes[person] = self.turn.prompt.form.accept(guess)
        elif self.broadcast.scene.call and self.floor.may_call(person):
            self.broadcast.audience.take(person, self.broadcast.scene.call, guess)
        else:
            raise WrongTime("There is nothing for you to call just now. Wait for the next reveal.")

    @property
    def may_skip(self) -> bool:
        scene = self.broadcast.scene
        bots_only = bool(scene.players) and all(map(self.roster.is_bot, scene.players))
        return bots_only and self.paused_at is None and not (scene.cue and scene.cue.is_result)

    def skip(self, now: float) -> None:
        if not self.may_skip:
            raise WrongTime("A game can be skipped only while it is on, with nobody but bots left in it.")
        self.broadcast.skip(now)
        self.turn = None  # it opens again, with no time to wait

    # What the host does. There is more in `amending`, `appeals` and `console`.

    def start(self, now: float, mix: str = "") -> None:
        if self._started:
            raise WrongTime("This show has already started.")
        cast = self.production.programme.cast(people=len(self.roster.cast.seats))
        self.roster.add_bots(len(cast.bots), self.record.setup.variety)
        self.enter(log.Started(mix), now, self.production.start(self.roster.cast, mix))

    def pause(self, paused: bool, now: float) -> None:
        if self.status != "playing":
            raise WrongTime("Only a show that is playing can be paused or resumed.")
        if paused != self._paused:
            self.enter(log.Paused(paused), now)

    def set_pace(self, pace: Pace, now: float) -> None:
        self.enter(log.Paced(pace), now)

    def retake(self, now: float) -> None:
        if not self.production.stalled:
            raise WrongTime("Only a game that has stalled can be started afresh. Undo a move instead.")
        self.enter(log.Retaken(), now, self.production.retake(self.roster.cast))

    def announce_sequel(self, code: str, now: float) -> None:
        self.enter(log.Sequel(code), now)

    def rename(self, person: Seat, name: str) -> None:
        self.roster.rename(person, name)

    # What time does

    def tick(self, now: float) -> None:
        """Do all that has come due: air events, open the next prompt, and move for bots."""
        self.appeals.tick(now)
        while self.paused_at is None:
            self.air(now)
            due = min(self.floor.agenda(self.turn), default=None) if self.turn else None
            if not (self.turn and due and due.at <= now):
                self.calendar.settle(self.turn, now)
                return
            self.carry_out(self.turn, due, now)

    def tick_or_stall(self, now: float) -> None:
        """A bot that fails is like a script that fails: the host is offered the game afresh."""
        try:
            self.tick(now)
        except Exception:
            self.production.stall()
            self.turn = None

    def air(self, now: float) -> None:
        """As much of that as logs nothing."""
        if self.paused_at is None:
            self.broadcast.air(now)
            self.open_the_next_turn(now)

    def next_due(self, patience: float = 0.0) -> float | None:
        """When `tick` will next have something to do, if whatever it logs is put off by `patience`."""
        if self.paused_at is not None:
            return self.appeals.closes_at
        due = [due.at + patience for due in self.floor.agenda(self.turn)] if self.turn else []
        to_open = self.production.prompt and not self.turn and not self.is_being_read
        if (self.broadcast.is_behind and not self.broadcast.is_held) or (
            to_open and not self.broadcast.is_behind
        ):
            due.append(self.broadcast.free_at)
        return min(due, default=None)

    @property
    def is_being_read(self) -> bool:
        """A person who hosts has the question, and nobody may answer until they say so."""
        prompt, broadcast = self.production.prompt, self.broadcast
        is_a_question = (
            prompt and prompt.answer_key and (prompt.is_race or broadcast.scene.cue is Cue.QUESTION)
        )
        by_hand = broadcast.by_hand and not broadcast.skipping and not broadcast.is_behind
        return bool(prompt and by_hand and is_a_question and not self.turn and prompt.id != self.read_out)

    def open_the_next_turn(self, now: float) -> None:
        prompt = self.production.prompt
        if prompt and not self.turn and self.broadcast.is_clear(now) and not self.is_being_read:
            if self._is_shared:
                self.production.brief_the_bots(prompt, self.roster.cast)
            self.turn = self.floor.open(prompt, self.production.bots, now)
            self.turn.undos = self.hindsight.undos
            self.calendar.open(self.turn)
            if prompt.is_race:  # a restart may have come in the middle of a buzz window
                self.turn.buzzes = self.buzzes_in(self.turn)

    def buzzes_in(self, turn: Turn) -> list[log.Buzzed]:
        """Servers open the buzzers at slightly different times, so each counts all buzzes from its own."""
        if not self._is_shared:
            return self.hindsight.buzzes(turn.prompt.id)
        numbered = self.hindsight.numbered_buzzes(turn.prompt.id).items()
        arrivals = [(self.record.entries[number].at - turn.opened_at, buzz) for number, buzz in numbered]
        return [replace(buzz, arrived=at, pressed=at - buzz.arrived + buzz.pressed) for at, buzz in arrivals]

    def carry_out(self, turn: Turn, due: Due, now: float) -> None:
        prompt = turn.prompt
        match due.step:
            case Step.OBEY:
                self._advance(log.Moved(due.seat, prompt.id, turn.ordered[due.seat], "orders"), now)
            case Step.SPEAK:
                reply, is_bot = self.production.bots.reply(prompt, due.seat), self.roster.is_bot(due.seat)
                self.reply(turn, log.Moved(due.seat, prompt.id, reply, "bot" if is_bot else "deadline"), now)
            case Step.SETTLE:
                first = min(turn.buzzes, key=lambda buzz: buzz.pressed)
                heard = min(1.0, max(0.0, first.pressed) / turn.reading) if turn.reading else 1.0
                self._advance(replace(first.move, heard=heard), now)
            case Step.RULE:
                ruling = majority(turn.votes, otherwise=str(prompt.advice))
                self._advance(log.Moved(HOST, prompt.id, ruling, "person" if turn.votes else "bot"), now)
            case Step.LAPSE:
                self._advance(log.Lapsed(prompt.id), now)

    # The log

    def reply(self, turn: Turn, move: log.Moved, now: float, lag: float = 0.0) -> None:
        if not turn.prompt.is_race:
            return self._advance(move, now)
        turn.prompt.check(move.seat, move.reply)
        if move.seat not in turn.waiting_for:
            raise WrongTime("You have already buzzed.")
        turn.buzzes.append(log.Buzzed(move, now - turn.opened_at, now - turn.opened_at - lag))
        return self.enter(turn.buzzes[-1], now)

    def _advance(self, move: log.Moved | log.Lapsed, now: float) -> None:
        footage = self.production.advance(move)
        if self.turn and self.turn.prompt is not self.production.prompt:
            self.turn = None
        self.enter(move, now, footage)

    def enter(self, happening: log.AnyInput, now: float, footage: StepResult | None = None) -> None:
        events, supplied = footage or StepResult()
        calls = self.broadcast.audience.calls if any(event.outcome for event in events) else {}
        self.record.entries.append(
            entry := log.Entry(now, happening, list(events), dict(calls), supplied or {})
        )
        self._apply(entry, now)

    def witness(self, entry: log.Entry, now: float) -> None:
        """Apply an entry that was made elsewhere."""
        self.broadcast.air_as_it_was(self.paused_at or now)
        if isinstance(entry.input, log.Moved | log.Lapsed | log.Buzzed) and self.broadcast.is_behind:
            self.broadcast.catch_up(now)  # wherever that move was made, all before it had aired
        self._apply(entry, now)

    def _apply(self, entry: log.Entry, now: float) -> None:
        self.hindsight.note(entry)
        self.roster.note(entry.input)
        self.calendar.note(entry)
        if self.calendar.is_kept:  # by post, one missed deadline costs one move
            self.roster.away.clear()
        self.appeals.note(entry.input, now)
        self._note(entry.input, now)
        self._hold(self._paused or self.appeals.is_open, now)
        if any(event.outcome for event in entry.events):
            self.broadcast.audience.lock(entry.calls)
        if entry.events:
            self.broadcast.queue(entry.events, self.paused_at or now)
            if self.paused_at:  # a host who pauses to put something right needs to see it
                self.broadcast.air(self.paused_at)

    def _note(self, happening: log.AnyInput, now: float) -> None:
        match happening:
            case log.Started():
                self._started = True
            case log.Paused(paused=paused):
                self._paused = paused
            case log.Paced(pace=pace):
                self.turn = None if Pace.POST in (pace, self.broadcast.pace) else self.turn
                self.broadcast.pace = pace
            case log.Adjusted(options=options):
                if options.timing != self.floor.options.timing:
                    self.turn = None  # it opens again, on the new terms
                self.floor.adjust(options)
            case log.WentOn(seq=seq, read_out=read_out):
                self.read_out = read_out
                self.broadcast.go_on_from(seq, now)
            case log.Handed() | log.Ordered() | log.Interrupted():
                self.turn = None
            case log.Undone():
                self.broadcast.catch_up(self.paused_at or now)
                self.turn = self.read_out = None
            case log.Sequel(code=code):
                self.sequel = code

    def _hold(self, stopped: bool, now: float) -> None:
        """Stop the clocks, or start them again from where they stopped."""
        if stopped or self.paused_at is None:
            self.paused_at = (self.paused_at or now) if stopped else None
            return
        lost, self.paused_at = now - self.paused_at, None
        self.stand_still(lost)

    def stand_still(self, seconds: float) -> None:
        """Put back everything that is due."""
        (self.calendar.put_back if self.calendar.is_kept else self.broadcast.delay)(seconds)
        if self.turn:
            self.turn.opened_at += seconds
