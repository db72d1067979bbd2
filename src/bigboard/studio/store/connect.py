"""Opens a database, and brings its tables up to date."""

from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from bigboard.engine.errors import BadInput

_EXAMPLE = "Give one such as sqlite:///studio.db, or leave --database out."


def sqlite_url(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


def connect(url: str | URL) -> Engine:
    try:
        url = make_url(url)
    except (ArgumentError, ValueError):
        raise BadInput(f"That is not a database URL. {_EXAMPLE}") from None
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise BadInput(f"The studio keeps its data in an SQLite file, and that URL names none. {_EXAMPLE}")
    engine = create_engine(url)
    event.listen(engine, "connect", _make_durable)
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    try:
        _migrate(engine)
    except CommandError:
        raise BadInput(
            f"The database {url.database} is from a newer Big Board. Upgrade to open it."
        ) from None
    except DBAPIError as error:
        raise BadInput(
            f"Cannot open the database {url.database} ({error.orig}). "
            "Restore it from a backup, or set BIGBOARD_DATA to another folder."
        ) from None
    return engine


def _make_durable(connection: Any, _: object) -> None:
    # Left to itself, sqlite3 would run migrations and reads outside any transaction.
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _migrate(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", "bigboard.studio.store:migrations")
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
