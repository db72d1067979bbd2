"""Tunes garbage collection, thread switching and the limit on open files, for many connections."""

import contextlib
import gc
import sys

from bigboard.web.middleware.rate_limits import MOST_SOCKETS

BUSY_SCREENS = 500
# The cycle collector's thresholds. The first is how many more objects there must be than at its last run.
_QUIET = (5000, 2, 500)
_BUSY = (2_000_000, 0, 0)
_MACOS_OPEN_MAX = 10_240


def make_room_for_a_crowd() -> None:
    gc.freeze()
    gc.set_threshold(*_QUIET)
    sys.setswitchinterval(0.001)  # or a commit waits 5 ms for the interpreter at each step
    _allow_many_sockets()


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS allows 256 at first, and may refuse more than its own ceiling though it reports none.
        for files in (_MACOS_OPEN_MAX, 2 * MOST_SOCKETS):
            wanted = files if most == resource.RLIM_INFINITY else min(files, most)
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))


def pace_the_collector(screens: int) -> None:
    """Garbage collection pauses every room, so a busy studio looks for cycles only if it keeps growing."""
    gc.set_threshold(*(_BUSY if screens > BUSY_SCREENS else _QUIET))
