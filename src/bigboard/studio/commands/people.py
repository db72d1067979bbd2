"""How the host looks after the people in a room."""

from bigboard.engine.errors import BadInput, WrongTime
from bigboard.engine.seats import Seat
from bigboard.studio.commands.base import Command
from bigboard.studio.commands.playing import Join
from bigboard.studio.model import log
from bigboard.studio.model.people import GONE, Hands
from bigboard.studio.model.senders import Arrival, Viewer
from bigboard.studio.room.room import Room


class SeatWithoutPhone(Command):
    name: str

    def apply(self, room: Room, by: Viewer, now: float) -> Seat:
        if room.status != "lobby":
            raise WrongTime("The show has started, and its seats are taken. Add them to the next episode.")
        setup, roster, known = room.record.setup, room.roster, room.roster.called(self.name)
        is_champion = known and known.number == roster.champion
        if not is_champion and len(roster.cast.seats) >= setup.most_seats:
            raise WrongTime("Every seat is taken. Remove someone first.")
        arrival = Arrival(self.name, None, champions_pass=setup.season.champions_pass if setup.season else "")
        person = Join(arrival=arrival).apply(room, Viewer(), now)
        room.append(now, log.Handed(person, "phone" if roster[person].token_hash else "host"))
        return person


class HandOver(Command):
    seat: int
    to: Hands

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        if not room.roster.phones_of(room.roster.contestant(self.seat).number) and self.to == "phone":
            raise BadInput("No phone has that seat. Give it a link first, or enter its moves yourself.")
        room.append(now, log.Handed(Seat(self.seat), self.to))


class ReplaceToken(Command):
    seat: int
    token_hash: str

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        room.roster.change(room.roster.contestant(self.seat).number, token_hash=self.token_hash)


class Rename(Command):
    number: int
    name: str

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        room.roster.rename(room.roster.find(self.number).number, self.name)


class Admit(Command):
    """Let in someone whose name was waiting for approval."""

    number: int

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        roster, person = room.roster, room.roster.find(self.number)
        if person.role != "waiting":
            raise WrongTime("That person is not waiting to come in. Look at the console again.")
        team = person.team if person.team and roster[person.team].role == "contestant" else None
        roster.change(person.number, role="teammate" if team else "audience", team=team)
        room.seat_the_queue()


class Remove(Command):
    """Their token and their name go. Their seat goes to their team, or in a show to a bot."""

    number: int
    for_good: bool = False

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        roster, setup, person = room.roster, room.record.setup, room.roster.find(self.number)
        if person.is_a_bot and (room.status != "lobby" or person.role == "bot"):
            raise BadInput("A bot cannot be removed, since the show needs its seat filled.")
        if self.for_good:
            room.append(now, log.Barred(tuple(person.marks.split())))
        number = room.step_aside(person.number, now)
        if roster[number].role == "contestant" and room.status != "lobby":
            name = roster.spare_name(setup.variety)
            roster.change(number, name=name, token_hash=None, marks=GONE, last_token_hash=None)
            room.append(now, log.Handed(number, "bot"))
        else:
            roster.change(number, name=f"Removed #{number}", role="removed", token_hash=None, team=None)
        room.seat_the_queue()
