"""Cards, dice, tokens, prizes and pictures. Each is drawn about 100 wide, and shrunk to its place."""

import io
from base64 import b64encode
from collections.abc import Callable, Mapping
from typing import NamedTuple, assert_never

from PIL.Image import Image

from bigboard.engine import elements as e
from bigboard.engine.seats import Seat
from bigboard.post.picture.svg_layout import NOTHING, Figure, over, plate, row, shape, stack
from bigboard.post.picture.svg_text import DISPLAY, money, paragraph, text
from bigboard.post.picture.theme import ball_paint
from bigboard.props.blackjack import FACE_DOWN

PIECE_SIDE = 180
CROSS = "M-9-5.5-5.5-9 0-3.5 5.5-9 9-5.5 3.5 0 9 5.5 5.5 9 0 3.5-5.5 9-9 5.5-3.5 0Z"
_TICK = "M-10 1-6.5-2.5-3 1 6.5-8.5 10-5-3 8Z"
_PAPER, _BLACK, _RED, _BRIGHT_RED = "#fffdf6", "#16161d", "#c8102e", "#ff6b7d"
_SUITS = {
    "♠": "M0-10C3-6 9-2.5 9 2.2 9 7 3.3 7.6 1 4.4 1.2 7 2 8.8 3.5 10h-7C-2 8.8-1.2 7-1 4.4-3.3 7.6-9 7-9 2.2"
    "-9-2.5-3-6 0-10Z",
    "♥": "M0 10C-3 5-9.5 1-9.5-4.3-9.5-10.5-1.6-11 0-5.2 1.6-11 9.5-10.5 9.5-4.3 9.5 1 3 5 0 10Z",
    "♣": "M-2.6-1.6A4.6 4.6 0 1 1 2.6-1.6 4.6 4.6 0 1 1 1 4C1.2 7 2 8.8 3.5 10h-7C-2 8.8-1.2 7-1 4"
    "A4.6 4.6 0 1 1-2.6-1.6Z",
    "♦": "M0-10Q3.4-4.4 8 0 3.4 4.4 0 10-3.4 4.4-8 0-3.4-4.4 0-10Z",
}
_CAR = (
    "M0 45V30l20-7.5L35 0h40l17.5 22.5L110 30v15h-10a15 15 0 0 0-30 0H40a15 15 0 0 0-30 0z"
    "M38 6 28 22h24V6zM57 6v16h27L72 6zM15 47a10 10 0 1 0 0-.1M75 47a10 10 0 1 0 0-.1"
)
_SPOTS = ("", "4", "26", "246", "0268", "02468", "023568")  # which of a die's nine each number uses


class Lookup(NamedTuple):
    """What a scene only points to."""

    name_of: Callable[[Seat], str]
    piece: Callable[[e.Piece], Image]
    media: Mapping[str, bytes]


def face(shown: e.Face | None, lookup: Lookup) -> Figure:
    match shown:
        case None:
            return NOTHING
        case e.CardFace():
            return _card(shown)
        case e.DiceFace():
            return dice(shown.pips)
        case e.Token():
            return _token(shown)
        case e.PrizeFace():
            return prize(shown, 130)
        case e.Piece():
            return _photograph(lookup.piece(shown))
    assert_never(shown)


def dice(pips: tuple[int, ...]) -> Figure:
    return row(*map(_die, pips), gap=10)


def prize(shown: e.PrizeFace, width: float) -> Figure:
    return stack(paragraph(shown.name, 23, width), worth(shown, 27).within(width), gap=2)


def car() -> Figure:
    return Figure(110, 58, f'<path d="{_CAR}" fill="url(#lettering)" fill-rule="evenodd"/>')


def worth(shown: e.PrizeFace, size: float) -> Figure:
    """Cash says what it is worth in its name."""
    return money(shown.value, size) if shown.value and shown.icon != "cash" else NOTHING


def card_back() -> Figure:
    return over(plate(100, 140, _PAPER, radius=9), plate(90, 130, "raised", radius=6), 0)


def mark(verdict: e.Verdict | None, size: float) -> Figure:
    if verdict is None:
        return NOTHING
    sign = shape(_TICK, size * 0.55, "ground") if verdict == "good" else shape(CROSS, size * 0.5, "ink")
    return over(plate(size, size, verdict, "ground", size / 2), sign, 0)


def _card(card: e.CardFace) -> Figure:
    """A large index and one pip, since a forum shows the picture small."""
    ink = _RED if card.suit in "♥♦" else _BLACK
    index = stack(text(card.rank, 58, ink, DISPLAY), shape(_SUITS[card.suit], 50, ink), gap=0)
    return plate(100, 140, _PAPER, "#00000040", 10).pinned(index, 50, 66)


def _die(pips: int) -> Figure:
    die, pip = plate(100, 100, _PAPER, "#00000040", 19), plate(22, 22, _BLACK, radius=11)
    for down, along in (divmod(int(spot), 3) for spot in _SPOTS[pips]):
        die = die.pinned(pip, 26 + 24 * along, 26 + 24 * down)
    return die


def _token(token: e.Token) -> Figure:
    if token == FACE_DOWN:
        return over(card_back(), shape(_SUITS["♦"], 44, "trim"))
    if token.sign in _SUITS:
        return shape(_SUITS[token.sign], 70, _BRIGHT_RED if token.sign in "♥♦" else "ink")
    if token.sign in ("●", "○"):
        # The plain colour stands in if the palette has none for this ball.
        name, plain = ball_paint(token.name), _RED if token.sign == "●" else _PAPER
        return Figure(76, 76, f'<circle cx="38" cy="38" r="38" fill="url(#{name}) {plain}"/>')
    if token.sign.isdigit():  # on a chip, or a hand of them would read as one long number
        return over(plate(72, 72, "lit", "ground", 36), text(token.sign, 42, "on-gold", DISPLAY))
    if len(token.sign) <= 2:
        return text(token.sign, 76, "lettering", DISPLAY)
    return paragraph(token.sign, 32, 116, "lettering", DISPLAY)


def attached_picture(data: bytes | None) -> Figure:
    """It is centred in a frame of one size, whatever its shape."""
    if not data:
        return NOTHING
    link = f"data:;base64,{b64encode(data).decode()}"
    return Figure(640, 400, f'<image width="640" height="400" href="{link}"/>')


def _photograph(image: Image) -> Figure:
    image.convert("RGB").resize((PIECE_SIDE, PIECE_SIDE)).save(file := io.BytesIO(), "PNG", compress_level=1)
    link = f"data:image/png;base64,{b64encode(file.getvalue()).decode()}"
    return Figure(
        PIECE_SIDE, PIECE_SIDE, f'<image width="{PIECE_SIDE}" height="{PIECE_SIDE}" href="{link}"/>'
    )
