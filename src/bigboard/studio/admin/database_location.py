"""Finds the studio's database, and keeps a command from taking an old SQLite file for it."""

import logging
from pathlib import Path

from sqlalchemy import URL

from bigboard.engine.errors import BadInput
from bigboard.questions.file_reading import read_text
from bigboard.questions.file_writing import write_whole
from bigboard.studio.files.data_folder import data_folder
from bigboard.studio.store.connect import checked, file_of, name_of, sqlite_url

DATABASE = "studio.db"
MOVED = "studio.moved"
"""Names the database that has been used since the data folder's own was."""
_log = logging.getLogger(__name__)


def locate(database_url: str | None, *, to_serve: bool = False) -> tuple[Path, URL]:
    """The data folder and the database."""
    folder = data_folder()
    if not (database_url or to_serve) and (moved := folder / MOVED).exists():
        raise BadInput(
            f"This studio has moved to the database {read_text(moved)}, so {DATABASE} is out of date. "
            f"Give the new one as --database or BIGBOARD_DATABASE. To go back to the old one, delete {moved}."
        )
    return folder, checked(database_url or sqlite_url(folder / DATABASE))


def note_the_database(folder: Path, url: URL) -> None:
    """From now on, this is the one in use."""
    own, moved = (folder / DATABASE).resolve(), folder / MOVED
    if not ((file := file_of(url)) and file.resolve() == own):
        if own.exists():
            write_whole(moved, name_of(url).encode(), replace=True)
    elif moved.exists():
        _log.warning("This is the data folder's own database, without what is in %s.", read_text(moved))
        moved.unlink()
