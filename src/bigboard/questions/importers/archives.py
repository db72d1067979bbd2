"""Reads zip files within the limits."""

import io
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from xml.parsers.expat import ExpatError

from bigboard.engine.errors import BadInput
from bigboard.questions.importers.limits import MOST_PARTS, MOST_UNPACKED, check_limit

# What zipfile, expat and the readers over them raise at broken bytes.
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    ExpatError,
    EOFError,
    OSError,
    LookupError,
    ValueError,
    RuntimeError,
    OverflowError,
)


def is_zip(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


class Archive:
    def __init__(self, data: bytes) -> None:
        with refusing_damage("It is damaged, or has a password. Save it again, with none."):
            self.zip = zipfile.ZipFile(io.BytesIO(data))
            parts = self.zip.infolist()
            check_limit(MOST_PARTS, len(parts), "parts")
            check_limit(MOST_UNPACKED, sum(part.file_size for part in parts), "bytes when unpacked")
            usual = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
            # A part that is longer than it claims fails its checksum.
            if any(part.compress_type not in usual for part in parts) or self.zip.testzip():
                raise zipfile.BadZipFile
        self._parts = {_key(_name(part)): part for part in parts if not _is_folder_or_hidden(part.filename)}
        self.names = [_name(part) for part in self._parts.values()]
        self._by_last_name: dict[str, list[str]] = {}
        for key in self._parts:
            self._by_last_name.setdefault(key.rpartition("/")[2], []).append(key)

    def __contains__(self, name: str) -> bool:
        return _key(name) in self._parts

    def read(self, name: str) -> bytes:
        return self.zip.read(self._parts[_key(name)])

    def find(self, name: str) -> bytes | None:
        """People move files between folders, so the last part of a name is enough if no other has it."""
        key = _key(name).removeprefix("./")
        namesakes = self._by_last_name.get(key.rpartition("/")[2], [])
        found = (
            [key] if key in namesakes else [one for one in namesakes if one.endswith(f"/{key}")] or namesakes
        )
        return self.read(found[0]) if len(found) == 1 else None


def _name(part: zipfile.ZipInfo) -> str:
    """macOS writes names in UTF-8 without saying so."""
    is_declared = part.flag_bits & 0x800
    return part.filename if is_declared else part.filename.encode("cp437", "replace").decode(errors="replace")


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name).replace("\\", "/").lower()


def _is_folder_or_hidden(name: str) -> bool:
    return name.endswith("/") or name.rpartition("/")[2].startswith((".", "~$"))


@contextmanager
def refusing_damage(message: str, *also: type[Exception]) -> Iterator[None]:
    try:
        yield
    except BaseException as error:
        # A panic in Rust is no Exception, and its class cannot be imported.
        if isinstance(error, (*_DAMAGE, *also)) or type(error).__name__ == "PanicException":
            raise BadInput(message) from None
        raise
