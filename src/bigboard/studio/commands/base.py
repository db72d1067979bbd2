"""What every command has: the role that may send it, and what it does to a room."""

from enum import Enum, auto
from typing import Annotated, ClassVar

from pydantic import AfterValidator, BaseModel, Field, StrictStr

from bigboard.engine.errors import NotYours
from bigboard.engine.seats import Seat
from bigboard.studio.model.errors import UnknownToken
from bigboard.studio.model.senders import Viewer
from bigboard.studio.room.room import CommandResult, Room

# A reply is stored as it came, and half of an emoji, which JSON can carry, cannot be.
Typed = Annotated[StrictStr, AfterValidator(lambda text: text.encode(errors="ignore").decode())]
PromptId = Annotated[StrictStr, Field(description="The id of the view's `prompt` or `asking`.")]


class Role(Enum):
    ANYONE = auto()
    IN_THE_ROOM = auto()
    """The host, or anyone who has joined."""
    HOST = auto()

    def check(self, by: Viewer) -> None:
        if self is not Role.ANYONE and not (by.person or by.is_host):
            raise UnknownToken("Send your token for this room, as Authorization: Bearer TOKEN.")
        if self is Role.HOST and not by.is_host:
            raise NotYours("Only the host can do that. Use the room's host token.")


class Command(BaseModel):
    role: ClassVar[Role] = Role.HOST

    def run(self, room: Room, by: Viewer, now: float) -> CommandResult:
        self.role.check(by)
        return self.apply(room, by, now)

    def apply(self, room: Room, by: Viewer, now: float) -> CommandResult:
        """Append entries to the room's log. A refusal comes before any change."""
        raise NotImplementedError


def person_of(by: Viewer) -> Seat:
    if by.person is None:
        raise NotYours("The host's token holds no seat. Use the token that joining gave you.")
    return by.person
