"""A database as a file: copying one that is in use, and checking one that has come from elsewhere."""

import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

from bigboard.engine.errors import BadInput
from bigboard.studio.store.revisions import fault_of


def with_journals(database: Path) -> list[Path]:
    """SQLite would apply a journal that was left behind to whatever database next had that name."""
    return [database.with_name(database.name + ending) for ending in ("", "-wal", "-shm", "-journal")]


def snapshot(database: Path, copy: Path) -> None:
    """Copy the database as of one commit, without holding up whoever is writing to it."""
    try:
        with closing(_open(database)) as source, closing(sqlite3.connect(copy)) as target:
            source.backup(target)
            target.execute("PRAGMA journal_mode=DELETE")
    except sqlite3.Error as error:
        raise BadInput(
            f"Cannot copy the database {database} ({error}). "
            "Check that it is a studio's database, and that the disk has room for a copy."
        ) from None


def fault_in(database: Path, *, thoroughly: bool = True) -> str | None:
    """Why this release could not run on a database, if there is a reason."""
    try:
        with closing(_open(database)) as db:
            if thoroughly and db.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                return "damaged"
            tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
            stamps = (
                db.execute("SELECT version_num FROM alembic_version") if "alembic_version" in tables else ()
            )
            return fault_of(tables, [version for (version,) in stamps])
    except sqlite3.Error as error:
        is_damage = error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        return "damaged" if thoroughly or is_damage else None


def is_open(database: Path) -> bool:
    """Whether some program has it open. Under WAL, even an idle one keeps an exclusive lock from others."""
    try:
        with closing(_open(database, patience=0)) as db:
            db.execute("PRAGMA locking_mode=EXCLUSIVE")
            db.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


def _open(database: Path, patience: float = 30) -> sqlite3.Connection:
    """Never creates the file."""
    path = quote(bytes(database.absolute()), safe="")  # SQLite refuses `as_uri` of a Windows network path
    return sqlite3.connect(f"file:{path}?mode=rw", uri=True, timeout=patience)
