"""Reads anyone's picture safely: within limits, upright, and with nothing else that its file held."""

import io
import threading
import warnings
from functools import lru_cache
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageOps

from bigboard.engine.errors import BadInput
from bigboard.questions.media import svg_sandbox
from bigboard.questions.media.portrait_encoding import (
    LARGEST_UPLOAD,
    UNREADABLE,
    checked_svg,
    from_data_url,
    to_data_url,
)

SIDE = 900
MOST_PIXELS = 64_000_000
LARGEST_PICTURE = 1200, 900
_LARGEST_PNG, _LARGEST_KEPT = 200_000, 1_500_000
_STRIP_ROWS = 32
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "AVIF")
_drawing = threading.Lock()


def for_a_question(data: bytes) -> tuple[bytes, str]:
    """Its content and its suffix. A drawing stays sharp as a PNG, and a photograph is small as a JPEG."""
    data = as_raster(data)
    if suffix := _suffix_if_clean(data):
        return data, suffix
    (image := upright(data)).thumbnail(LARGEST_PICTURE, Image.Resampling.LANCZOS)
    image.save(png := io.BytesIO(), "PNG")
    if png.tell() <= _LARGEST_PNG:
        return png.getvalue(), "png"
    image.save(jpeg := io.BytesIO(), "JPEG", quality=85)
    return jpeg.getvalue(), "jpg"


def _suffix_if_clean(data: bytes) -> str | None:
    """Encoding such a picture again would blur it and change its id, each time that its pack was shared."""
    image = opened(data)
    is_small = image.width <= LARGEST_PICTURE[0] and image.height <= LARGEST_PICTURE[1]
    if not (is_small and len(data) <= _LARGEST_KEPT and image.mode == "RGB"):
        return None
    upright(data)  # so that a damaged one is refused
    if image.format == "PNG":
        is_bare = not (image.info or getattr(image, "text", None)) and data.endswith(b"IEND\xaeB`\x82")
        return "png" if is_bare else None
    return "jpg" if is_bare_jpeg(image, data) else None


def is_bare_jpeg(image: Image.Image, data: bytes) -> bool:
    return [name for name, _ in getattr(image, "applist", [])] == ["APP0"] and data.endswith(b"\xff\xd9")


def drawing(svg: Path) -> bytes:
    with _drawing:  # a whole room asks at once
        return _drawn(svg)


@lru_cache(maxsize=32)
def _drawn(svg: Path) -> bytes:
    return rendered(svg.read_text(encoding="utf-8"))


def as_raster(data: bytes) -> bytes:
    if len(data) > LARGEST_UPLOAD:
        raise BadInput(f"The picture is over {LARGEST_UPLOAD // 1_000_000} MB. Save a smaller copy.")
    is_svg = data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<")
    return rendered(checked_svg(data.decode("utf-8-sig", "replace"))) if is_svg else data


def upright(data: bytes) -> Image.Image:
    """On white, and shrunk to no less than it will be shown at."""
    image = opened(data)
    try:
        image.draft("RGB", (SIDE, SIDE))
        small = _shrunk(image)
        small.getexif().update(image.getexif())
        turned = ImageOps.exif_transpose(small)
    except Exception:
        raise BadInput(UNREADABLE) from None
    backed = Image.new("RGB", turned.size, "white")
    backed.paste(turned, mask=turned)
    return backed


def opened(data: bytes) -> Image.Image:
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


def rendered(svg: str) -> bytes:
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
                element.set(name, to_data_url(data, Image.MIME[opened(data).format or ""]))
    return ElementTree.tostring(root, encoding="unicode")
