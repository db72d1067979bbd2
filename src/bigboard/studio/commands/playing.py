"""What contestants and the audience do."""

import dataclasses

from pydantic import Field, StrictInt

from bigboard.engine.errors import NotYours, WrongTime
from bigboard.engine.seats import Seat
from bigboard.questions.asking.quiz import RULING
from bigboard.studio.commands.base import Command, PromptId, Role, Typed, person_of
from bigboard.studio.commands.teams import JoinTeam
from bigboard.studio.model import log
from bigboard.studio.model.errors import TooMany
from bigboard.studio.model.senders import Arrival, Viewer
from bigboard.studio.room.admission import let_in
from bigboard.studio.room.audience import checked_guess
from bigboard.studio.room.room import Room

MOST_GUESSES = 20
"""How often someone may change a call or a vote, since each change is stored."""


class Join(Command):
    role = Role.ANYONE
    arrival: Arrival

    def apply(self, room: Room, by: Viewer, now: float) -> Seat:
        arrival = dataclasses.replace(self.arrival, is_host=by.is_host)
        if arrival.token_hash and (already_in := room.roster.holder_of(arrival.token_hash)):
            if arrival.invitation:
                JoinTeam(invitation=arrival.invitation).apply(room, Viewer(already_in), now)
            ComeBack().apply(room, Viewer(already_in), now)
            return already_in
        in_lobby, phoneless = room.status == "lobby", room.roster.phoneless_champion
        person = let_in(arrival, room.roster, room.record.setup, room.settings.options)
        if arrival.avatar:
            room.roster.change(person, avatar=arrival.avatar)
        if person == phoneless and arrival.token_hash:
            room.append(now, log.Handed(person, "phone"))
        room.seat_the_queue()
        if in_lobby or by.is_host:
            room.append(now, log.Joined(person, arrival.mix if in_lobby else "", by.is_host))
        ComeBack().apply(room, Viewer(person), now)
        return person


class Move(Command):
    role = Role.IN_THE_ROOM
    prompt: PromptId
    reply: Typed | StrictInt = Field(description="An option's id, a number or text.")

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        if (seat := room.roster.seat_of(person := person_of(by))) is None:
            raise NotYours("You are in the audience. Call the outcomes, and take a seat next episode.")
        if room.roster.is_bot(seat):
            raise NotYours("The host has handed your seat to a bot. Ask them for it back.")
        turn, teams = room.turn_for(self.prompt), room.timer.teams
        teams.check(turn, seat, person)
        if teams.is_put_to_a_vote(turn, seat):
            turn.prompt.check(seat, self.reply)
            room.append(now, log.TeamVoted(person, turn.id, self.reply, now - turn.opened_at))
            ComeBack().apply(room, by, now)
        else:
            buzzed_by = person if turn.prompt.is_race and teams.members(seat) else None
            move = log.Moved(seat, turn.prompt.id, self.reply, "person", buzzed_by=buzzed_by)
            room.play(now, room.timer.take(turn, move, now, room.timer.lags[person].allowance))


class Call(Command):
    """From off stage, call the next outcome, or vote on a close answer or an appeal."""

    role = Role.IN_THE_ROOM
    guess: Typed = Field(description="The id of one of `you.guesses` or, if there are none, a typed answer.")

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        person, turn, call = person_of(by), room.timer.turn, room.stage.scene.call
        happening: log.Voted | log.Called
        if person in room.appeals.jurors:
            so_far, happening = room.appeals.votes, log.Voted(person, guess := RULING.accept(self.guess))
        elif turn and room.timer.may_vote(person):
            guess = turn.prompt.form.accept(self.guess)
            so_far, happening = turn.votes, log.Voted(person, guess, turn.id)
        elif call and room.may_call(person):
            guess = checked_guess(call, self.guess)
            so_far, happening = room.stage.audience.calls, log.Called(person, guess)
        else:
            raise WrongTime("There is nothing for you to call just now. Wait for the next reveal.")
        if so_far.get(person) == guess:
            return
        if person in so_far and room.log.guesses[person] >= MOST_GUESSES:
            raise TooMany("You have changed your mind too often. Your last call stands.")
        room.append(now, happening)


class ComeBack(Command):
    role = Role.IN_THE_ROOM

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        if (seat := room.roster.seat_of(person_of(by))) and seat in room.roster.away:
            room.append(now, log.Returned(seat))


class Appeal(Command):
    role = Role.IN_THE_ROOM

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        if (label := room.appeals.appellants().get(room.roster.seat_of(person_of(by)))) is None:
            raise WrongTime(
                "You can appeal once against your last wrong answer, until the next one is ruled on."
            )
        room.append(now, log.Appealed(label))


class Skip(Command):
    role = Role.IN_THE_ROOM

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        if by.person and room.roster[by.person].role == "waiting":
            raise NotYours("Wait for the host to let you in.")
        if not room.may_skip:
            raise WrongTime("A game can be skipped only while it is on, with nobody but bots left in it.")
        room.append(now, log.Skipped())
