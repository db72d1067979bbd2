"""How a pack's file gives a question's picture or sound: by id, as a `data:` URL, or as a file beside it."""

import base64
import binascii
from collections.abc import MutableMapping
from pathlib import Path

from bigboard.engine.errors import BadInput
from bigboard.questions.file_reading import read_bytes
from bigboard.questions.media.attachments import ID, attachment
from bigboard.questions.media.store import DRAWINGS


def attached(kind: str, given: str, folder: Path | None, media: MutableMapping[str, bytes]) -> str:
    """Its id, having put its content in `media`. One that cannot be found stays as it was given."""
    if given.startswith("data:"):
        try:
            data = base64.b64decode(given.partition(",")[2])
        except (binascii.Error, ValueError):
            raise BadInput(f"Its {kind} is damaged. Attach it again.") from None
    elif (file := beside_the_pack(given, folder)) is None:
        return given
    elif file.parent == DRAWINGS.resolve() or (file.parent.name == "media" and ID.fullmatch(file.name)):
        return file.name
    else:
        data = read_bytes(file)
    if (found := attachment(data)).kind != kind:
        raise BadInput(f"Its {kind} is a {found.kind}. Give it as `{found.kind}` instead.")
    media[found.id] = found.data
    return found.id


def beside_the_pack(path: str, folder: Path | None) -> Path | None:
    try:
        file = (folder / path).resolve() if folder else None
        return file if file and folder and file.is_relative_to(folder.resolve()) and file.is_file() else None
    except (OSError, ValueError):  # it is too long, say, to be a path at all
        return None
