"""Draws portraits, and cuts them into ninths so that a covered one never leaves the server."""

import io
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from PIL import Image, ImageOps

from bigboard.engine.elements import Piece
from bigboard.questions.media.pictures import SIDE, as_raster, is_bare_jpeg, opened, rendered, upright
from bigboard.questions.media.portrait_encoding import from_data_url, to_data_url

PIECE_PIXELS = SIDE // 3


def uploaded(data: bytes) -> str:
    """Any picture as an upright, square JPEG, with nothing else that its file held."""
    return _as_jpeg(_squared(as_raster(data)))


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


def is_already_encoded(data: bytes) -> bool:
    """Encoding such a picture again would only blur it, each time that its pack was saved."""
    return (image := opened(data)).size == (SIDE, SIDE) and is_bare_jpeg(image, data)


@lru_cache(maxsize=4)
def _drawn(picture: str) -> Image.Image:
    if (data := from_data_url(picture)) is not None:
        return _squared(data)
    return Image.open(io.BytesIO(rendered(picture))).convert("RGB").resize((SIDE, SIDE))


def _squared(data: bytes) -> Image.Image:
    """In a tall picture, the face is above the middle."""
    return ImageOps.fit(upright(data), (SIDE, SIDE), centering=(0.5, 0.3))
