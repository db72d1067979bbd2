"""The picture of the board that goes with a post. It is drawn from the scene alone, so it holds no secret."""

import io
from collections.abc import Callable, Mapping
from typing import Any

import resvg_py
from PIL import Image, ImageOps

from bigboard.engine import descriptions
from bigboard.engine import elements as e
from bigboard.engine.scene import Scene
from bigboard.engine.seats import Seat
from bigboard.engine.show import Show
from bigboard.post.picture import boards, contestants, info_panels
from bigboard.post.picture.item_art import Lookup
from bigboard.post.picture.svg_layout import NOTHING, WIDTH, Figure, apart, flow, stack
from bigboard.post.picture.svg_text import DISPLAY, FONTS, text
from bigboard.post.picture.theme import Theme, theme_of

__all__ = ["board_png"]

_MARGIN = 30
_HEADER = 76
_LEAST_HEIGHT = 562


def board_png(
    scene: Scene,
    *,
    show: Show[Any] | None,
    title: str,
    name_of: Callable[[Seat], str],
    piece: Callable[[e.Piece], Image.Image],
    edition: str | None = None,
    media: Mapping[str, bytes] = {},
) -> bytes:
    theme = theme_of(show, edition)
    svg = _still(theme, _heading(title, scene.backdrop.title), _stage(scene, Lookup(name_of, piece, media)))
    drawn = resvg_py.svg_to_bytes(svg_string=svg, font_files=[font.path for font in FONTS])
    board = Image.open(io.BytesIO(drawn))
    still = ImageOps.fit(theme.backdrop, board.size, Image.Resampling.BILINEAR)
    still.paste(board, mask=board)
    still.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def _heading(title: str, game: str) -> Figure:
    logo = text(title.upper(), 40, "lettering", DISPLAY).within(WIDTH * 0.5)
    return apart(logo, text("" if game == title else game.upper(), 30).within(WIDTH * 0.45), WIDTH)


def _stage(scene: Scene, lookup: Lookup) -> Figure:
    """In the order in which the show set things out, with the contestants at the front."""
    shown = scene.elements.values()
    board = flow((_element(one, lookup) for one in shown if not isinstance(one, e.Podiums)), gap=22)
    banner = info_panels.banner(scene.banner, scene.cue, lookup) if scene.banner else NOTHING
    podiums = (_element(one, lookup) for one in shown if isinstance(one, e.Podiums))
    return stack(board, banner, *podiums, gap=30)


def _element(one: e.Element, lookup: Lookup) -> Figure:
    match one:
        case e.Boxes():
            return boards.boxes(one, lookup)
        case e.Columns():
            return boards.columns(one, lookup)
        case e.Lots() if one.look != "marquee":
            return boards.lots(one, lookup)
        case e.Throw():
            return info_panels.throw(one)
        case e.QuestionCard():
            return info_panels.question(one, lookup)
        case e.Podiums():
            return contestants.podiums(one, lookup)
        case e.Standings():
            return contestants.standings(one, lookup)
    return info_panels.described(list(descriptions.describe(one)), lookup)


def _still(theme: Theme, heading: Figure, stage: Figure) -> str:
    width, height = WIDTH + 2 * _MARGIN, max(_LEAST_HEIGHT, round(_HEADER + stage.height + 2 * _MARGIN))
    return f"""<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">
        <defs>{theme.paints}</defs>
        <rect width="{width}" height="{_HEADER}" fill="url(#ground)" fill-opacity=".85"/>
        <rect y="{_HEADER - 3}" width="{width}" height="3" fill="url(#lettering)"/>
        {heading.at(_MARGIN, (_HEADER - heading.height) / 2)}
        {stage.at((width - stage.width) / 2, (_HEADER + height - stage.height) / 2)}
    </svg>"""
