"""The one owner of the turn: it opens each prompt, takes replies to it, and says what happens when."""

from collections import defaultdict

from msgspec.structs import replace

from bigboard.engine.errors import WrongTime
from bigboard.engine.events import Cue, as_stored
from bigboard.engine.ledger import in_currency
from bigboard.engine.prompts import Limit, Prompt
from bigboard.engine.seats import HOST, Seat
from bigboard.studio.model import log
from bigboard.studio.model.setup import POST_FORMAT
from bigboard.studio.room.buzzer_lag import Lag
from bigboard.studio.room.effective_log import EffectiveLog
from bigboard.studio.room.playback import Playback
from bigboard.studio.room.roster import Roster
from bigboard.studio.room.script_runner import ScriptRunner
from bigboard.studio.room.seat_plans import SeatPlans
from bigboard.studio.room.settings import Settings
from bigboard.studio.room.stage import Stage
from bigboard.studio.room.team_votes import TeamVotes
from bigboard.studio.room.timing import LiveTiming, PostTiming, Timing
from bigboard.studio.room.turn import Action, Due, Turn, majority
from bigboard.studio.room.turn_schedule import TurnSchedule

AnyMove = log.Moved | log.Buzzed | log.Lapsed
BEST_CALLERS = 3


class TurnTimer:
    def __init__(
        self,
        settings: Settings,
        roster: Roster,
        stage: Stage,
        playback: Playback,
        script: ScriptRunner,
        effective: EffectiveLog,
        *,
        is_serving: bool,
    ) -> None:
        self._settings, self._roster, self._stage, self._playback = settings, roster, stage, playback
        self._script, self._log = script, effective
        self._live, self._post = (
            LiveTiming(settings, roster),
            PostTiming(settings, roster, is_serving=is_serving),
        )
        self.teams = TeamVotes(settings, roster, stage)
        self.plans = SeatPlans(lambda: script.programme.show)
        self._turn: Turn | None = None
        self._terms = settings.by_post, settings.options.timing
        self._votes: defaultdict[str, dict[Seat, str]] = defaultdict(dict)
        self.read_out: str | None = None
        """The prompt that a person who hosts has finished reading."""
        self.lags: defaultdict[Seat, Lag] = defaultdict(Lag)

    @property
    def turn(self) -> Turn | None:
        """A turn is over as soon as the script asks something else."""
        return turn if (turn := self._turn) and turn.prompt is self._script.prompt else None

    @property
    def timing(self) -> Timing:
        return self._post if self._settings.by_post else self._live

    @property
    def jurors(self) -> frozenset[Seat]:
        return self.timing.jurors(self._stage.scene.players)

    @property
    def is_being_read(self) -> bool:
        """A person who hosts has the question, and nobody may answer until they say so."""
        prompt, playback = self._script.prompt, self._playback
        if not (self._settings.host_reads and prompt and prompt.answer_key) or self.turn:
            return False
        is_a_question = prompt.is_race or self._stage.scene.cue is Cue.QUESTION
        return is_a_question and not (playback.skipping or playback.is_behind) and prompt.id != self.read_out

    @property
    def opens_at(self) -> float | None:
        """When the script's prompt opens, if it has only the cue on air to wait for."""
        is_next = self._script.prompt and not (self._playback.is_behind or self.turn or self.is_being_read)
        return self._playback.free_at if is_next else None

    def schedule(self, turn: Turn) -> TurnSchedule:
        return TurnSchedule(
            turn, self.timing, self._settings, self._roster, self._stage, self._playback, self.teams
        )

    def next_action(self) -> Due | None:
        return self.schedule(turn).next_action() if (turn := self.turn) else None

    def may_vote(self, person: Seat) -> bool:
        is_put_to_a_vote = (turn := self.turn) and turn.prompt.advice and not self._settings.host_judges
        return bool(is_put_to_a_vote) and person in self.jurors

    # Changes

    def note(self, entry: log.Entry) -> None:
        self._post.note(entry)
        self.teams.note(entry.input)
        self.plans.note(entry)
        terms, self._terms = self._terms, (self._settings.by_post, self._settings.options.timing)
        if terms != self._terms or isinstance(
            entry.input, log.Handed | log.Ordered | log.Planned | log.Skipped
        ):
            self._turn = None  # it opens again, on the new terms
        match entry.input:
            case log.Buzzed() as buzz if self._turn:
                self._turn.buzzes.append(buzz)
            case log.Returned(seat) if (turn := self.turn) and turn.prompt.is_race:
                turn.buzzes = [one for one in turn.buzzes if (one.seat, one.move.by) != (seat, "deadline")]
                if turn.bot_buzz and turn.bot_buzz[1] == seat:
                    turn.bot_buzz = self.schedule(turn).first_bot_buzz(self._script.bots)
            case log.Voted(person, ruling, prompt) if prompt:
                self._votes[prompt][person] = ruling
            case log.Extended(seconds) if self._turn:
                self._turn.extra += seconds
            case log.WentOn(read_out=read_out):
                self.read_out = read_out
            case log.Undone():
                self.read_out = None

    def delay(self, seconds: float) -> None:
        self._post.delay(seconds)
        if self._turn:
            self._turn.opened_at += seconds

    def open_if_due(self, now: float) -> None:
        if (opens_at := self.opens_at) is not None and opens_at <= now and (prompt := self._script.prompt):
            self._turn = self._open(prompt, now)

    def take(self, turn: Turn, move: log.Moved, now: float, lag: float = 0.0) -> AnyMove:
        """A reply as it is logged. In a race, that is a buzz, which waits for its window to close."""
        if not turn.prompt.is_race:
            return move
        turn.prompt.check(move.seat, move.reply)
        if move.seat not in turn.waiting_for:
            raise WrongTime("You have already buzzed.")
        return log.Buzzed(move, now - turn.opened_at, now - turn.opened_at - lag)

    def move_for(self, turn: Turn, due: Due, now: float) -> AnyMove:
        """The move that an action makes."""
        prompt, seat = turn.prompt, due.seat
        match due.action:
            case Action.FOLLOW_PLAN:
                return turn.ordered[seat]
            case Action.CLOSE_TEAM_VOTE:
                return log.Moved(seat, prompt.id, self.teams.result(turn, seat), "person")
            case Action.BOT_REPLY:
                reply, is_bot = self._script.bots.reply(prompt, seat), self._roster.is_bot(seat)
                return self.take(
                    turn, log.Moved(seat, prompt.id, reply, "bot" if is_bot else "deadline"), now
                )
            case Action.CLOSE_BUZZERS:
                first = min(turn.buzzes, key=lambda buzz: buzz.pressed)
                heard = min(1.0, max(0.0, first.pressed) / turn.reading) if turn.reading else 1.0
                return replace(first.move, heard=heard)
            case Action.CLOSE_RULING_VOTE:
                ruling = majority(turn.votes, otherwise=str(prompt.advice))
                return log.Moved(HOST, prompt.id, ruling, "person" if turn.votes else "bot")
            case Action.LAPSE:
                is_missed = prompt.is_for_the_room and prompt.limit is not Limit.ROOM_VOTE
                return log.Lapsed(prompt.id, tuple(turn.waiting_for) if is_missed else ())

    def _open(self, prompt: Prompt, now: float) -> Turn:
        bots, undos = self._script.bots, self._log.undos
        turn_id = f"{prompt.id}u{undos}" if undos else prompt.id
        reading = 0.0 if self._settings.host_reads else self._playback.pace.reading(prompt.letters)
        turn = Turn(prompt, self.timing.opening_time(turn_id, now), reading, bots.random.random(), turn_id)
        if prompt.advice:
            turn.votes = self._votes[turn_id]
        if prompt.is_race:
            turn.bot_buzz = self.schedule(turn).first_bot_buzz(bots)
            turn.buzzes = list(self._log.buzzes(prompt.id).values())  # a restart may come during the window
        for seat in self.schedule(turn).people if self._settings.setup.by_post else ():
            if move := self.plans.move(prompt, seat, self._roster.orders.get(seat, {}), bots):
                turn.ordered[seat] = move
        return turn

    # By post

    @property
    def awaited(self) -> log.Awaited | None:
        """The logged wait for the open turn."""
        awaited, turn = self._post.awaited, self.turn
        return awaited if awaited and turn and awaited.prompt == turn.id else None

    @property
    def wake_at(self) -> float | None:
        """The deadline for which a room must be loaded again, if it has been unloaded by then."""
        turn, is_running = self.turn, self._playback.stopped_at is None
        is_kept = self._settings.by_post and turn and is_running and self._post.needs_the_studio(turn)
        return self._deadline(turn) if turn and is_kept else None

    def new_wait(self) -> log.Awaited | None:
        """What to log when the show has stopped for people, if there is news or a new deadline."""
        if not (self._settings.by_post and (turn := self.turn)) or self._post.is_logged(turn):
            return None
        prompt, asked = turn.prompt, defaultdict[Seat | None, list[Seat]](list)
        for seat in self.schedule(turn).people:
            asked[seat if seat in prompt.own else None].append(seat)
        with in_currency(self._settings.setup.currency):
            described = {tuple(seats): as_stored(prompt.describe(own)) for own, seats in asked.items()}
        short_form = self._script.programme.show.plans.short_form
        asks = tuple(
            log.Ask(seats, one, short_form(one["text"]), all(map(self._roster.plays_by_phone, seats)))
            for seats, one in described.items()
        )
        points = self._stage.audience.points.most_common(BEST_CALLERS)
        best = tuple((person, score) for person, score in points if score)
        wait = log.Awaited(
            turn.id, turn.opened_at, self._deadline(turn), asks, prompt.is_private, POST_FORMAT, best
        )
        return wait if asks else None

    def extend(self, turn: Turn, seconds: float, now: float) -> log.Extended | None:
        """By post, a deadline that has passed is extended from now, and the next `Awaited` entry logs it."""
        if (due := self._deadline(turn)) is None:
            raise WrongTime("Nobody is on the clock just now, so there is no time to add to.")
        if not self._settings.by_post:
            return log.Extended(seconds)
        self.delay(seconds + max(0.0, now - due))
        return None

    def _deadline(self, turn: Turn) -> float | None:
        schedule = self.schedule(turn)
        return next(map(schedule.deadline, schedule.people), None)
