"""What the host does to keep the show going."""

from msgspec.structs import replace
from pydantic import Field, StrictBool, StrictInt

from bigboard.engine.errors import BadInput, NotYours, WrongTime
from bigboard.engine.fingerprint import sha256
from bigboard.engine.pace import Pace
from bigboard.engine.seats import HOST, Seat, as_plain_text
from bigboard.studio.commands.base import Command, PromptId, Typed
from bigboard.studio.model import log
from bigboard.studio.model.senders import Viewer
from bigboard.studio.model.setup import LONGEST_DELAY, Hosting
from bigboard.studio.room import teams
from bigboard.studio.room.room import Room
from bigboard.studio.room.turn import Action, Due


class Start(Command):
    mix: str = Field(default="", max_length=200, description="Public words, mixed into every draw.")

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        if room.status != "lobby":
            raise WrongTime("This show has already started.")
        roster, setup, words = room.roster, room.record.setup, as_plain_text(self.mix)
        bots = room.script.programme.cast(people=len(roster.cast.seats)).bots
        for seat in roster.cast.people if setup.by_post else ():
            if not roster[seat].token_hash and seat not in roster.handed:  # a champion who has no link
                room.append(now, log.Handed(seat, "host"))
        roster.add_bots(len(bots), setup.variety)
        started = log.Started(sha256(words.encode()), room.record.add_note(words)) if words else log.Started()
        room.append(now, started, room.script.start(started.mix))


class Pause(Command):
    paused: bool

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        if room.status != "playing":
            raise WrongTime("Only a show that is playing can be paused or resumed.")
        if self.paused != room.settings.paused:
            room.append(now, log.Paused(self.paused))


class SetPace(Command):
    pace: Pace

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        room.append(now, log.Paced(self.pace))


class Adjust(Command):
    hosting: Hosting | None = None
    sees_answers: bool | None = Field(default=None, description="The host is not playing. Everyone is told.")
    hide_code: bool | None = None
    coach: bool | None = None
    locked: bool | None = Field(default=None, description="Nobody new may join.")
    approves_names: bool | None = Field(
        default=None, description="Newcomers wait until the host admits them."
    )
    teams: bool | None = Field(default=None, description="Deal those who have no seat into teams.")
    reactions: bool | None = None
    holds_answers: bool | None = Field(default=None, description="Each answer stays up until `next`.")
    makes_up_names: bool | None = Field(default=None, description="Newcomers are given a name.")
    delay_seconds: float | None = Field(default=None, ge=0, le=LONGEST_DELAY)

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        if self.sees_answers and not room.settings.host_may_see_answers:
            raise NotYours("You have a seat in this show, so the answers stay hidden from you.")
        options = replace(room.settings.options, **self.model_dump(exclude_none=True))
        is_regrouping = options.teams != room.settings.options.teams
        if is_regrouping and (room.status != "lobby" or room.record.setup.everyone_plays):
            raise WrongTime("Teams are set in the lobby of a show with few seats. Leave them as they are.")
        if options != room.settings.options:
            room.append(now, log.Adjusted(options))
        if is_regrouping:
            if not options.teams:
                teams.disband(room.roster)
            room.seat_the_queue()


class Retake(Command):
    def apply(self, room: Room, by: Viewer, now: float) -> None:
        if not room.script.stalled:
            raise WrongTime("Only a game that has stalled can be started afresh. Undo a move instead.")
        room.append(now, log.Retaken(), room.script.retake())


class GoOn(Command):
    """Air the next line, or open the buzzers."""

    seq: int = Field(description="The view's `seq`, so that a double tap does nothing.")

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        if room.status != "playing" or room.playback.stopped_at or self.seq != len(room.stage.aired):
            raise WrongTime("The show is paused, or has moved on since. Look at the console again.")
        prompt, timer = room.script.prompt, room.timer
        room.append(
            now, log.WentOn(self.seq, prompt.id if prompt and timer.is_being_read else timer.read_out)
        )


class MoveFor(Command):
    """Enter a move, a ruling for seat 0 or, as True or False, whether a spoken answer was right."""

    seat: int
    prompt: PromptId
    reply: StrictBool | Typed | StrictInt

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        turn, seat, reply = room.turn_for(self.prompt), Seat(self.seat), self.reply
        if seat != HOST and seat not in room.roster.cast.people:
            raise NotYours(f"No person has seat {seat}. The view's `seats` lists them.")
        if not isinstance(reply, bool):
            move = log.Moved(seat, turn.prompt.id, reply, "host")
        elif turn.prompt.may_be_spoken:
            move = log.Moved(seat, turn.prompt.id, "", "host", spoken=reply)
        else:
            raise BadInput("This prompt is not for an answer, so it cannot be judged. Send a reply.")
        room.play(now, room.timer.take(turn, move, now))


class CallTime(Command):
    """Do at once what the deadline would."""

    prompt: PromptId

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        turn = room.turn_for(self.prompt)
        if turn.prompt.advice is not None:
            actions = [Due(now, Action.CLOSE_RULING_VOTE)]
        elif turn.prompt.is_race:
            actions = [Due(now, Action.CLOSE_BUZZERS if turn.buzzes else Action.LAPSE)]
        else:
            replying = (
                seat for seat in turn.waiting_for if room.roster.is_bot(seat) or not turn.prompt.limit
            )
            stand_ins = (Due(now, Action.BOT_REPLY, seat) for seat in replying)
            actions = [*room.timer.schedule(turn).team_vote_closings(), *stand_ins, Due(now, Action.LAPSE)]
        for due in actions:
            if room.timer.turn is turn and due.seat not in turn.prompt.replies:
                room.play(now, room.timer.move_for(turn, due, now))
