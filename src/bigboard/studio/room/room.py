"""One episode, made of parts that each follow its log. It does no I/O, and is always told the time."""

from typing import Protocol

from msgspec.structs import replace

from bigboard.engine.episode import is_over
from bigboard.engine.errors import WrongTime
from bigboard.engine.ledger import in_currency
from bigboard.engine.seats import Seat
from bigboard.studio.model import log
from bigboard.studio.model.errors import UnknownToken
from bigboard.studio.model.record import Record, Status
from bigboard.studio.model.senders import Sender, Viewer
from bigboard.studio.model.sources import Sources
from bigboard.studio.room import teams
from bigboard.studio.room.amendments import Amendments
from bigboard.studio.room.appeals import Appeals
from bigboard.studio.room.effective_log import EffectiveLog
from bigboard.studio.room.move_labels import label_of
from bigboard.studio.room.playback import Playback
from bigboard.studio.room.reactions import Reactions
from bigboard.studio.room.roster import Roster
from bigboard.studio.room.script_runner import ScriptRunner, StepResult
from bigboard.studio.room.settings import Settings
from bigboard.studio.room.stage import Stage
from bigboard.studio.room.turn import Turn
from bigboard.studio.room.turn_timer import AnyMove, TurnTimer

CommandResult = int | str | None
_NOTHING = StepResult()


class RunnableCommand(Protocol):
    def run(self, room: "Room", by: Viewer, now: float) -> CommandResult: ...


