"""Who is asking something of a room, and what the room knows them as."""

from dataclasses import dataclass

from msgspec import Struct

from bigboard.engine.seats import Seat


class Sender(Struct, frozen=True, gc=False):
    """The credentials that came with a request. They alone decide what it may do."""

    token_hash: str | None = None
    has_key: bool = False
    """The studio key is host of every room, so a host can always get back in."""
    at_console: bool = False
    """The stage has the host's token too, so answers go only to a page that asks as the console."""


class Viewer(Struct, frozen=True, gc=False):
    person: Seat | None = None
    is_host: bool = False
    at_console: bool = False


@dataclass(frozen=True)
class Arrival:
    name: str
    token_hash: str | None
    mix: str = ""
    champions_pass: str = ""
    invitation: str = ""
    """From a contestant, to share their seat."""
    is_host: bool = False
    device: str = ""
    address: str = ""
    """This and `device` are hashes."""
    last_token_hash: str | None = None
    avatar: int | None = None

    @property
    def marks(self) -> str:
        return f"{self.device} {self.address}".strip()


STRANGER = Sender()
STUDIO = Sender(has_key=True)
