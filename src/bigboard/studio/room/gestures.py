"""What people do that changes no result, and so is not logged. Servers pass these on to each other."""

from msgspec import Struct

from bigboard.engine.seats import Seat
from bigboard.studio.room.room import Room


class Called(Struct, frozen=True, tag=True):
    person: Seat
    guess: str

    def __call__(self, room: Room, now: float) -> None:
        room.call(self.person, self.guess)


class Skipped(Struct, frozen=True, tag=True):
    def __call__(self, room: Room, now: float) -> None:
        room.skip(now)


Gesture = Called | Skipped
