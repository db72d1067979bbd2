"""Draws a scene. Everything goes through `Text`, so a name is never read as markup."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import TYPE_CHECKING

from rich import box
from rich.align import Align
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.rule import Rule
from rich.table import Column, Table
from rich.text import Text

from bigboard.engine import descriptions
from bigboard.engine import elements as e
from bigboard.engine.descriptions import Fact, Item, number_of
from bigboard.engine.events import Banner, Cue
from bigboard.engine.ledger import dollars
from bigboard.engine.scene import Scene
from bigboard.engine.seats import Seat, with_names
from bigboard.terminal.item_art import GOLD, face, pixels

if TYPE_CHECKING:
    from PIL.Image import Image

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

    def element(self, one: e.Element) -> RenderableType:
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
            case e.Lots() if one.look != "marquee":
                return _wrapped([self._lot(lot) for lot in one.lots], across=4)
            case e.Throw():
                colour, mark = _VERDICTS[one.verdict]
                return Text.assemble(face(e.DiceFace(one.pips)), (f" {mark}", colour)) if one.pips else Text()
            case e.QuestionCard():
                return self._question(one, 1.0)
            case e.Podiums():
                return _wrapped([self._podium(podium) for podium in one.podiums], across=3)
            case e.Standings():
                return self._standings(one)
        return self._described(list(descriptions.describe(one)))

    def _described(self, facts: Sequence[Fact]) -> RenderableType:
        """Any element that has no drawing of its own. One fact is a plaque, and several are a table."""
        rows = [(self._label(fact), self._details(fact)) for fact in facts]
        if len(rows) == 1:
            return Panel(rows[0][1], title=rows[0][0], expand=False, border_style=self.colour)
        table = Table.grid(Column(overflow="fold"), Column(overflow="fold"), padding=(0, 2))
        for row in rows:
            table.add_row(*row)
        return Panel(table, expand=False, border_style=self.colour) if rows else Text()

    def _label(self, fact: Fact) -> Text:
        colour, mark = _VERDICTS[fact.verdict]
        return Text(with_names(fact.label, self.names) + mark, colour or "bold")

    def _details(self, fact: Fact) -> RenderableType:
        items = [self._item(item) for item in fact.items]
        listed = Text(" · ").join(items)
        parts = [
            Text("  ").join(map(face, fact.faces)),
            _progress(fact.progress),
            Text("" if fact.amount is None else dollars(fact.amount), GOLD),
            Text(with_names(fact.text, self.names)),
        ]
        rest = Text("   ").join(filter(None, parts))
        # A long list goes in columns, so that no item is broken across two lines.
        return Group(*filter(None, [Columns(items, padding=(0, 2)) if len(listed) > 76 else listed, rest]))

    def _item(self, item: Item) -> Text:
        words = with_names(item.text, self.names)
        return Text(f"[{words}]", GOLD) if item.lit else Text(words, "dim" if item.dim else "")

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
        return Panel(body, title=Text(number_of(lot)), subtitle=status or None, border_style=style, width=19)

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