class Room:
    def __init__(self, record: Record, now: float, sources: Sources) -> None:
        """Follow the log up to now. An open prompt, or an open vote, gets its full time again."""
        setup, self.record = record.setup, record
        self.roster = roster = Roster(record.people, setup.season, setup.barred)
        self.settings = settings = Settings(setup, roster)
        self.stage = stage = Stage()
        self.playback = playback = Playback(stage, settings)
        self.log = EffectiveLog()
        self.script = script = ScriptRunner(record, roster, self.log, sources)
        self.timer = TurnTimer(
            settings, roster, stage, playback, script, self.log, is_serving=sources.is_serving
        )
        self.amendments = Amendments(record, roster, stage, script, self.log)
        self.appeals = Appeals(settings, stage, self.log, self.timer, self.amendments)
        self.reactions = Reactions()
        self._replay(now)

    @property
    def status(self) -> Status:
        """By the events that have aired, which may be behind the log."""
        return (
            "lobby" if self.log.status == "lobby" else "finished" if is_over(self.stage.aired) else "playing"
        )

    def identify(self, sender: Sender) -> Viewer:
        if sender.has_key or sender.token_hash == self.record.host_token_hash:
            return Viewer(None, True, sender.at_console)
        if sender.token_hash is None:
            return Viewer()
        if person := self.roster.holder_of(sender.token_hash):
            return Viewer(person)
        raise UnknownToken("That token is not for this room. Join the room again.")

    def turn_for(self, prompt: str) -> Turn:
        """The turn that a reply is for, if it can be made now."""
        if self.status != "playing":
            raise WrongTime("The show has not started." if self.status == "lobby" else "The show is over.")
        if self.playback.stopped_at is not None:
            raise WrongTime("The show is paused. Try again when the host resumes it.")
        if (turn := self.timer.turn) is None or turn.id != prompt:
            raise WrongTime("That prompt is over. Wait for the next one.")
        return turn

    def may_call(self, person: Seat) -> bool:
        scene, is_locked = self.stage.scene, self.stage.audience.locked
        is_off_stage = (
            self.roster.seat_of(person) not in scene.players and self.roster[person].role != "waiting"
        )
        return bool(scene.call) and not is_locked and is_off_stage

    @property
    def may_skip(self) -> bool:
        scene, roster = self.stage.scene, self.roster
        bots_only = bool(scene.players) and all(
            roster.is_bot(one) or one in roster.away for one in scene.players
        )
        return bots_only and self.playback.stopped_at is None and not (scene.cue and scene.cue.is_result)

    # Changes

    def seat_the_queue(self) -> None:
        """Seats change hands in the lobby. Later there are new ones only in a show that everyone plays."""
        if self.status == "lobby" or (self.record.setup.everyone_plays and self.log.status == "playing"):
            self.roster.seat_the_queue(self.record.setup.most_seats)
        if self.log.status != "finished":
            if self.settings.options.teams:
                teams.deal(self.roster)
            teams.mark_the_holders(self.roster)

    def step_aside(self, person: Seat, now: float) -> Seat:
        """Leave their seat to their team, if they have one. Return the number that they have now."""
        both = {person, number := teams.step_aside(self.roster, person)}
        for one in both - self.roster.hosts if both & self.roster.hosts else ():
            self.append(now, log.Joined(one, "", is_host=True))  # so that the answers stay hidden
        return number

    def handle(self, command: RunnableCommand, sender: Sender, now: float) -> CommandResult:
        """Carry out a command, or refuse it and change nothing."""
        outcome = command.run(self, self.identify(sender), now)
        if changed := self.roster.take_changes():
            self.append(now, log.Recast(changed))
        return outcome

    def tick(self, now: float) -> None:
        """Do all that has come due. A bot that fails is like a script that fails: the game stalls."""
        try:
            while self._take_a_step(now):
                pass
        except Exception:
            self.script.stall()

    def next_due(self) -> float | None:
        """When `tick` will next have something to do."""
        if self.playback.stopped_at is not None:
            return self.appeals.closes_at
        due = self.timer.next_action()
        airs_at = self.playback.free_at if self.playback.is_behind and self.playback.is_running else None
        times = due and due.at, airs_at, self.timer.opens_at, self._closes_at
        return min((at for at in times if at is not None), default=None)

    def play(self, now: float, move: AnyMove) -> None:
        if isinstance(move, log.Moved) and move.by not in ("bot", "orders") and self.script.prompt:
            with in_currency(self.record.setup.currency):
                move = replace(move, label=label_of(move, self.script.prompt))
        self.append(now, move, _NOTHING if isinstance(move, log.Buzzed) else self.script.advance(move))

    def append(self, now: float, happening: log.AnyInput, result: StepResult = _NOTHING) -> None:
        calls = self.stage.audience.calls if any(event.outcome for event in result.events) else {}
        entry = log.Entry(now, happening, list(result.events), dict(calls), result.supplied or {})
        self.record.entries.append(entry)
        self._note(entry, now)

    @property
    def _closes_at(self) -> float | None:
        """Not until the stage has shown the last move, so that the host can still put it right."""
        return self.playback.ends_at if self.script.has_ended else None

    def _take_a_step(self, now: float) -> bool:
        if (closes_at := self.appeals.closes_at) is not None and closes_at <= now:
            self.append(now, *self.appeals.decide_by_vote())
        if self.playback.stopped_at is not None:
            return False
        self.playback.air(now)
        self.timer.open_if_due(now)
        if (due := self.timer.next_action()) and due.at <= now and (turn := self.timer.turn):
            self.play(now, self.timer.move_for(turn, due, now))
            return True
        if (ends_at := self._closes_at) is not None and ends_at <= now:
            self.append(now, log.Closed(), self.script.close())
            return True
        if wait := self.timer.new_wait():
            self.append(now, wait)
        return False

    def _note(self, entry: log.Entry, now: float) -> None:
        """Tell every part of an entry, whether it is new or is being replayed."""
        self.log.note(entry)
        self.settings.note(entry.input)
        self.roster.note(entry.input, by_post=self.settings.by_post)
        self.stage.note(entry)
        self.timer.note(entry)
        self.appeals.note(entry.input, now)
        lost = self.playback.set_stopped(self.settings.paused or self.appeals.is_open, now)
        if isinstance(entry.input, log.Interrupted):
            self.appeals.restart_the_vote(now)
            lost = 0.0 if self.playback.stopped_at else entry.at - entry.input.since
        if lost:
            self.playback.delay(lost)
            self.timer.delay(lost)
        self.playback.note(entry, now)

    def _replay(self, now: float) -> None:
        playback, entries = self.playback, self.record.entries
        for entry in entries:
            at = min(entry.at, now)
            playback.air_until(min(at, entry.input.since) if isinstance(entry.input, log.Interrupted) else at)
            if isinstance(entry.input, AnyMove | log.Closed) and playback.is_behind:
                playback.catch_up(at)  # a move is made only when all before it has aired
            self._note(entry, at)
        playback.air_until(now)
        is_clock_behind = entries and entries[-1].at > now
        if is_clock_behind or (self.log.status == "finished" and not playback.is_running):
            playback.catch_up(playback.stopped_at or now)
        if self.log.status == "playing":
            self.script.resume()
            self.timer.open_if_due(playback.stopped_at or now)
            self.appeals.restart_the_vote(now)
