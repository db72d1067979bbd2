"""The first Ctrl-C stops the studio gently, and the second at once. Neither prints a traceback.

Stopping at once is safe, because all that anyone has been told of is on disk already.
"""

import atexit
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker
from types import FrameType
from typing import Any

from uvicorn.supervisors import Multiprocess


class Supervisor(Multiprocess):
    """Starts each worker with Ctrl-C held back, since Python prints a traceback for one during an import."""

    def init_processes(self) -> None:
        if sys.platform != "win32":
            resource_tracker.ensure_running()  # or the first worker starts it, which lets Ctrl-C through
        with held_back():
            super().init_processes()

    def keep_subprocess_alive(self) -> None:
        with held_back():
            super().keep_subprocess_alive()


@contextmanager
def held_back() -> Iterator[None]:
    """Ctrl-C waits until `while_starting`, here and in any process that is started meanwhile."""
    _hold_back(True)
    try:
        yield
    finally:
        _hold_back(False)


@contextmanager
def while_starting() -> Iterator[None]:
    """Inside, Ctrl-C kills, as there is nothing to finish. Afterwards it does once the studio is stopping."""
    stop_gently: Any = signal.signal(signal.SIGINT, signal.SIG_DFL)
    _hold_back(False)
    yield

    def stop(number: int, frame: FrameType | None) -> None:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        atexit.register(signal.signal, signal.SIGINT, signal.SIG_DFL)  # uvicorn puts Python's handler back
        stop_gently(number, frame)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)


def _hold_back(is_held: bool) -> None:
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK if is_held else signal.SIG_UNBLOCK, [signal.SIGINT])
