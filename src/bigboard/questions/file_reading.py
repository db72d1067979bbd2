"""Reads people's files, however they were saved."""

import os
import re
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from bigboard.engine.errors import BadInput

LARGEST_FILE = 50_000_000
DEEPEST = 20
_TOO_DEEP = f"it nests more than {DEEPEST} levels deep"
_TOO_LARGE = 10**1000  # Python refuses to print a number that is a few times as long
QUOTED_OR_COMMENT = re.compile(
    r""" "{3}.*?"{3,5} | '{3}.*?'{3,5} | "[^"\n]*" | '[^'\n]*' | \#[^\n]* """, re.S | re.X
)
_DEEP_KEY = re.compile(rf"(?:\.[\w \t-]*){{{DEEPEST}}}")
# What people's editors and spreadsheets write. Among rarer ones, a short text would be guessed wrongly.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "koi8-r", "mac-roman"),
    *(f"cp{page}" for page in (874, 932, 949, *range(1250, 1258))),
    *("gb18030", "big5"),
)


def read_bytes(file: Path) -> bytes:
    try:
        with file.open("rb") as opened:
            data = opened.read(LARGEST_FILE + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {file} ({error.strerror}). Check the path.") from None
    check_size(data, file)
    return data


def check_size(data: bytes, where: object) -> None:
    if len(data) > LARGEST_FILE:
        raise BadInput(f"{where} is over {LARGEST_FILE // 1_000_000} MB. Check that it is the right file.")


def read_text(file: Path) -> str:
    return decode(read_bytes(file))


def decode(data: bytes, encoding: str | None = None) -> str:
    """Read text however an editor or a shell saved it. Every line then ends in a plain line feed."""
    try:
        text = data.decode(encoding or encoding_of(data), errors="replace")
    except (LookupError, ValueError):
        raise BadInput(f"{encoding!r} is not an encoding. Try utf-8, cp1250 or shift_jis.") from None
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def encoding_of(data: bytes) -> str:
    """Valid UTF-8 is taken as that, unless zeros suggest UTF-16. Only other text needs a guess."""
    with suppress(UnicodeDecodeError):
        if "\0" not in data.decode():
            return "utf-8"
    import chardet

    return chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=LARGEST_FILE)["encoding"] or "utf-8"


def read_toml(file: Path, example: str) -> dict[str, Any]:
    return parse_toml(read_text(file), file, example)


def parse_toml(text: str, where: object, example: str) -> dict[str, Any]:
    try:
        # Text pasted from a web page brings no-break spaces with it.
        return within_reason(_loaded(text.replace("\u00a0", " ")))
    except (ValueError, RecursionError) as error:
        reason = _TOO_DEEP if isinstance(error, RecursionError) else error
        raise BadInput(f"{where} is not TOML: {reason}. Write each line like this: {example}") from None


def _loaded(text: str) -> dict[str, Any]:
    # tomllib's memory grows as the square of a key's parts: 60 KB of `a.a.a…` takes gigabytes.
    if _DEEP_KEY.search(QUOTED_OR_COMMENT.sub("", without_escapes(text))):
        raise ValueError(_TOO_DEEP)
    return tomllib.loads(text)


def without_escapes(toml: str) -> str:
    """Of the same length, so that `QUOTED_OR_COMMENT` finds the right places in both."""
    return toml.replace("\\\\", "__").replace('\\"', "__")


def within_reason(fields: dict[str, Any]) -> dict[str, Any]:
    """Raise ValueError for anything that could not be walked, or quoted in a message."""
    level: list[Any] = [fields]
    for _ in range(DEEPEST):
        inside = (
            one.values() if isinstance(one, dict) else one for one in level if isinstance(one, dict | list)
        )
        level = [one for several in inside for one in several if not isinstance(one, str)]
        if any(isinstance(one, int) and abs(one) >= _TOO_LARGE for one in level):
            raise ValueError("it has a number that is far too large")
    if level:
        raise ValueError(_TOO_DEEP)
    return fields


def data_path() -> Path:
    """Where the data folder is, whether or not it has been made."""
    return Path(os.environ.get("BIGBOARD_DATA") or user_data_path("bigboard", appauthor=False)).expanduser()
