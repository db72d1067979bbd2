"""A face's picture as text, which is an SVG or a `data:` URL, and the limits on its size."""

import base64
import re

from bigboard.engine.errors import BadInput

LARGEST_SVG = 500_000
LARGEST_UPLOAD = 25_000_000
UNREADABLE = "That is not a picture that can be read. Save it as JPEG, PNG, WebP or SVG."
_DATA_URL = re.compile(r"data:image/(?:png|jpe?g|webp|gif);base64,([A-Za-z0-9+/=\s]*)")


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
