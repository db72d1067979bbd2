"""A person in a room. It is stored, so fields may only be added, with defaults."""

from typing import Literal

from msgspec import Struct

from bigboard.engine.seats import Seat

Role = Literal["contestant", "bot", "audience", "teammate", "expected", "waiting", "removed"]
Hands = Literal["phone", "host", "bot"]
"""Who makes a person's moves."""

GONE = "gone"
"""The value of `Person.marks` for someone who was removed, and whose seat a bot now plays."""
AVATARS = 24


class Person(Struct, frozen=True, gc=False):
    """Names live only here. The log knows people by number, which for a contestant is the seat."""

    number: Seat
    name: str
    role: Role
    token_hash: str | None = None
    team: Seat | None = None
    """The seat that they share. Whoever holds that seat has their own number here."""
    marks: str = ""
    """Keyed hashes of their device and their address, with a space between."""
    last_token_hash: str | None = None
    """Of their token in the episode before, by which they are known until they come."""
    avatar: int = 1

    @property
    def title(self) -> str:
        """What the stage calls their seat."""
        return f"Team {self.name}" if self.team == self.number else self.name

    @property
    def device(self) -> str:
        return self.marks.rpartition(" ")[0]

    @property
    def is_a_bot(self) -> bool:
        """From the start, or in place of someone who was removed."""
        return self.role == "bot" or self.marks == GONE

    @property
    def has_left(self) -> bool:
        return self.role == "removed" or self.marks == GONE
