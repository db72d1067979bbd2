"""A question's picture or sound, named by its content."""

import hashlib
import re
from typing import Literal, NamedTuple

from bigboard.engine.errors import BadInput

LARGEST_SOUND = 5_000_000
MEDIA_TYPES = {
    "jpg": "image/jpeg",
    "png": "image/png",
    "mp3": "audio/mpeg",
    "m4a": "audio/mp4",
    "ogg": "audio/ogg",
    "wav": "audio/wav",
}
ID = re.compile(rf"[0-9a-f]{{32}}\.({'|'.join(MEDIA_TYPES)})|[a-z]+-[0-9]+\.svg")
"""A hash, or the name of a built-in drawing."""
_SOUNDS = {
    "mp3": rb"ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb]",
    "m4a": rb"....ftyp(M4A |mp4|iso|dash)",
    "ogg": rb"OggS",
    "wav": rb"RIFF....WAVE",
}


class Attachment(NamedTuple):
    data: bytes
    suffix: str

    @property
    def id(self) -> str:
        return f"{hashlib.sha256(self.data).hexdigest()[:32]}.{self.suffix}"

    @property
    def kind(self) -> Literal["picture", "sound"]:
        return "sound" if self.suffix in _SOUNDS else "picture"


def attachment(data: bytes) -> Attachment:
    """A picture is encoded afresh, without whatever else its file held. A sound is kept as it is."""
    if suffix := next((one for one, start in _SOUNDS.items() if re.match(start, data, re.S)), None):
        if len(data) > LARGEST_SOUND:
            raise BadInput(f"The sound is over {LARGEST_SOUND // 1_000_000} MB. Save a shorter clip, as MP3.")
        return Attachment(data, suffix)
    from bigboard.questions.media import pictures  # Pillow is heavy, and few packs need it

    return Attachment(*pictures.for_a_question(data))


def media_type(id_: str) -> str:
    """A built-in drawing is served as a PNG."""
    return MEDIA_TYPES.get(id_.rpartition(".")[2], "image/png")
