"""Copies a whole studio into another database, such as from SQLite to PostgreSQL."""

from contextlib import ExitStack

from sqlalchemy.exc import DBAPIError

from bigboard.engine.errors import BadInput, WrongTime
from bigboard.studio.admin.database_location import locate, note_the_database
from bigboard.studio.store import sqlite_files, upgrade
from bigboard.studio.store.connect import cause_of, file_of, for_reading
from bigboard.studio.store.table_copy import copy


def transfer(database: str | None, to: str) -> int:
    """All of it or none. Return how many episodes there were."""
    folder, url = locate(database)
    if (file := file_of(url)) and not file.is_file():
        raise BadInput(f"There is no database at {file}. Give the same BIGBOARD_DATA as the studio has.")
    if file and sqlite_files.is_open(file):
        raise WrongTime("The studio is running, and its next moves would be left behind. Stop it first.")
    with ExitStack() as stack:
        stack.callback((source := upgrade.opened(url)).dispose)
        stack.callback((target := upgrade.opened(to)).dispose)
        try:
            with for_reading(source).begin() as theirs, target.begin() as ours:
                episodes = copy(theirs, ours)["episodes"]
        except DBAPIError as error:
            raise BadInput(
                f"Nothing was copied ({cause_of(error)}). Put that right, and try again."
            ) from None
    note_the_database(folder, target.url)
    return episodes
