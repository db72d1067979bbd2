"""How people change teams."""

from pydantic import Field

from bigboard.engine.errors import BadInput, WrongTime
from bigboard.studio.commands.base import Command, Role, Typed, person_of
from bigboard.studio.model.senders import Viewer
from bigboard.studio.room.admission import inviter
from bigboard.studio.room.room import Room
from bigboard.studio.room.teams import check_joinable


class JoinTeam(Command):
    role = Role.IN_THE_ROOM
    seat: int | None = Field(default=None, description="In the lobby of a room with teams.")
    invitation: Typed = Field(default="", description="In any room.")

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        person = person_of(by)
        if self.invitation:
            seat: int = inviter(self.invitation, room.roster)
        elif self.seat is not None and room.settings.options.teams and room.status == "lobby":
            seat = self.seat
        else:
            raise WrongTime("You need an invitation to join a team now. Ask whoever has the seat for one.")
        MoveToTeam(number=person, seat=seat).apply(room, by, now)


class MoveToTeam(Command):
    number: int
    seat: int

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        roster, person = room.roster, room.roster.find(self.number)
        if person.role == "expected" or not person.token_hash:
            raise BadInput("Only someone who is here with a phone can be on a team.")
        if roster.seat_of(person.number) == (seat := check_joinable(roster, person.number, self.seat)):
            return
        if room.status == "finished" or (room.status == "playing" and roster.seat_of(person.number)):
            raise WrongTime("The show has started, so the teams are set. Change them in the next lobby.")
        role = "waiting" if person.role == "waiting" else "teammate"
        roster.change(room.step_aside(person.number, now), role=role, team=seat)
        room.seat_the_queue()
