"""Draws a scene. Everything goes through `Text`, so a name is never read as markup."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import TYPE_CHECKING, assert_never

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
from bigboard.engine.ledger import dollars, signed
from bigboard.engine.scene import Scene
from bigboard.engine.seats import Seat, with_names
from bigboard.terminal.item_art import GOLD, face, pixels

if TYPE_CHECKING:
    from PIL.Image import Image

__all__ = ["GOLD", "Names", "SceneRenderer"]

Names = Callable[[Seat], str]

_PIECE_PIXELS = 14
_VERDICTS = {"good": ("green", "✓"), "bad": ("red", "✗"), None: ("", "")}
_STATUSES = {"turn": (GOLD, "▶ turn"), "out": ("dim", "out"), "winner": ("bold green", "★ winner")}
_LOTS = {"lit": (GOLD, "▶"), "gone": ("dim", "gone"), "won": ("bold green", "★ won")}


@dataclass(frozen=True)
class SceneRenderer:
    names: Names
    picture: Callable[[e.Piece], "Image"]
    colour: str = "blue"

    def scene(self, scene: Scene) -> RenderableType:
        shown = (
            one for one in scene.elements.values() if not (isinstance(one, e.QuestionCard) and one.reading)
        )
        parts = [Align.center(self.element(one)) for one in shown]
        if scene.banner:
            parts.append(Align.center(self._banner(scene.banner, scene.cue)))
        host = Text.assemble(("Host: ", "dim"), (with_names(scene.line, self.names), "italic"))
        return Group(Rule(Text(scene.backdrop.title, GOLD), style=self.colour), *parts, Text(), host)

    def reading(self, scene: Scene, heard: float) -> RenderableType:
        """The question that is being read out, as far as it has got."""
        cards = (one for one in scene.elements.values() if isinstance(one, e.QuestionCard) and one.reading)
        return Group(*(self._question(card, heard) for card in cards))

    def element(self, one: e.Element) -> RenderableType:  # noqa: C901 (one case for each kind)
        match one:
            case e.Boxes(look="picture"):
                return _wrapped([self._piece(item) for item in one.boxes], across=3)
            case e.Boxes():
                wide = any(len(face(item.face)) > 7 for item in one.boxes)
                return _wrapped(
                    [self._box(item, item.number == one.focus, 15 if wide else 9) for item in one.boxes],
                    5 if wide else 7,
                )
            case e.Columns():
                return _wrapped([self._column(column) for column in one.columns], across=3)
            case e.Lots(look="marquee"):
                return Text("  ").join(
                    Text.assemble(f"{lot.title} ", (dollars(lot.amount or 0), GOLD)) for lot in one.lots
                )
            case e.Lots():
                return _wrapped([self._lot(lot) for lot in one.lots], across=4)
            case e.Row():
                return self._plaque(one.label, Text("  ").join(map(face, one.faces)), one.amount, one.note)
            case e.MoneyLine():
                return self._plaque(one.label, _progress(one.progress), one.amount, one.note)
            case e.Lamps():
                lamps = (
                    Text(label if one.note else f"[{label}]", "bold green")
                    if lit
                    else Text("-" * len(label) if one.note else label, "dim")
                    for label, lit in one.lamps
                )
                return self._plaque(one.label, Text(" ").join(lamps), None, one.note)
            case e.Throw():
                colour, mark = _VERDICTS[one.verdict]
                return Text.assemble(face(e.DiceFace(one.pips)), (f" {mark}", colour)) if one.pips else Text()
            case e.QuestionCard():
                return self._question(one, 1.0)
            case e.Podiums():
                return _wrapped([self._podium(podium) for podium in one.podiums], across=3)
            case e.Ladder():
                return Text(" ", justify="center").join(map(_rung, one.rungs))
            case e.Gallery():
                return Columns([self._placard(placard) for placard in one.placards], equal=True)
            case e.TitleCard():
                steps = Text("\n".join(f"{number}. {line}" for number, line in enumerate(one.lines, start=1)))
                return Panel(steps, title=Text(one.title, GOLD), box=box.DOUBLE, padding=(1, 2), expand=False)
            case e.Crowd():
                return Group(*map(self._side, one.sides))
            case e.Leaderboard():
                return Text("\n").join(map(self._place, one.places))
            case e.Standings():
                return self._standings(one)
        assert_never(one)

    def _box(self, item: e.Box, in_focus: bool, width: int) -> Panel:
        colour, mark = _VERDICTS[item.verdict]
        inside = face(item.face) if item.face or item.dark else Text(item.label, "bold")
        if item.holder:
            inside = Text.assemble(inside, "\n", (self.names(item.holder)[: width - 2], "dim"))
        numbered = item.face or item.label != str(item.number)
        return Panel(
            Align.center(inside),
            subtitle=Text(f"{item.number}{mark}") if numbered else None,
            border_style=GOLD if in_focus else colour or ("dim" if item.dark else self.colour),
            box=box.HEAVY if in_focus else box.ROUNDED,
            padding=0,
            width=width,
        )

    def _piece(self, item: e.Box) -> RenderableType:
        if isinstance(item.face, e.Piece):
            return pixels(self.picture(item.face), _PIECE_PIXELS)
        number = Align.center(Text(item.label, "bold"), vertical="middle")
        return Panel(number, width=_PIECE_PIXELS, height=_PIECE_PIXELS // 2, border_style=self.colour)

    def _column(self, column: e.Column) -> Panel:
        numbers = (
            Text(" · ", "dim") if one.dark else Text(f" {one.label} ", "bold black on yellow")
            for one in column.boxes
        )
        lines = Text("\n").join([Text(" ").join(numbers), *map(face, column.prizes)])
        holder = Text(self.names(column.holder)) if column.holder else None
        style = "red" if column.hot else self.colour
        return Panel(
            lines, title="HOT" if column.hot else None, subtitle=holder, border_style=style, width=26
        )

    def _lot(self, lot: e.Lot) -> Panel:
        style, status = _LOTS.get(lot.status, (self.colour, ""))
        amount = Text("" if lot.amount is None else dollars(lot.amount), GOLD)
        faces = (face(one) for one in (lot.face, lot.prize) if one)
        lines = [Text(lot.title, "bold"), *faces, amount, Text(lot.note), _progress(lot.progress, 12)]
        body = Text("\n", justify="center").join(filter(None, lines))
        return Panel(body, title=Text(lot.id), subtitle=status or None, border_style=style, width=19)

    def _plaque(self, label: str, middle: Text, amount: int | None, note: str) -> Panel:
        parts = filter(None, [middle, Text("" if amount is None else dollars(amount), GOLD), Text(note)])
        return Panel(Text("   ").join(parts), title=Text(label), expand=False, border_style=self.colour)

    def _question(self, card: e.QuestionCard, heard: float) -> Panel:
        whole = "\n".join(
            [card.text, *(f"{letter}. {one}" for letter, one in zip("ABCDEF", card.choices, strict=False))]
        )
        colour, mark = _VERDICTS[card.verdict]
        given = f"\nGiven: {card.given} {mark}" if card.given else ""
        answer = f"\nAnswer: {card.answer}\n{card.explanation or ''}".rstrip() if card.answer else ""
        attached = card.attached and f"{card.attached}\n"
        text = Text.assemble(
            attached, (whole[: round(heard * len(whole))], "bold"), (given, colour), (answer, "green")
        )
        return Panel(text, title=Text(card.category), border_style=GOLD, width=76)

    def _podium(self, podium: e.Podium) -> Panel:
        style, status = _STATUSES.get(podium.status, (self.colour, ""))
        strikes = ("✗ " * podium.strikes, "bold red"), ("· " * (podium.strike_limit - podium.strikes), "dim")
        tallies = (
            f"{one.label} {'●' * one.count + '○' * (one.of - one.count) if one.of else one.count}"
            for one in podium.tallies
        )
        money = Text.assemble((dollars(podium.amount), GOLD), "  ", *strikes)
        score = Text("" if podium.score is None else f"= {podium.score}", "bold")
        hand = Text(" ").join([*map(face, podium.hand), score] if podium.hand else [])
        lines = [
            Text(podium.caption, "dim"),
            hand,
            money if podium.seat else Text(),
            Text(podium.note),
            Text("  ".join(tallies)),
        ]
        body = Text("\n", justify="center").join(filter(None, lines))
        return Panel(
            body,
            title=Text(self.names(podium.seat) if podium.seat else "The House"),
            subtitle=podium.flag or status or None,
            border_style=style,
            width=26,
        )

    def _side(self, side: e.Side) -> Text:
        colour, mark = _VERDICTS[side.verdict]
        members = (
            " ".join(filter(None, (self.names(one.seat), one.note, signed(one.gain)))) for one in side.members
        )
        return Text.assemble((f"{side.label}{mark}: " * bool(side.label), colour or GOLD), ", ".join(members))

    def _place(self, place: e.Place) -> Text:
        moved = f"  {'▲' if place.rise > 0 else '▼'}{abs(place.rise)}" * bool(place.rise)
        return Text.assemble(
            f"{place.place:>3}  {self.names(place.seat)}  ", (dollars(place.amount), GOLD), moved
        )

    def _placard(self, placard: e.Placard) -> Text:
        if placard.status == "gone":
            return Text("  ·", "dim")
        lit = placard.status == "lit"
        initials = (
            f" {placard.initials} ",
            "bold black on yellow" if lit else f"bold white on {self.colour}",
        )
        return Text.assemble(initials, " ◀ " if lit else " ", self.names(placard.seat))

    def _standings(self, standings: e.Standings) -> RenderableType:
        table = Table(box=box.SIMPLE, show_header=False)
        table.add_column()
        table.add_column(style="dim")
        table.add_column(justify="right", style=GOLD)
        for podium, statement in zip_longest(standings.podiums, standings.statements, fillvalue=()):
            assert isinstance(podium, e.Podium)
            table.add_row(
                Text(self.names(podium.seat)), Text(podium.note or podium.caption), dollars(podium.amount)
            )
            for reason, amount in statement:
                table.add_row("", Text(reason), Text(dollars(amount), "not bold dim"))
        best = Text.assemble(("Best moment: ", "dim"), with_names(standings.best_moment, self.names))
        return Group(Align.center(table), Align.center(best))

    def _banner(self, banner: Banner, cue: Cue | None) -> Text:
        who = self.names(banner.seat) if banner.seat else ""
        amount = "" if banner.amount is None else dollars(banner.amount)
        words = " · ".join(filter(None, [banner.headline.upper(), who, amount]))
        return Text(f"  {words}  ", "bold white on red" if cue is Cue.STRIKE else "bold black on yellow")


def _wrapped(cells: Sequence[RenderableType], across: int) -> Table:
    rows = -(-len(cells) // across) or 1
    across, grid = -(-len(cells) // rows) or 1, Table.grid()
    for start in range(0, len(cells), across):
        grid.add_row(*cells[start : start + across])
    return grid


def _progress(progress: tuple[int, int] | None, width: int = 20) -> Text:
    if progress is None:
        return Text()
    done = min(width, width * progress[0] // progress[1])
    return Text.assemble(("█" * done, "green"), ("░" * (width - done), "dim"))


def _rung(rung: e.Rung) -> Text:
    if rung.status == "here":
        return Text(f"[{dollars(rung.amount)}]", "bold black on yellow")
    return Text(dollars(rung.amount), "dim" if rung.status == "passed" else "")
