"""Writes people's files whole or not at all, and never over another unless asked to."""

import os
import shutil
import tempfile
from pathlib import Path

from bigboard.engine.errors import BadInput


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


def _swap_in(file: Path, data: bytes) -> None:
    with tempfile.TemporaryDirectory(dir=file.parent, prefix=".") as scratch:
        with (draft := Path(scratch, "draft")).open("wb") as opened:
            opened.write(data)
            opened.flush()
            os.fsync(opened.fileno())
        if file.exists():
            shutil.copymode(file, draft)
        draft.replace(file)
