"""Turns a show's palette into SVG paints and a backdrop."""

import colorsys
import io
import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import resvg_py
from PIL import Image, ImageColor
from rich.color import ANSI_COLOR_NAMES, Color

from bigboard.engine.palette import Paint, Palette, stops
from bigboard.engine.show import Show

_BACKDROP_WIDTH = 1000
_TINTED = ("ground", "deep", "panel", "raised", "muted")


class Theme(NamedTuple):
    paints: str
    """SVG definitions, which a figure refers to by name."""
    backdrop: Image.Image


def theme_of(show: Show[Any] | None, edition: str | None) -> Theme:
    palette = Palette()
    if show:
        palette = show.edition_palettes.get(edition or "") or show.palette or _tinted(show.colour)
    paints = [_gradient(name.replace("_", "-"), paint) for name, paint in palette.paints.items()]
    paints += [_gradient(ball_paint(name), paint) for name, paint in palette.balls.items()]
    if show and show.theme and palette.backdrop:
        return Theme("".join(paints), _rendered(show.theme / palette.backdrop))
    return Theme("".join(paints), Image.new("RGB", (1, 1), next(iter(stops(palette.deep).values()))))


def ball_paint(token: str) -> str:
    return "ball-" + re.sub(r"\W", "-", token)


def _tinted(colour: str) -> Palette:
    """For a show with no palette: the studio's blues, turned to the colour that it has in a terminal."""
    if colour == "blue" or colour not in ANSI_COLOR_NAMES:
        return Palette()
    hue, _, saturation = colorsys.rgb_to_hls(*Color.parse(colour).get_truecolor().normalized)
    tints: dict[str, Any] = {name: _turned(getattr(Palette, name), hue, saturation) for name in _TINTED}
    return Palette(**tints)


def _turned(blue: str, hue: float, saturation: float) -> str:
    """No brighter than it was, since white text on a yellow of the same lightness would be hard to read."""
    before = [part / 255 for part in ImageColor.getrgb(blue)]
    _, lightness, usual = colorsys.rgb_to_hls(*before)
    after = colorsys.hls_to_rgb(hue, lightness, min(usual, saturation))
    dimming = min(1, colorsys.rgb_to_yiq(*before)[0] / colorsys.rgb_to_yiq(*after)[0])
    return "#" + bytes(round(255 * part * dimming) for part in after).hex()


@cache  # it takes far longer than any board
def _rendered(file: Path) -> Image.Image:
    svg = file.read_text("utf-8")
    png = resvg_py.svg_to_bytes(svg_string=svg, width=_BACKDROP_WIDTH, skip_system_fonts=True)
    return Image.open(io.BytesIO(png)).convert("RGB")


def _gradient(name: str, paint: Paint) -> str:
    """A plain colour is a gradient of one stop, so that any paint can be asked for by name."""
    inside = "".join(f'<stop offset="{at}%" stop-color="{colour}"/>' for at, colour in stops(paint).items())
    if name == "lit" or name.startswith("ball-"):
        return f'<radialGradient id="{name}" cx=".4" cy=".32" r=".75">{inside}</radialGradient>'
    return (
        f'<linearGradient id="{name}" x2="{0.35 if name == "trim" else 0}" y2="1">{inside}</linearGradient>'
    )
