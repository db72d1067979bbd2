"""The screens that watch a room. What they all share is encoded once."""

import asyncio
import contextlib
from collections.abc import Callable
from typing import NamedTuple

import msgspec

from bigboard.studio.room.room import Room
from bigboard.studio.room.roster import Viewer
from bigboard.studio.runtime.clock import Clock
from bigboard.studio.views import shared_view
from bigboard.studio.views.own_view import OwnViews


class Frame(NamedTuple):
    """One state of a room, ready to send."""

    shared: bytes
    own: OwnViews

    @staticmethod
    def of(room: Room) -> "Frame":
        common = shared_view.common(room)
        return Frame(msgspec.json.encode(common)[:-1] + b",", OwnViews(room, common["asking"]))

    def seen_by(self, viewer: Viewer, now: float, revision: int = 0, trouble: str | None = None) -> bytes:
        own = self.own.of(viewer, now)
        own.revision, own.trouble = revision, trouble
        return self.shared + msgspec.json.encode(own)[1:]


class Screens:
    def __init__(self, clock: Clock) -> None:
        self.revision = 0
        """Rises with every change, even across restarts, so that a screen can tell old news from new."""
        self.watchers: set[Callable[[], None]] = set()
        """Each is called after a change, and must not raise."""
        self.trouble: str | None = None
        """Why nothing can be stored just now."""
        self._clock, self._is_about_to_show = clock, False
        self._changed = asyncio.Event()
        self._frame: Frame | None = None

    @property
    def watching(self) -> int:
        return len(self.watchers)

    def refresh(self, frame: Frame | None = None) -> None:
        self.revision = max(self.revision + 1, int(self._clock.now() * 1000))
        self._frame = frame
        self._changed.set()
        self._changed.clear()
        if self.watchers and not self._is_about_to_show:
            self._is_about_to_show = True
            asyncio.get_running_loop().call_soon(self._show)  # once the change has let go of the room

    def _show(self) -> None:
        self._is_about_to_show = False
        for watcher in self.watchers:
            watcher()

    def forget(self) -> None:
        """The room has changed, in a way that is not worth waking every screen for."""
        self._frame = None

    def view(self, room: Room, viewer: Viewer) -> bytes:
        frame = self._frame = self._frame or Frame.of(room)
        return frame.seen_by(viewer, self._clock.now(), self.revision, self.trouble)

    async def later_than(self, revision: int, patience: float) -> None:
        """Wait for a change, if there has been none."""
        if self.revision <= revision:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), patience)
