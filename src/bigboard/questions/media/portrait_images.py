"""Draws portraits, and cuts them into ninths so that a covered one never leaves the server."""

import io
import warnings
from collections.abc import Mapping
from functools import lru_cache
from typing import Any
from xml.etree import ElementTree

from PIL import Image, ImageOps

from bigboard.engine.elements import Piece
from bigboard.engine.errors import BadInput
from bigboard.questions.media import svg_sandbox
from bigboard.questions.media.portrait_encoding import (
    LARGEST_UPLOAD,
    UNREADABLE,
    checked_svg,
    from_data_url,
    to_data_url,
)

PIECE_PIXELS = 300
SIDE = 3 * PIECE_PIXELS
MOST_PIXELS = 64_000_000
_STRIP_ROWS = 32
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "AVIF")


def uploaded(data: bytes) -> str:
    """Any picture as an upright, square JPEG, with nothing else that its file held."""
    if len(data) > LARGEST_UPLOAD:
        raise BadInput(f"The picture is over {LARGEST_UPLOAD // 1_000_000} MB. Save a smaller copy.")
    is_svg = data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<")
    return _as_jpeg(_squared(_rendered(checked_svg(data.decode("utf-8-sig", "replace"))) if is_svg else data))


def cut(supplied: Mapping[str, Any], piece: Piece) -> Image.Image:
    return _ninth(supplied[piece.picture]["picture"], piece.number)


def _ninth(picture: str, number: int) -> Image.Image:
    row, column = divmod(number, 3)
    left, top = column * PIECE_PIXELS, row * PIECE_PIXELS
    return _drawn(picture).crop((left, top, left + PIECE_PIXELS, top + PIECE_PIXELS))


def as_png(supplied: Mapping[str, Any], piece: Piece) -> bytes:
    return _as_png(supplied[piece.picture]["picture"], piece.number)


@lru_cache(maxsize=256)  # a whole audience asks at once
def _as_png(picture: str, number: int) -> bytes:
    _ninth(picture, number).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@lru_cache(maxsize=64)
def thumbnail(picture: str) -> str:
    """For whoever edits the pack. An SVG is drawn here too, so that no browser is ever sent one."""
    return _as_jpeg(_drawn(picture).resize((SIDE // 2, SIDE // 2)))


def _as_jpeg(image: Image.Image) -> str:
    image.save(file := io.BytesIO(), "JPEG", quality=85)
    return to_data_url(file.getvalue())


def _opened(data: bytes) -> Image.Image:
    """Reads only the header, so that a huge picture is refused at once."""
    too_many = BadInput(f"The picture has over {MOST_PIXELS // 1_000_000} megapixels. Save a smaller copy.")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
    except Image.DecompressionBombError:
        raise too_many from None
    except Exception:  # each of Pillow's decoders fails in its own way
        raise BadInput(UNREADABLE) from None
    if image.width * image.height > MOST_PIXELS:
        raise too_many
    return image


def is_our_own(data: bytes) -> bool:
    """Encoding such a picture again would only blur it, each time that its pack was saved."""
    image = _opened(data)
    segments = [name for name, _ in getattr(image, "applist", [])]
    return image.size == (SIDE, SIDE) and segments == ["APP0"] and data.endswith(b"\xff\xd9")


def _squared(data: bytes) -> Image.Image:
    image = _opened(data)
    try:
        image.draft("RGB", (SIDE, SIDE))
        small = _shrunk(image)
        small.getexif().update(image.getexif())
        # In a tall picture, the face is above the middle.
        square = ImageOps.fit(ImageOps.exif_transpose(small), (SIDE, SIDE), centering=(0.5, 0.3))
    except Exception:
        raise BadInput(UNREADABLE) from None
    backed = Image.new("RGB", square.size, "white")
    backed.paste(square, mask=square)
    return backed


def _shrunk(image: Image.Image) -> Image.Image:
    """As RGBA, a strip at a time, so that there is never a second copy at full size."""
    factor = max(1, min(image.size) // SIDE)
    small = Image.new("RGBA", (image.width // factor, image.height // factor))
    for top in range(0, image.height, rows := _STRIP_ROWS * factor):
        strip = image.crop((0, top, image.width, min(top + rows, image.height)))
        if strip.mode.startswith("I"):  # 16-bit grey, which Pillow would clip to white
            strip = strip.convert("I").point(lambda level: level / 257)
        small.paste(strip.convert("RGBA").reduce(factor), (0, top // factor))
    return small


@lru_cache(maxsize=4)
def _drawn(picture: str) -> Image.Image:
    if (data := from_data_url(picture)) is not None:
        return _squared(data)
    return Image.open(io.BytesIO(_rendered(picture))).convert("RGB").resize((SIDE, SIDE))


def _rendered(svg: str) -> bytes:
    try:
        png = svg_sandbox.render_png(_self_contained(svg), SIDE)
    except (ElementTree.ParseError, ValueError, RecursionError):
        raise BadInput(UNREADABLE) from None
    if png is None:
        raise BadInput("That SVG is damaged, or too intricate to draw. Save it as JPEG or PNG.")
    return png


def _self_contained(svg: str) -> str:
    """The renderer would open any file that an SVG names, so only links to its own contents are kept."""
    root = ElementTree.fromstring(svg.lstrip())
    for element in root.iter():
        # An image takes even "#name" for a path.
        loads_files = element.tag.rpartition("}")[2] in ("image", "feImage")
        for name, link in list(element.attrib.items()):
            if name.rpartition("}")[2] != "href" or (link.startswith("#") and not loads_files):
                continue
            del element.attrib[name]
            if (data := from_data_url(link)) is not None:
                element.set(name, to_data_url(data, Image.MIME[_opened(data).format or ""]))
    return ElementTree.tostring(root, encoding="unicode")
