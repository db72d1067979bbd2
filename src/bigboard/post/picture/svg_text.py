"""Words as figures. All text enters the picture here, so none of it is ever read as markup."""

import unicodedata
from functools import cache
from html import escape
from importlib.resources import files
from typing import NamedTuple

from PIL import ImageFont

from bigboard.engine.ledger import dollars
from bigboard.engine.seats import as_plain_text
from bigboard.post.picture.svg_layout import NOTHING, WIDTH, Figure, framed, paint, stack

_EM = 200
_LINE = 1.2


class Font(NamedTuple):
    family: str
    file: str
    weight: int
    baseline: float
    """In ems from the top of a line, such that capitals sit in its middle."""

    @property
    def path(self) -> str:
        return str(files(f"fontpkg_{self.family.lower()}") / "files" / self.file)


DISPLAY = Font("Anton", "Anton-Regular.ttf", 400, 1.03)
LABEL = Font("Oswald", "Oswald[wght].ttf", 500, 1.0)
PROSE = Font("Montserrat", "Montserrat[wght].ttf", 600, 0.95)
FONTS = (DISPLAY, LABEL, PROSE)


def text(words: str, size: float, fill: str = "ink", font: Font = LABEL) -> Figure:
    words = as_plain_text(words)
    if not (width := size * _ems(words, font)):
        return NOTHING
    style = f'font-family="{font.family}" font-weight="{font.weight}" font-size="{size}" fill="{paint(fill)}"'
    if not all(map(_is_in_our_fonts, words)):
        # Some font of the system will stand in, so the text is held to the width that was guessed.
        style += f' textLength="{width:.1f}" lengthAdjust="spacingAndGlyphs"'
    place = f'x="{width / 2:.1f}" y="{size * font.baseline:.1f}" text-anchor="middle"'
    return Figure(width, size * _LINE, f"<text {place} {style}>{escape(words)}</text>")


def paragraph(
    words: str, size: float, width: float, fill: str = "ink", font: Font = LABEL, align: float = 0.5
) -> Figure:
    lines = _wrapped(as_plain_text(words), width / size, font)
    return stack(*(text(line, size, fill, font).within(width) for line in lines), gap=size / 12, align=align)


def money(amount: int | None, size: float, fill: str = "gold") -> Figure:
    return NOTHING if amount is None else text(dollars(amount), size, fill, DISPLAY)


def tag(words: str, fill: str = "gold", ink: str = "on-gold", width: float = WIDTH) -> Figure:
    return framed(text(words, 20, ink).within(width - 24), fill, pad=(12, 4))


def _wrapped(words: str, ems: float, font: Font) -> list[str]:
    """A word that is a little too long is left whole, to be shrunk."""
    lines: list[str] = []
    for word in words.split():
        is_endless = _ems(word, font) > 1.5 * ems
        for index, part in enumerate(word if is_endless else [word]):
            if lines and _ems(longer := lines[-1] + ("" if index else " ") + part, font) <= ems:
                lines[-1] = longer
            else:
                lines.append(part)
    return lines


def _ems(words: str, font: Font) -> float:
    return sum(_advance(letter, font) for letter in words)


def _is_in_our_fonts(letter: str) -> bool:
    return letter < "\u0180" or letter in "–—‘’“”…€"  # noqa: RUF001


@cache
def _advance(letter: str, font: Font) -> float:
    if _is_in_our_fonts(letter):
        return _opened(font).getlength(letter) / _EM
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return 0
    return 1 if unicodedata.east_asian_width(letter) in "WF" else 0.65


@cache
def _opened(font: Font) -> ImageFont.FreeTypeFont:
    opened = ImageFont.truetype(font.path, _EM)
    if "[wght]" in font.file:
        opened.set_variation_by_axes([font.weight])
    return opened
