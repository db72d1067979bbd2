"""Reads people's files, however they were saved."""

import codecs
import tomllib
from pathlib import Path
from typing import Any

from bigboard.engine.errors import BadInput

LARGEST_FILE = 50_000_000


def read_text(file: Path) -> str:
    """Read a file however an editor or a shell saved it."""
    try:
        with file.open("rb") as opened:
            data = opened.read(LARGEST_FILE + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {file} ({error.strerror}). Check the path.") from None
    if len(data) > LARGEST_FILE:
        raise BadInput(f"{file} is over {LARGEST_FILE // 1_000_000} MB. Check that it is the right file.")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_toml(file: Path, example: str) -> dict[str, Any]:
    try:
        # Text pasted from a web page brings no-break spaces with it.
        return tomllib.loads(read_text(file).replace("\u00a0", " "))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise BadInput(f"{file} is not TOML: {error}. Write each line like this: {example}") from None
