"""Packs a studio into one zip file, even while it runs. `restore` unpacks it."""

import contextlib
import json
import os
from collections.abc import Iterator
from datetime import datetime
from importlib.metadata import version
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from sqlalchemy import URL

from bigboard.engine.errors import BadInput
from bigboard.questions.file_writing import scratch_folder
from bigboard.studio.admin.database_location import DATABASE, MOVED
from bigboard.studio.files.data_folder import KEY
from bigboard.studio.store import sqlite_files, upgrade
from bigboard.studio.store.connect import file_of

FORMAT = 1
MANIFEST = "bigboard-backup.json"
FOLDERS = ("packs", "rules")


def back_up(folder: Path, url: URL, target: Path | None = None, *, force: bool = False) -> Path:
    """Write the backup whole or not at all, for its owner's eyes only. Return where it is."""
    target = target or Path()
    target = target / f"bigboard-{datetime.now():%Y-%m-%d-%H%M%S}.zip" if target.is_dir() else target
    if (database := file_of(url)) and not database.is_file():
        raise BadInput(
            f"There is no database at {database}, so there is nothing to back up. "
            "Give the same BIGBOARD_DATA and --database as the studio has."
        )
    if any(target.resolve().is_relative_to(own.resolve()) for own in studio_paths(folder, database)):
        raise BadInput(f"{target} is among the studio's own files. Put the backup somewhere else.")
    taken = BadInput(f"{target} already exists. Choose another name, or add --force to replace it.")
    if target.exists() and not force:
        raise taken
    try:
        with scratch_folder(target.parent) as scratch:
            draft = _pack(folder, url, scratch)
            target.touch(mode=0o600, exist_ok=force)  # someone may have taken the name meanwhile
            draft.replace(target)
    except FileExistsError:
        raise taken from None
    except OSError as error:
        raise BadInput(
            f"Cannot make the backup {target} ({error.strerror}). Check that its folder exists, is yours "
            "and has room, and that you can read everything in the data folder."
        ) from None
    return target


def studio_paths(folder: Path, database: Path | None) -> list[Path]:
    """Every path that a restore replaces, whether or not it exists."""
    return [
        *(sqlite_files.with_journals(database) if database else ()),
        *(folder / name for name in (KEY, MOVED, *FOLDERS)),
    ]


def _pack(folder: Path, url: URL, scratch: Path) -> Path:
    copy, draft = scratch / DATABASE, scratch / "backup.zip"
    upgrade.snapshot(url, copy)
    draft.touch(mode=0o600)
    with draft.open("r+b") as written:
        with ZipFile(written, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.writestr(MANIFEST, json.dumps({"format": FORMAT, "bigboard": version("bigboard")}))
            archive.write(copy, DATABASE)
            for file in _loose_files(folder):
                with contextlib.suppress(FileNotFoundError):  # a host may be deleting a pack just now
                    archive.write(file, file.relative_to(folder))
        written.flush()
        os.fsync(written.fileno())
    return draft


def _loose_files(folder: Path) -> Iterator[Path]:
    found = [folder / KEY, *(file for name in FOLDERS for file in sorted((folder / name).rglob("*")))]
    return filter(Path.is_file, found)
