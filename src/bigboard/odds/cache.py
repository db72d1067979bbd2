"""Keeps the solvers' results in the data folder. Any that are deleted are worked out again."""

import contextlib
import hashlib
import os
import threading
import zlib
from pathlib import Path

from bigboard.engine.solver_interface import SolverCache
from bigboard.questions.file_reading import data_path


class _Folder:
    def get(self, key: str) -> bytes | None:
        try:
            return zlib.decompress(_file(key).read_bytes())  # its checksum finds a damaged page
        except (OSError, zlib.error):
            return None

    def __setitem__(self, key: str, page: bytes) -> None:
        file = _file(key)
        with contextlib.suppress(OSError):
            file.parent.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            file.parent.mkdir(exist_ok=True)
            draft = file.with_suffix(f".{os.getpid()}-{threading.get_ident()}")
            draft.write_bytes(zlib.compress(page, 1))
            draft.replace(file)


def _file(key: str) -> Path:
    return data_path() / "solutions" / hashlib.sha256(key.encode()).hexdigest()[:32]


def use_the_data_folder() -> None:
    SolverCache.pages = _Folder()
