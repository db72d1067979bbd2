"""A report's bar charts and its title, as SVG."""

import io
import re
import warnings
from collections.abc import Sequence
from html import escape
from importlib.resources import files
from pathlib import Path

import matplotlib
from matplotlib.axes import Axes
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.patches import Patch
from matplotlib.textpath import TextPath

from bigboard.odds.report.tables import Cell, ReportTable

INK, RULE = "#141a33", "#8a90a8"
FILLS = ("#2a3a96", "#f0a714")  # dark and light, so that they differ in grey too
WIDTH, TYPE_SIZE = 4.4, 11


def chart(table: ReportTable, names: Sequence[str] = (), subject: str = "") -> str:
    """Bars from nought, each with its figure, and with a whisker if it was simulated."""
    columns = list(zip(*table.rows.values(), strict=True))
    alternative = _in_words(table, names, subject)
    style = matplotlib.rc_context(
        {
            "font.size": TYPE_SIZE,
            "svg.fonttype": "none",
            "svg.hashsalt": alternative,
            "text.parse_math": False,
        }
    )
    with style, warnings.catch_warnings():
        # The reader's browser sets the type, so a currency sign that Matplotlib's font lacks does no harm.
        warnings.filterwarnings("ignore", "Glyph")
        height = 0.15 + 0.3 * bool(names) + len(table.rows) * (0.12 + 0.2 * len(columns))
        figure = Figure((WIDTH, height), layout="constrained")
        axes = figure.subplots()
        longest = max(cell.estimate.high for column in columns for cell in column if cell) or 1
        for side, column in enumerate(columns):
            _draw_bars(axes, column, side, len(columns), longest)
        axes.set(xlim=(0, 1.3 * longest), ylim=(len(table.rows) - 0.5, -0.5), xticks=[])
        axes.set_yticks(range(len(table.rows)), list(table.rows), color=INK)
        axes.tick_params(length=0, pad=6)
        axes.spines[["top", "right", "bottom"]].set_visible(False)
        axes.spines["left"].set_color(RULE)
        if names:
            key = [Patch(color=fill) for fill in FILLS[: len(names)]]
            figure.legend(key, names, loc="outside upper right", ncols=2, frameon=False)
        FigureCanvasSVG(figure).print_svg(svg := io.StringIO())  # type: ignore[no-untyped-call]
    return _for_a_page(svg.getvalue(), alternative)


def lettering(text: str) -> str:
    """A title in the studio's display type, as outlines, since the page may load no font."""
    font = FontProperties(fname=Path(str(files("fontpkg_anton") / "files" / "Anton-Regular.ttf")))
    outline = TextPath((0, 0), text.upper().replace("$", r"\$"), size=100, prop=font)
    strokes = {outline.MOVETO: "M", outline.LINETO: "L", outline.CURVE3: "Q", outline.CURVE4: "C"}
    path = "".join(
        strokes[code] + " ".join(f"{number:.1f}" for number in points) if code in strokes else "Z"
        for points, code in outline.iter_segments(simplify=False)
    )
    left, bottom, width, height = outline.get_extents().bounds
    box = f"{left:.1f} {-bottom - height:.1f} {width:.1f} {height:.1f}"
    return f'<svg aria-hidden="true" viewBox="{box}"><path transform="scale(1 -1)" d="{path}"/></svg>'


def _draw_bars(axes: Axes, column: Sequence[Cell | None], side: int, sides: int, longest: float) -> None:
    thickness = 0.74 / sides
    bars = {row + (side - (sides - 1) / 2) * thickness: cell for row, cell in enumerate(column) if cell}
    axes.barh(
        list(bars), [cell.estimate.value for cell in bars.values()], thickness * 0.92, color=FILLS[side]
    )
    for place, cell in bars.items():
        _, low, high, games = cell.estimate
        if games:
            axes.plot([low, high], [place, place], color="white", linewidth=2.6, solid_capstyle="butt")
            axes.plot([low, high], [place, place], color=INK, linewidth=1.1, marker="|", markersize=5)
        axes.text(high + longest / 40, place, str(cell), color=INK, va="center", size=TYPE_SIZE - 0.5)


def _in_words(table: ReportTable, names: Sequence[str], subject: str) -> str:
    rows = (
        f"{label}: {' against '.join(str(cell or 'none') for cell in cells)}"
        for label, cells in table.rows.items()
    )
    about = ", ".join(filter(None, (subject, table.title, " against ".join(names))))
    return f"Bar chart. {about}. {'; '.join(rows)}."


def _for_a_page(svg: str, alternative: str) -> str:
    """Without the prologue, the page-wide style and the ids that every chart would repeat."""
    svg = svg[svg.index("<svg") :]
    svg = re.sub(r'<metadata>.*?</metadata>|<style.*?</style>|(?<=<g) id="[^"]*"', "", svg, flags=re.DOTALL)
    svg = re.sub(r"'DejaVu Sans'[^;\"]*", "system-ui, sans-serif", svg)
    return svg.replace("<svg", f'<svg role="img" aria-label="{escape(alternative)}"', 1)
