"""Where a studio keeps its database, its key and its own packs."""

import errno
import os
import secrets
from pathlib import Path

from bigboard.engine.errors import BadInput
from bigboard.questions.file_reading import data_path
from bigboard.questions.media.store import MediaStore
from bigboard.questions.packs.catalog import PackCatalog
from bigboard.questions.packs.user_packs import UserPacks
from bigboard.studio.files.presets import Presets
from bigboard.studio.model import tokens

KEY = "studio.key"


def media() -> MediaStore:
    return MediaStore(user_packs().folder)


def user_packs() -> UserPacks:
    return UserPacks(data_path() / "packs")


def presets(show: str) -> Presets:
    return Presets(data_path() / "rules" / show)


def catalog() -> PackCatalog:
    return user_packs().catalog()


def data_folder() -> Path:
    """The folder, made if need be, and known to be writable."""
    folder = data_path()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (trial := folder / f".trial-{secrets.token_hex(4)}").touch()  # see `scratch_folder` on `tempfile`
        trial.unlink()
    except OSError as error:
        raise BadInput(
            f"Cannot write to the data folder {folder} ({error.strerror}). "
            "Set BIGBOARD_DATA to a folder that you can write to."
        ) from None
    return folder


def studio_key(folder: Path) -> str:
    if key := os.environ.get("BIGBOARD_KEY", "").strip():
        return key
    file = folder / KEY
    try:
        file.touch(mode=0o600)
        if not (key := file.read_text(encoding="utf-8").strip()):
            file.write_text(key := tokens.new_token(), encoding="utf-8")
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise BadInput(f"Cannot write {file}, since its disk is full. Make room there.") from None
        raise BadInput(
            f"Cannot use the studio key in {file}. Delete that file, or set BIGBOARD_KEY."
        ) from None
    return key
