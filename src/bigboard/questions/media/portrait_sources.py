"""How a pack gives a face's picture: as an SVG, as a `data:` URL, or as a file beside the pack."""

import base64
import re
from pathlib import Path

from bigboard.engine.errors import BadInput
from bigboard.questions.file_reading import decode, read_bytes

LARGEST_SVG = 500_000
LARGEST_UPLOAD = 25_000_000
UNREADABLE = "That is not a picture that can be read. Save it as JPEG, PNG, WebP or SVG."
_SUFFIXES = (".svg", ".jpg", ".jpeg", ".png", ".webp")
_DATA_URL = re.compile(r"data:image/(?:png|jpe?g|webp|gif);base64,([A-Za-z0-9+/=\s]*)")


def as_kept(picture: str, folder: Path | None) -> str:
    """An SVG's text, or a JPEG of our own making as a `data:` URL."""
    if "<svg" in picture:
        return checked_svg(picture)
    if (data := from_data_url(picture)) is None:
        data = read_bytes(file := _beside_the_pack(picture, folder))
        if file.suffix.lower() == ".svg":
            return checked_svg(decode(data))
    from bigboard.questions.media import portrait_images  # Pillow is heavy, and only photographs need it

    return to_data_url(data) if portrait_images.is_our_own(data) else portrait_images.uploaded(data)


def checked_svg(text: str) -> str:
    if len(text) > LARGEST_SVG or "<svg" not in text:
        raise BadInput(f"The picture should be an SVG of at most {LARGEST_SVG // 1000} KB, or a photograph.")
    return text


def to_data_url(data: bytes, media_type: str = "image/jpeg") -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


def from_data_url(url: str) -> bytes | None:
    if not (found := _DATA_URL.fullmatch(url)):
        return None
    try:
        return base64.b64decode(found[1])
    except ValueError:
        raise BadInput(UNREADABLE) from None


def _beside_the_pack(path: str, folder: Path | None) -> Path:
    if folder is None:
        raise BadInput("Its picture is in another file. Upload the picture in the editor.")
    file = (folder / path.replace("\0", "")).resolve()
    if file.suffix.lower() not in _SUFFIXES or not file.is_relative_to(folder.resolve()):
        raise BadInput("The picture should be an SVG, JPEG or PNG in the pack's own folder, or below it.")
    return file
