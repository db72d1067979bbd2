"""Cuts a portrait into ninths, so that a covered one never leaves the server."""

import io
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import resvg_py
from PIL import Image

from bigboard.engine.elements import Piece

PIECE_PIXELS = 300


def cut(supplied: Mapping[str, Any], piece: Piece) -> Image.Image:
    row, column = divmod(piece.number, 3)
    left, top = column * PIECE_PIXELS, row * PIECE_PIXELS
    return _drawn(supplied[piece.picture]["picture"]).crop(
        (left, top, left + PIECE_PIXELS, top + PIECE_PIXELS)
    )


def as_png(supplied: Mapping[str, Any], piece: Piece) -> bytes:
    cut(supplied, piece).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@lru_cache(maxsize=4)
def _drawn(svg: str) -> Image.Image:
    side = 3 * PIECE_PIXELS
    png = resvg_py.svg_to_bytes(svg_string=svg, width=side, background="#fff", skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGB").resize((side, side))
