"""Clears the traces that SQLite keeps of deleted rows."""

import logging
import sqlite3
import time
from contextlib import closing
from pathlib import Path

# Even with secure_delete, a row that SQLite moves to another page can leave a copy on the first.
_REWRITE = """
    PRAGMA secure_delete=ON; PRAGMA temp_store=MEMORY; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON;
    BEGIN IMMEDIATE;
    CREATE TEMP TABLE kept_people AS SELECT * FROM people;
    CREATE TEMP TABLE kept_notes AS SELECT * FROM notes;
    DELETE FROM people;
    DELETE FROM notes;
    INSERT INTO people SELECT * FROM kept_people;
    INSERT INTO notes SELECT * FROM kept_notes;
    COMMIT;
"""

# A checkpoint keeps every writer out while it waits for readers, and another process's would soon give up.
_TRIES, _WAIT_MILLISECONDS, _PAUSE_SECONDS = 5, 750, 0.25

_log = logging.getLogger(__name__)


def scrub(database: Path, names: bool) -> bool:
    """Empty the write-ahead log. For names, first rewrite every page that may ever have held one."""
    try:
        with closing(sqlite3.connect(database)) as db:
            if names:
                db.executescript(_REWRITE)
            return _empty_the_log(db)
    except sqlite3.Error as error:
        _log.error("The database could not be scrubbed: %s", error)
        return False


def _empty_the_log(db: sqlite3.Connection) -> bool:
    db.execute(f"PRAGMA busy_timeout={_WAIT_MILLISECONDS}")
    for _ in range(_TRIES):
        is_held_up = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
        if not is_held_up:
            return True
        time.sleep(_PAUSE_SECONDS)
    return False
