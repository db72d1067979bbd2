"""How a guest appears on the stage."""

from typing import Annotated

from pydantic import Field

from bigboard.engine.errors import NotYours
from bigboard.studio.commands.base import Command, Role, person_of
from bigboard.studio.model.people import AVATARS
from bigboard.studio.model.senders import Viewer
from bigboard.studio.room.reactions import Feeling, Reaction
from bigboard.studio.room.room import Room

Avatar = Annotated[int, Field(ge=1, le=AVATARS)]


class ChooseAvatar(Command):
    role = Role.IN_THE_ROOM
    avatar: Avatar

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        if room.record.setup.challenge:  # or any stranger could add to the log without end
            raise NotYours("In a challenge, you keep the face that you entered with.")
        if room.roster[person := person_of(by)].avatar != self.avatar:
            room.roster.change(person, avatar=self.avatar)


class React(Command):
    role = Role.IN_THE_ROOM
    feeling: Feeling

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        if room.roster[person := person_of(by)].role == "waiting":
            raise NotYours("Wait for the host to let you in.")
        if not room.settings.options.reactions:
            raise NotYours("The host has turned reactions off.")
        room.reactions.add(Reaction(now, person, self.feeling))
