"""Odds and budgets in a terminal."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from bigboard.engine.solver_interface import Advice
from bigboard.odds.text_rows import Row, spread_rows

_BAR = 30


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int], None]]:
    """It appears only once there is progress to show, and only to a person."""
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Playing", total=total, visible=False)
        yield lambda played: bar.update(task, completed=played, visible=True)


def side_by_side(columns: Mapping[str, list[Row]]) -> Table:
    table = Table("", box=box.SIMPLE_HEAD, show_header=len(columns) > 1, show_edge=False)
    for heading in columns:
        table.add_column(Text(heading), justify="right", style="bold")
    for label in dict.fromkeys(label for rows in columns.values() for label, _ in rows):
        table.add_row(Text(label), *(Text(dict(rows).get(label, "never")) for rows in columns.values()))
    return table


def spread(prizes: dict[int, float]) -> Table:
    table = Table(box=None, title="The spread of prizes", title_justify="left", show_header=False)
    rows = list(spread_rows(prizes))
    for justify in ("right", "right", "left"):
        table.add_column(justify=justify)
    most = max(chance for _, chance in rows)
    for label, chance in rows:
        table.add_row(Text(label), f"{chance:.2%}", Text("█" * round(_BAR * chance / most), "yellow"))
    return table


def advice(best: Advice) -> Table:
    table = Table(
        box=box.SIMPLE_HEAD, title=Text(best.title), title_justify="left", show_edge=False, min_width=60
    )
    for heading in best.headings:
        table.add_column(Text(heading))
    for row in best.rows:
        table.add_row(*map(Text, row))
    return table
