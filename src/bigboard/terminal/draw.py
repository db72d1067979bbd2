"""Draws a scene. Everything goes through `Text`, so a name is never read as markup."""

from collections.abc import Callable
from typing import assert_never

from rich import box
from rich.align import Align
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from bigboard.engine import elements as e
from bigboard.engine.events import Banner, Cue
from bigboard.engine.ledger import dollars
from bigboard.engine.scene import Scene
from bigboard.engine.seats import Seat, with_names

Names = Callable[[Seat], str]

GOLD = "bold yellow"
_PIPS = "⚀⚁⚂⚃⚄⚅"
_VERDICTS = {"good": ("green", "✓"), "bad": ("red", "✗"), None: ("blue", "")}
_STATUSES = {
    "in": ("blue", ""),
    "turn": (GOLD, "▶ turn"),
    "out": ("dim", "out"),
    "winner": ("bold green", "★ winner"),
}


def scene(scene: Scene, names: Names) -> RenderableType:
    parts = [Align.center(element(one, names)) for one in scene.elements.values()]
    if scene.banner:
        parts.append(Align.center(_banner(scene.banner, scene.cue, names)))
    host = Text.assemble(("Host: ", "dim"), (with_names(scene.line, names), "italic"))
    return Group(Rule(Text(scene.backdrop.title, GOLD), style="blue"), *parts, Text(), host)


def element(one: e.Element, names: Names) -> RenderableType:
    match one:
        case e.Boxes():
            return _wrapped([_box(item, item.number == one.focus, names) for item in one.boxes], across=7)
        case e.Row():
            faces = Text("  ").join(map(face, one.faces))
            return _plaque(one.label, faces, one.amount, one.note)
        case e.MoneyLine():
            return _plaque(one.label, _progress(one.progress), one.amount, one.note)
        case e.Podiums():
            return _wrapped([_podium(podium, names) for podium in one.podiums], across=4)
        case e.Ladder():
            return Text(" ", justify="center").join(map(_rung, one.rungs))
        case e.Gallery():
            return Columns([_placard(placard, names) for placard in one.placards], equal=True)
        case e.TitleCard():
            steps = Text("\n".join(f"{number}. {line}" for number, line in enumerate(one.lines, start=1)))
            return Panel(steps, title=Text(one.title, GOLD), box=box.DOUBLE, padding=(1, 2), expand=False)
        case e.Standings():
            return _standings(one, names)
    assert_never(one)


def face(shown: e.Face | None) -> Text:
    match shown:
        case e.CardFace(rank, suit):
            return Text(f" {rank}{suit} ", f"bold {'red' if suit in '♥♦' else 'black'} on bright_white")
        case e.DiceFace(pips):
            return Text(f"{''.join(_PIPS[pip - 1] for pip in pips)} {sum(pips)}", "bold")
        case e.Token(name, sign):
            return Text(sign, "bold red" if "red" in name else "bold")
    return Text("·", "dim")


def _wrapped(panels: list[Panel], across: int) -> Table:
    rows = -(-len(panels) // across) or 1
    across, grid = -(-len(panels) // rows) or 1, Table.grid()
    for start in range(0, len(panels), across):
        grid.add_row(*panels[start : start + across])
    return grid


def _box(item: e.Box, in_focus: bool, names: Names) -> Panel:
    colour, mark = _VERDICTS[item.verdict]
    inside = face(item.face) if item.face else Text(item.label, "bold")
    if item.holder:
        inside = Text.assemble(inside, "\n", (names(item.holder)[:7], "dim"))
    numbered = item.face or item.label != str(item.number)
    return Panel(
        Align.center(inside),
        subtitle=Text(f"{item.number}{mark}") if numbered else None,
        border_style=GOLD if in_focus else colour,
        box=box.HEAVY if in_focus else box.ROUNDED,
        padding=0,
        width=9,
    )


def _plaque(label: str, middle: Text, amount: int | None, note: str) -> Panel:
    parts = [middle, Text("" if amount is None else dollars(amount), GOLD), Text(note)]
    return Panel(Text("   ").join(filter(None, parts)), title=Text(label), expand=False, border_style="blue")


def _progress(progress: tuple[int, int] | None) -> Text:
    if progress is None:
        return Text()
    done = min(20, 20 * progress[0] // progress[1])
    return Text.assemble(("█" * done, "green"), ("░" * (20 - done), "dim"))


def _podium(podium: e.Podium, names: Names) -> Panel:
    style, status = _STATUSES[podium.status]
    strikes = ("✗ " * podium.strikes, "bold red"), ("· " * (podium.strike_limit - podium.strikes), "dim")
    money = Text.assemble((dollars(podium.amount), GOLD), "  ", *strikes)
    lines = Text("\n", justify="center").join(filter(None, [Text(podium.caption, "dim"), money]))
    return Panel(lines, title=Text(names(podium.seat)), subtitle=status or None, border_style=style, width=26)


def _rung(rung: e.Rung) -> Text:
    if rung.status == "here":
        return Text(f"[{dollars(rung.amount)}]", "bold black on yellow")
    return Text(dollars(rung.amount), "dim" if rung.status == "passed" else "")


def _placard(placard: e.Placard, names: Names) -> Text:
    if placard.status == "gone":
        return Text("  ·", "dim")
    lit = placard.status == "lit"
    initials = (f" {placard.initials} ", "bold black on yellow" if lit else "bold white on blue")
    return Text.assemble(initials, " ◀ " if lit else " ", names(placard.seat))


def _standings(standings: e.Standings, names: Names) -> RenderableType:
    table = Table(box=box.SIMPLE, show_header=False)
    table.add_column()
    table.add_column(style="dim")
    table.add_column(justify="right", style=GOLD)
    for podium in standings.podiums:
        table.add_row(Text(names(podium.seat)), Text(podium.caption), dollars(podium.amount))
    best = Text.assemble(("Best moment: ", "dim"), with_names(standings.best_moment, names))
    return Group(Align.center(table), Align.center(best))


def _banner(banner: Banner, cue: Cue | None, names: Names) -> Text:
    who = names(banner.seat) if banner.seat else ""
    amount = "" if banner.amount is None else dollars(banner.amount)
    words = " · ".join(filter(None, [banner.headline.upper(), who, amount]))
    return Text(f"  {words}  ", "bold white on red" if cue is Cue.STRIKE else "bold black on yellow")
