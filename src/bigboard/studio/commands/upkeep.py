"""What the studio itself does to a room."""

from bigboard.studio.commands.base import Command
from bigboard.studio.model import log, names, notes
from bigboard.studio.model.senders import Viewer
from bigboard.studio.room.room import Room

LEAST_GIVEN_BACK = 0.5


class Wake(Command):
    """Changes nothing itself. After any command, a room does whatever has come due."""

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        pass


class GiveTimeBack(Command):
    """The room has been out of reach, which must not count against anyone."""

    since: float

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        since = room.timer.timing.lost_since(room.timer.turn, self.since)
        if room.status == "playing" and now - since >= LEAST_GIVEN_BACK:
            room.append(now, log.Interrupted(since))


class AnnounceSequel(Command):
    """The log only grows, so a sequel that is deleted is called off by announcing an empty code."""

    code: str
    in_place_of: str = ""

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        if (room.settings.sequel or "") == self.in_place_of:
            room.append(now, log.Sequel(self.code))


class EraseName(Command):
    name: str
    alias: str

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        for person in room.roster.people:
            new = names.once_erased(person.name, self.name, self.alias)
            if person.role != "bot" and new != person.name:
                room.record.notes[:] = [notes.without(person.name, new, one) for one in room.record.notes]
                room.roster.change(person.number, name=new, marks="")


class RevokeToken(Command):
    token_hash: str

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        if holder := room.roster.holder_of(self.token_hash):
            room.roster.change(holder, token_hash=None)
