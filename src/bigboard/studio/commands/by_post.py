"""Private links, standing orders and longer deadlines, for play by post."""

from pydantic import Field

from bigboard.engine import standing_orders
from bigboard.engine.errors import NotYours, WrongTime
from bigboard.studio.commands.base import Command, PromptId, Role
from bigboard.studio.model import record as log
from bigboard.studio.model.senders import Viewer
from bigboard.studio.room.room import Room


class GiveLink(Command):
    """With no token, the seat's moves go through the host. The outcome is the hash of the one that it had."""

    seat: int
    token_hash: str | None

    def apply(self, room: Room, by: Viewer, now: float) -> str | None:
        person, sequel = room.roster.contestant(self.seat), room.settings.sequel
        if self.token_hash and sequel:
            raise WrongTime(f"This episode has been followed by another. Give the link from room {sequel}.")
        room.roster.change(person.number, token_hash=self.token_hash)
        room.append(now, log.Handed(person.number, "phone" if self.token_hash else "host"))
        return person.token_hash


class GiveOrders(Command):
    role = Role.IN_THE_ROOM
    seat: int
    orders: dict[str, int]

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        if by.person and room.roster.seat_of(by.person) != self.seat:
            raise NotYours("That is not your seat. Give orders for `you.seat`.")
        if not room.record.setup.by_post:
            raise WrongTime("Standing orders are for play by post. Make your move when you are asked.")
        seat = room.roster.contestant(self.seat).number
        orders = standing_orders.checked(self.orders, room.script.programme.show.orders)
        if orders != room.roster.orders.get(seat, {}):
            room.append(now, log.Ordered(seat, orders))


class Extend(Command):
    prompt: PromptId
    seconds: float = Field(gt=0, le=log.LONGEST_DEADLINE)

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        if extended := room.timer.extend(room.turn_for(self.prompt), self.seconds, now):
            room.append(now, extended)
