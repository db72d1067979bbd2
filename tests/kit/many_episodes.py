"""Fills a data folder with thousands of finished episodes, in seconds."""

import sqlite3
from contextlib import closing
from itertools import islice, product

from tests.kit.history import store_records
from tests.kit.rehearsal import Rehearsal

# For each table, the column that holds the room's code, and what else differs from copy to copy.
_COPIES = {
    "episodes": ("code", {"host_token_hash": ":code", "created_at": "created_at + :n"}),
    "people": ("episode", {"name": "name || :n", "likeness": "likeness || :n", "token_hash": "NULL"}),
    "entries": ("episode", {}),
}


def fill(folder, episodes):
    """Copies of one whole episode, TEST, each with names of its own."""
    rehearsal = Rehearsal("high-rollers", ["Ann", "Bo"], pace="instant")
    rehearsal.finish()
    store_records(folder, [rehearsal.room.record])
    codes = islice(product("BCDFGHJKLMNPQRSTVWXZ", repeat=4), episodes - 1)
    copies = [{"code": "".join(code), "n": n} for n, code in enumerate(codes)]
    with closing(sqlite3.connect(folder / "studio.db")) as db:
        db.execute("PRAGMA journal_mode=OFF")
        for table, (key, changed) in _COPIES.items():
            columns = [column[1] for column in db.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(":code" if name == key else changed.get(name, name) for name in columns)
            db.executemany(f"INSERT INTO {table} SELECT {values} FROM {table} WHERE {key} = 'TEST'", copies)
        db.commit()
        db.execute("PRAGMA journal_mode=WAL")
