"""Bits of SVG that know their size, and the ways to put them together."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

WIDTH = 940
"""Of the stage, inside the picture's margins."""
GAP = 12


@dataclass(frozen=True)
class Figure:
    """An empty one takes no room in any arrangement."""

    width: float = 0
    height: float = 0
    svg: str = ""

    def __bool__(self) -> bool:
        return bool(self.svg)

    def at(self, x: float, y: float) -> str:
        return f'<g transform="translate({x:.1f} {y:.1f})">{self.svg}</g>'

    def scaled(self, by: float) -> "Figure":
        return Figure(self.width * by, self.height * by, f'<g transform="scale({by:.4f})">{self.svg}</g>')

    def within(self, width: float, height: float = float("inf")) -> "Figure":
        """Shrunk, if that is what it takes to fit."""
        if self.width <= width and self.height <= height:
            return self
        return self.scaled(min(width / self.width, height / self.height))

    def faded(self) -> "Figure":
        return Figure(self.width, self.height, f'<g opacity=".5">{self.svg}</g>') if self else self

    def pinned(self, badge: "Figure", x: float, y: float) -> "Figure":
        """With a badge centred on that point. It may overhang."""
        pin = badge.at(x - badge.width / 2, y - badge.height / 2)
        return Figure(self.width, self.height, self.svg + pin)


NOTHING = Figure()


def paint(name: str) -> str:
    """One of the theme's paints by its name, or else a colour such as `#fff`."""
    return name if name.startswith("#") or name == "none" else f"url(#{name})"


def plate(width: float, height: float, fill: str, edge: str = "none", radius: float = 12) -> Figure:
    size = f'x="1.5" y="1.5" width="{width - 3:.1f}" height="{height - 3:.1f}" rx="{radius:.1f}"'
    return Figure(
        width, height, f'<rect {size} fill="{paint(fill)}" stroke="{paint(edge)}" stroke-width="3"/>'
    )


def shape(path: str, size: float, fill: str) -> Figure:
    """A path that was drawn in a box from -10 to 10."""
    drawn = f'<path transform="translate(10 10)" d="{path}" fill="{paint(fill)}"/>'
    return Figure(20, 20, drawn).scaled(size / 20)


def over(back: Figure, front: Figure, margin: float = 6) -> Figure:
    fitted = front.within(back.width - 2 * margin, back.height - 2 * margin)
    return back.pinned(fitted, back.width / 2, back.height / 2)


def framed(inside: Figure, fill: str, edge: str = "none", pad: tuple[float, float] = (22, 12)) -> Figure:
    if not inside:
        return NOTHING
    return over(plate(inside.width + 2 * pad[0], inside.height + 2 * pad[1], fill, edge), inside, 0)


def row(*figures: Figure, gap: float = GAP) -> Figure:
    x, height, parts = 0.0, max((one.height for one in figures), default=0), []
    for one in filter(None, figures):
        parts.append(one.at(x, (height - one.height) / 2))
        x += one.width + gap
    return Figure(max(0, x - gap), height, "".join(parts))


def stack(*figures: Figure, gap: float = GAP, align: float = 0.5) -> Figure:
    y, width, parts = 0.0, max((one.width for one in figures), default=0), []
    for one in filter(None, figures):
        parts.append(one.at((width - one.width) * align, y))
        y += one.height + gap
    return Figure(width, max(0, y - gap), "".join(parts))


def apart(left: Figure, right: Figure, width: float) -> Figure:
    """One at each end of a line."""
    return row(left, right, gap=width - left.width - right.width)


def flow(figures: Iterable[Figure], width: float = WIDTH, gap: float = GAP) -> Figure:
    """Side by side while there is room, and then on the next line."""
    lines: list[list[Figure]] = [[]]
    for one in filter(None, figures):
        if sum(other.width + gap for other in lines[-1]) + one.width > width + 1:
            lines.append([])
        lines[-1].append(one.within(width))
    return stack(*(row(*line, gap=gap) for line in lines), gap=gap)


def columns_for(count: int, most: int) -> int:
    """How many go across, so that the rows come out as even as they can."""
    rows = -(-count // most) or 1
    return -(-count // rows) or 1


def share(across: int, widest: float) -> float:
    """The width of each of so many cells."""
    return min(widest, (WIDTH + GAP) / across - GAP)


def grid(cells: Sequence[Figure], across: int, gap: float = GAP, leading: float = GAP) -> Figure:
    rows = (row(*cells[start : start + across], gap=gap) for start in range(0, len(cells), across))
    return stack(*rows, gap=leading)


def tallest(figures: Iterable[Figure]) -> float:
    return max((one.height for one in figures), default=0)
