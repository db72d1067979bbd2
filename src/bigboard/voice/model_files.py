"""Fetches the voice's model. It is kept in a cache folder, so backups leave it out."""

import hashlib
import os
import secrets
from collections.abc import Iterator
from http.client import HTTPException
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple
from urllib.request import urlopen

from platformdirs import user_cache_path

from bigboard.engine.errors import Refusal

NO_PIPER = "The voice needs Piper. Run 'pip install bigboard[voice]', or start the studio with 'make run'."
_ON_THE_HUB = "rhasspy/piper-voices/resolve/main/en/en_US/ljspeech/medium"


class NoVoice(Refusal):
    pass


class File(NamedTuple):
    name: str
    size: int
    sha256: str


# The model comes last, so that if it is there, so is the rest.
FILES = (
    File(
        "en_US-ljspeech-medium.onnx.json",
        4_972,
        "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
    ),
    File(
        "en_US-ljspeech-medium.onnx",
        63_531_379,
        "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
    ),
)


def model_path() -> Path:
    folder = os.environ.get("BIGBOARD_VOICE") or user_cache_path("bigboard", appauthor=False) / "voice"
    return Path(folder).expanduser() / FILES[-1].name


def has_piper() -> bool:
    return find_spec("piper") is not None


def is_ready() -> bool:
    return os.access(model_path(), os.R_OK) and has_piper()


def install() -> Iterator[float]:
    """Fetch whatever is missing or damaged, and yield the share that is done."""
    hub = (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
    folder, done, total = model_path().parent, 0, sum(file.size for file in FILES)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for file in FILES:
            if not _is_whole(folder / file.name, file):
                for size in _download(f"{hub}/{_ON_THE_HUB}/{file.name}", folder / file.name, file):
                    yield (done + size) / total
            done += file.size
    except (OSError, HTTPException, ValueError) as error:
        raise NoVoice(
            f"The voice could not be fetched into {folder} ({error}). "
            "Check the internet connection and the disk, and try again."
        ) from None
    yield 1.0


def _download(url: str, path: Path, file: File) -> Iterator[int]:
    part = path.with_name(f"{secrets.token_hex(4)}.part")
    try:
        with urlopen(url, timeout=30) as response, part.open("wb") as out:
            while out.tell() <= file.size and (chunk := response.read(1 << 19)):
                out.write(chunk)
                yield out.tell()
        if not _is_whole(part, file):
            raise NoVoice(f"{file.name} arrived damaged or changed, and was thrown away. Try again.")
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)


def _is_whole(path: Path, file: File) -> bool:
    return path.exists() and hashlib.sha256(path.read_bytes()).hexdigest() == file.sha256
