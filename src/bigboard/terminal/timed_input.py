"""Single key presses and lines, with a time limit. Only a real terminal has these."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bigboard.studio.runtime.clock import HEARTBEAT_SECONDS

KeyReader = Callable[[float], str]
"""Waits up to so many seconds, and returns the key pressed or else nothing."""

if sys.platform == "win32":
    import msvcrt
    import time

    @contextmanager
    def pressed() -> Iterator[KeyReader]:
        def read(seconds: float) -> str:
            until = time.monotonic() + seconds
            while not msvcrt.kbhit():
                if time.monotonic() >= until:
                    return ""
                time.sleep(0.005)
            return msvcrt.getwch()

        while msvcrt.kbhit():
            msvcrt.getwch()
        yield read

else:
    import codecs
    import os
    import select
    import termios
    import tty

    @contextmanager
    def pressed() -> Iterator[KeyReader]:
        terminal, letters = sys.stdin.fileno(), codecs.getincrementaldecoder("utf-8")("ignore")
        before = termios.tcgetattr(terminal)

        def read(seconds: float) -> str:
            ready, _, _ = select.select([terminal], [], [], max(0.0, seconds))
            return letters.decode(os.read(terminal, 1)) if ready else ""

        # Both ends drop what was typed ahead, so that the loser's buzz is not taken for an answer.
        tty.setcbreak(terminal, termios.TCSAFLUSH)
        try:
            yield read
        finally:
            termios.tcsetattr(terminal, termios.TCSAFLUSH, before)


def line_within(seconds_left: Callable[[], float], echo: Callable[[str], object]) -> str | None:
    """A line of typing, or None if the time runs out first."""
    typed = ""
    with pressed() as read:
        while (left := seconds_left()) > 0:
            key = read(min(left, HEARTBEAT_SECONDS))
            if key in ("\r", "\n"):
                return typed
            if key in ("\b", "\x7f"):
                echo("\b \b" * bool(typed))
                typed = typed[:-1]
            elif key.isprintable():
                echo(key)
                typed += key
    return None
