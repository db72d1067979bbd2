"""Makes the lines that rooms are about to need, one at a time, and keeps the latest in memory."""

import asyncio
import contextlib
import logging
from collections import OrderedDict
from collections.abc import Sequence

from bigboard.voice import model_files
from bigboard.voice.lines import Line
from bigboard.voice.worker_process import Synthesize, running_worker

MOST_BYTES = 24 * 2**20
"""About nine minutes of speech."""
PATIENCE_SECONDS = 2.0
IDLE_SECONDS = 1800.0
REST_SECONDS = 30.0
"""How long to wait after a failure before trying Piper again."""
_log = logging.getLogger(__name__)


class Speaker:
    """All rooms share one Piper process. Each room has a short queue of lines."""

    def __init__(self) -> None:
        self._clips: OrderedDict[tuple[str, Line], bytes] = OrderedDict()
        self._wanted: dict[str, list[tuple[int, Line]]] = {}
        """For each room, the lines still to make, with how many cues away each is."""
        self._asked, self._made = asyncio.Event(), asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self._is_resting = False

    async def speech(self, room: str, lines: Sequence[Line | None]) -> bytes:
        """The first line as a WAV file, or nothing if it cannot be had in time. The rest are made ahead."""
        if self._is_resting or not model_files.is_ready():
            return b""
        self._wanted[room] = [
            (away, one) for away, one in enumerate(lines) if one and not self._has(room, one)
        ]
        self._asked.set()
        if not self._task or self._task.done():
            self._task = asyncio.create_task(self._run())
        if not (line := lines[0]):
            return b""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                while (0, line) in self._wanted.get(room, ()):
                    await self._made.wait()
        return self._clips.get((room, line), b"")

    def forget(self, room: str) -> None:
        """Drop all of a room's speech, since it may hold a name. That includes a line being made."""
        if self._wanted.pop(room, None) is not None:
            self._clips = OrderedDict((key, clip) for key, clip in self._clips.items() if key[0] != room)
            self._wake_listeners()

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    async def _run(self) -> None:
        try:
            async with running_worker() as synthesize:
                while await self._is_asked():
                    await self._make_what_is_wanted(synthesize)
        except (model_files.NoVoice, OSError) as failure:
            _log.warning("The host's voice has failed. %s", failure)
            self._is_resting = True
            for room in list(self._wanted):
                self.forget(room)
            await asyncio.sleep(REST_SECONDS)
            self._is_resting = False

    async def _is_asked(self) -> bool:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(IDLE_SECONDS):
                await self._asked.wait()
        return self._asked.is_set()

    async def _make_what_is_wanted(self, synthesize: Synthesize) -> None:
        while waiting := [(*lines[0], room) for room, lines in self._wanted.items() if lines]:
            _, line, room = min(waiting, key=lambda one: one[0])
            clip = await synthesize(line)
            if any(one == line for _, one in self._wanted.get(room, ())):
                self._wanted[room] = [one for one in self._wanted[room] if one[1] != line]
                self._keep(room, line, clip)
                self._wake_listeners()
        self._asked.clear()

    def _has(self, room: str, line: Line) -> bool:
        if is_kept := (room, line) in self._clips:
            self._clips.move_to_end((room, line))
        return is_kept

    def _keep(self, room: str, line: Line, clip: bytes) -> None:
        self._clips[room, line] = clip
        while sum(map(len, self._clips.values())) > MOST_BYTES:
            self._clips.popitem(last=False)

    def _wake_listeners(self) -> None:
        self._made.set()
        self._made.clear()
