"""Reads people's files, however they were saved."""

import codecs
import os
import re
import tomllib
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
# UTF-32's mark begins with UTF-16's, so it comes first.
_MARKS = {
    (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE): "utf-32",
    (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE): "utf-16",
}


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
    if encoding := encoding or _wide_encoding(data):
        try:
            text = data.decode(encoding, errors="replace")
        except (LookupError, ValueError):
            raise BadInput(f"{encoding!r} is not an encoding. Try utf-8, cp1250 or shift_jis.") from None
    else:
        try:
            text = data.decode()
        except UnicodeDecodeError:
            # Files that were pasted together mix the two, and one choice for all would garble some.
            text = "".join(map(_decode_line, data.splitlines(keepends=True)))
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _wide_encoding(data: bytes) -> str | None:
    for marks, encoding in _MARKS.items():
        if data.startswith(marks):
            return encoding
    # With no mark, UTF-16 shows as a zero beside each Latin letter.
    even, odd = data[:400:2], data[1:400:2]
    if odd.count(0) > len(odd) / 2 > even.count(0):
        return "utf-16-le"
    return "utf-16-be" if even.count(0) > len(even) / 2 > odd.count(0) else None


def _decode_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")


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
