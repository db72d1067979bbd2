"""Opens a database, and brings its tables up to date after keeping a copy of them."""

import logging
from datetime import datetime
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, inspect, text
from sqlalchemy.exc import DBAPIError

from bigboard.engine.errors import BadInput
from bigboard.questions.file_reading import data_path
from bigboard.studio.store import owners, sqlite_files, table_copy
from bigboard.studio.store.connect import (
    cause_of,
    checked,
    engine_for,
    file_of,
    for_reading,
    name_of,
    sqlite_url,
)
from bigboard.studio.store.revisions import NEWEST, fault_of

_FAULTS = {
    "newer": "is from a newer Big Board. Upgrade to open it.",
    "foreign": "belongs to another program. Give Big Board an empty one.",
    "damaged": "is damaged, and has been left as it is. Restore it from a backup, or use another.",
}
_log = logging.getLogger(__name__)


def opened(url: str | URL) -> Engine:
    url = checked(url)
    # Even connecting would change a file's journal mode, so one that is refused is only peeked at.
    if (file := file_of(url)) and file.exists() and file.stat().st_size:
        _refuse(url, sqlite_files.fault_in(file, thoroughly=False))
    engine = engine_for(url)
    try:
        with for_reading(engine).begin() as db:
            is_current = _version(db) == NEWEST
        if not is_current:
            _upgrade(engine)
    except DBAPIError as error:
        fix = (
            "Check that its folder is yours and has room."
            if file
            else "Check the URL, and that it is running."
        )
        raise BadInput(f"Cannot open the database {name_of(url)} ({cause_of(error)}). {fix}") from None
    return engine


def check_writable(url: URL) -> None:
    engine = opened(url)
    try:
        with engine.begin() as db:
            owners.add_server(db, address := "a trial")
            owners.remove_servers(db, [address])
    except DBAPIError as error:
        raise BadInput(
            f"Cannot write to the database {name_of(url)} ({cause_of(error)}). Make room on its disk."
        ) from None
    finally:
        engine.dispose()


def snapshot(url: URL, copy: Path) -> None:
    """Copy a database of either kind into an SQLite file, as of one commit."""
    if file := file_of(url):
        return sqlite_files.snapshot(file, copy)
    source, target = engine_for(url), engine_for(sqlite_url(copy))
    try:
        with for_reading(source).begin() as theirs, target.begin() as ours:
            if (version := _version(theirs)) is None:
                raise BadInput(f"The database {name_of(url)} is empty, so there is nothing to back up.")
            _migrate(ours, version)
            table_copy.copy(theirs, ours)
    except DBAPIError as error:
        raise BadInput(
            f"Cannot copy the database {name_of(url)} ({cause_of(error)}). Check its URL, and the disk."
        ) from None
    finally:
        source.dispose()
        target.dispose()
    return None


def _version(db: Connection) -> str | None:
    tables = set(inspect(db).get_table_names())
    versions = (
        db.scalars(text("SELECT version_num FROM alembic_version")).all()
        if "alembic_version" in tables
        else []
    )
    _refuse(db.engine.url, fault_of(tables, versions))
    return versions[0] if versions else None


def _refuse(url: URL, fault: str | None) -> None:
    if fault not in (None, "empty"):
        raise BadInput(f"The database {name_of(url)} {_FAULTS[fault or '']}")


def _upgrade(engine: Engine) -> None:
    with engine.begin() as db:
        if engine.dialect.name == "postgresql":  # several servers may start together
            db.exec_driver_sql(
                "SET LOCAL lock_timeout = 0; SELECT pg_advisory_xact_lock(hashtext('bigboard'))"
            )
        if (version := _version(db)) not in (None, NEWEST):
            _keep_a_copy(engine.url, str(version))
        _migrate(db, NEWEST)


def _keep_a_copy(url: URL, version: str) -> None:
    folder = file.parent if (file := file_of(url)) else data_path()
    copy = folder / f"before-upgrade-{version}-{datetime.now():%Y-%m-%d-%H%M%S}.db"
    if file:
        _refuse(url, sqlite_files.fault_in(file))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        copy.touch(mode=0o600)
    except OSError as error:
        raise BadInput(
            f"Cannot back up to {copy} before upgrading ({error.strerror}). Make room there."
        ) from None
    try:
        snapshot(url, copy)
    except BadInput:
        copy.unlink()
        raise
    _log.warning("Upgrading the database. As it was, it is kept in %s.", copy)


def _migrate(db: Connection, version: str) -> None:
    from alembic import command  # slow to load, and seldom needed
    from alembic.config import Config

    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", "bigboard.studio.store:migrations")
    command.upgrade(config, version)
