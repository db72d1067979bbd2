"""Cards, dice, tokens, prizes and pictures, in characters."""

from typing import TYPE_CHECKING

from rich.color import Color
from rich.style import Style
from rich.text import Text

from bigboard.engine import elements as e
from bigboard.engine.ledger import dollars

if TYPE_CHECKING:
    from PIL.Image import Image

GOLD = "bold yellow"
_PIPS = "⚀⚁⚂⚃⚄⚅"


def face(shown: e.Face | None) -> Text:
    match shown:
        case e.CardFace(rank, suit):
            return Text(f" {rank}{suit} ", f"bold {'red' if suit in '♥♦' else 'black'} on bright_white")
        case e.DiceFace(pips):
            return Text(f"{''.join(_PIPS[pip - 1] for pip in pips)} {sum(pips)}", "bold")
        case e.Token(name, sign):
            return Text(sign, "bold red" if "red" in name else "bold")
        case e.PrizeFace(name, value, icon):
            return Text.assemble(name, (f" {dollars(value)}" if value and icon != "cash" else "", GOLD))
    return Text("·", "dim")


def pixels(image: "Image", across: int) -> Text:
    """Two square pixels to a character: one in its upper half, and one behind it."""
    small, text = image.resize((across, across)), Text(no_wrap=True)

    def colour(x: int, y: int) -> Color:
        return Color.from_rgb(*small.getpixel((x, y)))  # type: ignore[misc]

    for y in range(0, across, 2):
        for x in range(across):
            text.append("▀", Style(color=colour(x, y), bgcolor=colour(x, y + 1)))
        text.append("\n" * (y + 2 < across))
    return text
