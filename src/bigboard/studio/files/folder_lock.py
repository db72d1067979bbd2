"""Keeps a restore and a running studio out of each other's way.

The lock is SQLite's, on an empty file: it works on every system, and ends when its process does.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from pathlib import Path

from bigboard.engine.errors import BadInput, WrongTime


def shared(folder: Path) -> AbstractContextManager[None]:
    """Studios may share a folder with each other."""
    busy = f"A backup is being restored into {folder}. Start the studio when that is done."
    return _locked(folder, "BEGIN; SELECT * FROM sqlite_master", busy)


def exclusive(folder: Path) -> AbstractContextManager[None]:
    busy = f"A studio is running on {folder}. Stop it with Ctrl-C, and restore again."
    return _locked(folder, "PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE", busy)


@contextmanager
def _locked(folder: Path, statements: str, busy: str) -> Iterator[None]:
    file = folder / "studio.lock"
    with ExitStack() as held:
        try:
            held.enter_context(closing(sqlite3.connect(file, timeout=0))).executescript(statements)
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise WrongTime(busy) from None
            raise BadInput(f"Cannot use {file} ({error}). Delete that file, and try again.") from None
        yield
