"""One state of a room, ready to send to any screen. What screens share is encoded once."""

import msgspec
from msgspec import Struct

from bigboard.engine.seats import Seat
from bigboard.studio.model.senders import Viewer
from bigboard.studio.room.room import Room
from bigboard.studio.views.own_view import OwnViews
from bigboard.studio.views.shared_view import shared_view


class View(Struct, frozen=True, gc=False):
    """A view's JSON, and the little that a server needs to know of it."""

    json: bytes
    revision: int
    viewer: Viewer
    seat: Seat | None

    def in_trouble(self, trouble: str) -> "View":
        """For a screen whose room cannot be reached: what it last saw, and why there is no more."""
        json = msgspec.json.encode(msgspec.json.decode(self.json) | {"trouble": trouble})
        return msgspec.structs.replace(self, json=json)


class Frame:
    def __init__(self, room: Room) -> None:
        shared = shared_view(room)
        self._shared, self._own = msgspec.json.encode(shared)[:-1] + b",", OwnViews(room, shared.asking)

    def seen_by(self, viewer: Viewer, now: float, revision: int = 0, trouble: str | None = None) -> View:
        own = self._own.of(viewer, now)
        own.revision, own.trouble = revision, trouble
        json = self._shared + msgspec.json.encode(own)[1:]
        return View(json, revision, viewer, own.you.seat if own.you else None)
