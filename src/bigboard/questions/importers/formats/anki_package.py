"""Anki's .apkg: a zip of an SQLite database, with its media in numbered files."""

import json
import sqlite3
from contextlib import closing

from bigboard.engine.errors import BadInput
from bigboard.questions.importers.archives import Archive, refusing_damage
from bigboard.questions.importers.drafts import Draft, ParsedFile
from bigboard.questions.importers.formats.anki import note
from bigboard.questions.importers.limits import LONGEST_FIELD, MOST_ENTRIES

_NOTES = """
    SELECT substr(CAST(flds AS TEXT), 1, ?), min(did) FROM notes LEFT JOIN cards ON nid = notes.id
    GROUP BY notes.id ORDER BY notes.id LIMIT ?
"""
_MOST_STEPS = 100_000_000


def recognises(archive: Archive) -> bool:
    return any(name.startswith("collection.anki2") for name in archive.names)


def read(archive: Archive) -> ParsedFile:
    if "collection.anki21b" in archive:
        raise BadInput(
            "It is an Anki deck in the newest packing. Export it again, and tick Support older Anki versions."
        )
    damaged = "The Anki deck is damaged. Export it again."
    with (
        refusing_damage(damaged, sqlite3.Error, TypeError, AttributeError),
        closing(sqlite3.connect(":memory:")) as database,
    ):
        data = archive.read("collection.anki21" if "collection.anki21" in archive else "collection.anki2")
        # SQLite cannot open a write-ahead log in memory, so the header is made to say that there is none.
        database.deserialize(data[:18] + b"\1\1" + data[20:])
        database.set_progress_handler(lambda: 1, _MOST_STEPS)
        notes = database.execute(_NOTES, (LONGEST_FIELD, MOST_ENTRIES + 1)).fetchall()
        decks = json.loads(database.execute("SELECT decks FROM col").fetchone()[0] or "{}")
        parts = {name: part for part, name in json.loads(archive.find("media") or "{}").items()}
        parsed = ParsedFile("anki", unit="item", files=lambda name: archive.find(parts.get(name, "")))
        parsed.drafts = drafts = list[Draft]()
        for number, (fields, deck) in enumerate(notes, start=1):
            deck_name = decks.get(str(deck), {}).get("name", "")
            drafts.append(note(number, fields.split("\x1f"), deck_name, True, parsed.notices))
    return parsed
