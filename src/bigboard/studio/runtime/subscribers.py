"""The screens that watch a room, and the latest view for each."""

import asyncio
import contextlib
from collections.abc import Callable

from bigboard.studio.model.senders import Sender
from bigboard.studio.room.room import Room
from bigboard.studio.views.frame import Frame, View

OnView = Callable[[View], None]
"""It is called after each change, and must not wait."""


class Subscribers:
    def __init__(self, revision: int) -> None:
        self.revision = revision
        """Rises with every change, even across restarts, so that a screen can tell old news from new."""
        self.trouble: str | None = None
        """Why nothing can be stored just now."""
        self._watching: dict[asyncio.Future[None], tuple[Sender, OnView]] = {}
        self._changed = asyncio.Event()
        self._frame: Frame | None = None

    def __len__(self) -> int:
        return len(self._watching)

    def view(self, room: Room, sender: Sender, now: float) -> View:
        viewer, self._frame = room.identify(sender), self._frame or Frame(room)
        return self._frame.seen_by(viewer, now, self.revision, self.trouble)

    def invalidate(self) -> None:
        self._frame = None

    def publish(self, room: Room, now: float) -> None:
        self.revision, self._frame = max(self.revision + 1, int(now * 1000)), None
        self._changed.set()
        self._changed.clear()
        for ended, (sender, on_view) in self._watching.items():
            try:
                on_view(self.view(room, sender, now))
            except Exception as error:  # such as a token that has been revoked since
                _end(ended, error)

    def add(self, sender: Sender, on_view: OnView) -> asyncio.Future[None]:
        """The future says why the subscription has ended. Cancelling it ends it too."""
        ended = asyncio.get_running_loop().create_future()
        self._watching[ended] = sender, on_view
        ended.add_done_callback(self._watching.pop)
        return ended

    async def later_than(self, revision: int, patience: float) -> None:
        """Wait for a change, if there has been none."""
        if self.revision <= revision:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(patience):
                    await self._changed.wait()

    def close(self, reason: Callable[[], Exception]) -> None:
        self._changed.set()
        for ended in self._watching:
            _end(ended, reason())


def _end(subscription: asyncio.Future[None], error: Exception) -> None:
    if not subscription.done():
        subscription.set_exception(error)
