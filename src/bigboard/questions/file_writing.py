"""Writes people's files whole or not at all, and never over another unless asked to."""

import os
import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bigboard.engine.errors import BadInput

WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[\d¹²³]", re.IGNORECASE)
"""No file can have one of these names there, whatever its suffix."""


def check_vacant(file: Path, *, replace: bool, option: str = "--force") -> None:
    """Before a long job, so that it is not wasted."""
    if file.is_dir() or not file.parent.is_dir():
        raise BadInput(f"Cannot write {file}. Give another path: a file's name, in a folder that exists.")
    if file.is_file() and not replace:
        raise BadInput(f"{file} is there already. Add {option} to replace it, or give another path.")


def write_whole(file: Path, data: bytes, *, replace: bool, option: str = "--force") -> None:
    check_vacant(file, replace=replace, option=option)
    try:
        if file.exists() and not file.is_file():  # such as /dev/stdout
            file.write_bytes(data)
        else:
            _swap_in(file.resolve(), data)
    except OSError as error:
        raise BadInput(
            f"Cannot write {file} ({error.strerror}), so nothing there has changed. "
            "Check that its folder is yours and has room."
        ) from None


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """Where Windows denies access, `tempfile` would try two billion other names (CPython issue 66305)."""
    (folder := parent / f".bigboard-{secrets.token_hex(4)}").mkdir(mode=0o700)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _swap_in(file: Path, data: bytes) -> None:
    with scratch_folder(file.parent) as scratch:
        with (draft := scratch / "draft").open("wb") as opened:
            opened.write(data)
            opened.flush()
            os.fsync(opened.fileno())
        if file.exists():
            shutil.copymode(file, draft)
        draft.replace(file)
