"""Unpacks a backup into a data folder. All of it is checked first, and nothing is ever destroyed."""

import json
import os
import shutil
import tempfile
import zlib
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path, PureWindowsPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from bigboard.engine.errors import BadInput, WrongTime
from bigboard.studio.admin.backup import FOLDERS, FORMAT, MANIFEST, studio_paths
from bigboard.studio.admin.database_location import DATABASE
from bigboard.studio.files import folder_lock
from bigboard.studio.files.data_folder import KEY
from bigboard.studio.store import sqlite_files

MOST_BYTES = 20 * 10**9
MOST_FILES = 100_000

# zipfile raises the others for a cut stream, a password, or a header that makes no sense.
_UNREADABLE = (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)
_FAULTS = {
    "damaged": "is damaged. Copy it again, or use another backup.",
    "foreign": "is not a Big Board backup. Give a file that `bigboard backup` made.",
    "empty": "holds no studio. Give a file that `bigboard backup` made.",
    "newer": "is from a newer Big Board. Upgrade to restore it.",
    "unsafe": "holds a file that does not belong in a data folder. Give a file that `bigboard backup` made.",
    "huge": f"unpacks to over {MOST_BYTES // 10**9} GB or {MOST_FILES:,} files. Use another backup.",
}


class _Unusable(Exception):
    """Its argument is a key of `_FAULTS`."""


def restore(backup: Path, folder: Path, database: Path, *, force: bool = False) -> Path | None:
    """Return where the studio that was there has been put, if there was one."""
    try:
        with _opened(backup) as archive:
            members = _members(archive)
            with folder_lock.exclusive(folder):
                in_the_way = _in_the_way(folder, database, force)
                with tempfile.TemporaryDirectory(dir=folder, prefix=".restoring-") as scratch:
                    _unpack(archive, members, Path(scratch))
                    return _swap(Path(scratch), in_the_way, folder, database)
    except _Unusable as fault:
        raise BadInput(f"{backup} {_FAULTS[str(fault)]}") from None
    except OSError as error:
        raise BadInput(
            f"Cannot restore {backup} ({error.strerror}: {error.filename or folder}). Nothing was changed. "
            "Check the file's name, and that the data folder is yours and has room."
        ) from None


def _opened(backup: Path) -> ZipFile:
    try:
        return ZipFile(backup)
    except (BadZipFile, NotImplementedError, ValueError):
        with backup.open("rb") as file:
            raise _Unusable("damaged" if file.read(2) == b"PK" else "foreign") from None


def _members(archive: ZipFile) -> list[ZipInfo]:
    """What the zip's directory shows. No member can unpack to more than the size given there."""
    members = [member for member in archive.infolist() if not member.filename.endswith("/")]
    if len(members) > MOST_FILES or sum(member.file_size for member in members) > MOST_BYTES:
        raise _Unusable("huge")
    if MANIFEST not in archive.namelist():
        raise _Unusable("foreign")
    if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
        raise _Unusable("damaged")
    try:
        with archive.open(MANIFEST) as manifest:
            is_newer = json.loads(manifest.read(4096))["format"] > FORMAT
    except (*_UNREADABLE, OSError, KeyError, TypeError):
        raise _Unusable("damaged") from None
    if is_newer:
        raise _Unusable("newer")
    if not all(_belongs(member.filename) for member in members):
        raise _Unusable("unsafe")
    return members


def _belongs(name: str) -> bool:
    top, _, rest = name.partition("/")
    inside = PureWindowsPath(rest)  # which takes either kind of slash
    stays_inside = bool(inside.parts) and not inside.root and ".." not in inside.parts
    return name in (MANIFEST, DATABASE, KEY) or (top in FOLDERS and stays_inside)


def _in_the_way(folder: Path, database: Path, force: bool) -> list[Path]:
    if sqlite_files.is_open(database):
        raise WrongTime(f"A studio or another program is using {database}. Stop it, and restore again.")
    present = [path for path in studio_paths(folder, database) if path.exists()]
    if not force and (kept := next((one for one in present if one.is_file() or any(one.iterdir())), None)):
        raise BadInput(
            f"There is already a studio here ({kept}). Set BIGBOARD_DATA to an empty folder, "
            "or add --force to move this studio aside."
        )
    return present


def _unpack(archive: ZipFile, members: list[ZipInfo], scratch: Path) -> None:
    if (size := sum(member.file_size for member in members)) > shutil.disk_usage(scratch).free:
        raise BadInput(
            f"The backup unpacks to {size / 10**6:,.0f} MB, more than the disk has free. Make room."
        )
    try:
        for member in members:
            (file := scratch / member.filename).parent.mkdir(parents=True, exist_ok=True)
            file.touch(mode=0o600, exist_ok=False)
            with archive.open(member) as packed, file.open("wb") as unpacked:
                shutil.copyfileobj(packed, unpacked)
                unpacked.flush()
                os.fsync(unpacked.fileno())
    except (*_UNREADABLE, FileExistsError):
        raise _Unusable("damaged") from None
    if fault := sqlite_files.fault_in(scratch / DATABASE):
        raise _Unusable(fault)


def _swap(scratch: Path, in_the_way: list[Path], folder: Path, database: Path) -> Path | None:
    """Move the old out and the new in. If one move fails, those before it are undone."""
    aside, moves = None, []
    if in_the_way:
        aside = Path(tempfile.mkdtemp(dir=folder, prefix=f"before-restore-{datetime.now():%Y-%m-%d}-"))
        moves = [(old, aside / old.name) for old in in_the_way]
    moves += [(scratch / name, folder / name) for name in (KEY, *FOLDERS) if (scratch / name).exists()]
    moves.append((scratch / DATABASE, database))
    with ExitStack() as undo:
        if aside:
            undo.callback(aside.rmdir)
        for source, destination in moves:
            shutil.move(source, destination)
            undo.callback(shutil.move, destination, source)
        undo.pop_all()
    return aside
