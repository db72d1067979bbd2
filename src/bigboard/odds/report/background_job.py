"""Makes a report in a process of its own, at low priority, so that whoever asked is never held up."""

import contextlib
import ctypes
import multiprocessing
import os
import secrets
import signal
import sys
import threading
from collections.abc import Sequence
from typing import Any, Literal

from bigboard.engine.errors import Refusal
from bigboard.odds.experiment import Experiment
from bigboard.odds.report import report

State = Literal["working", "ready", "stopped", "failed"]

_NICEST = 19
_WINDOWS_IDLE_PRIORITY = 0x40


class Job:
    def __init__(self, sides: Sequence[Experiment], names: Sequence[str], games: int | None) -> None:
        self.id, self.name = secrets.token_urlsafe(16), sides[0].name
        self.state: State = "working"
        self.share, self.doing, self.page, self.problem = 0.0, "", "", ""
        self._stopping = False
        # A fork would copy the caller's threads, sockets and database.
        spawning = multiprocessing.get_context("spawn")
        self._pipe, theirs = spawning.Pipe(duplex=False)
        self._process = spawning.Process(target=_work, args=(theirs, sides, names, games), daemon=True)
        self._process.start()
        theirs.close()
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def stop(self) -> None:
        """A report that is ready stays so."""
        self._stopping = True
        self._process.kill()
        self._listener.join()

    def _listen(self) -> None:
        with self._pipe, contextlib.suppress(EOFError, OSError):
            while True:
                vars(self).update(self._pipe.recv())
        self._process.join()
        if not (self.page or self._stopping or self.problem):
            self.problem = "The report broke off. Try again, or run `bigboard report` to see why."
        self.state = "ready" if self.page else "failed" if self.problem else "stopped"


def _work(pipe: Any, sides: Sequence[Experiment], names: Sequence[str], games: int | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the caller, who then ends this
    threading.Thread(target=_end_with_the_caller, daemon=True).start()
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(-1), _WINDOWS_IDLE_PRIORITY)
    else:
        os.nice(_NICEST)

    def progress(share: float, doing: str) -> None:
        pipe.send({"share": share, "doing": doing})

    try:
        pipe.send({"page": report(sides[0], next(iter(sides[1:]), None), games, 1, progress, names)})
    except Refusal as refusal:
        pipe.send({"problem": str(refusal)})


def _end_with_the_caller() -> None:
    """Even one that was killed, and could not say so."""
    if caller := multiprocessing.parent_process():
        caller.join()
        os._exit(1)
