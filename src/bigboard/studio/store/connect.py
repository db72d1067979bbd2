"""Reads a database's URL, and connects to it."""

from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from bigboard.engine.errors import BadInput

PATIENCE_SECONDS = 3
_EXAMPLE = "Give one such as sqlite:///studio.db or postgresql://user@host/bigboard, or leave --database out."
# Without fullfsync, macOS leaves a commit in the drive's cache.
_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "foreign_keys=ON", "secure_delete=ON")
_POSTGRES = {
    "connect_timeout": PATIENCE_SECONDS,
    "tcp_user_timeout": 10_000,
    "keepalives_idle": 10,
    "client_encoding": "utf8",
}


def sqlite_url(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


def checked(url: str | URL) -> URL:
    try:
        url = make_url(url)
    except (ArgumentError, ValueError):
        raise BadInput(f"That is not a database URL. {_EXAMPLE}") from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or not url.database or url.database == ":memory:":
        raise BadInput(f"That URL names neither an SQLite file nor a PostgreSQL database. {_EXAMPLE}")
    return url


def file_of(url: str | URL) -> Path | None:
    url = checked(url)
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def name_of(url: URL) -> str:
    """For messages, so with no password."""
    return str(file_of(url) or f"{url.database} on {url.host or 'this machine'}")


def cause_of(error: DBAPIError) -> str:
    """The first line of the driver's own message."""
    return str(error.orig).partition("\n")[0]


def engine_for(url: URL) -> Engine:
    """Nothing is touched until it is used. Errors leave out what was being stored, which may be secret."""
    if file_of(url):
        engine = create_engine(url, hide_parameters=True, connect_args={"timeout": PATIENCE_SECONDS})
        event.listen(engine, "connect", _make_durable)
        event.listen(engine, "begin", _begin)
        return engine
    try:
        engine = create_engine(url, hide_parameters=True, pool_pre_ping=True, connect_args=_POSTGRES)
    except ImportError:
        raise BadInput(
            "PostgreSQL needs an extra. In Big Board's folder: pip install '.[postgres]'"
        ) from None
    event.listen(engine, "connect", _never_wait_long)
    return engine


def end_idle_transactions(connection: Any, _: object) -> None:
    """A server that vanishes half way through a commit must not keep its rooms locked."""
    connection.execute(f"SET idle_in_transaction_session_timeout = '{2 * PATIENCE_SECONDS}s'")
    connection.commit()


def for_reading(engine: Engine) -> Engine:
    """Each transaction sees the database as of one commit, and waits for no writer."""
    if engine.dialect.name == "sqlite":
        return engine.execution_options(only_reads=True)
    return engine.execution_options(isolation_level="REPEATABLE READ")


def _begin(connection: Connection) -> None:
    # A writer that began by reading would fail at once, if another process had written meanwhile.
    connection.exec_driver_sql(
        "BEGIN" if connection.get_execution_options().get("only_reads") else "BEGIN IMMEDIATE"
    )


def _make_durable(connection: Any, _: object) -> None:
    # Left to itself, sqlite3 would run migrations and reads outside any transaction.
    connection.isolation_level = None
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def _never_wait_long(connection: Any, _: object) -> None:
    connection.execute(f"SET lock_timeout = '{PATIENCE_SECONDS}s'")
    connection.commit()
