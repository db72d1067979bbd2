"""Each element in words. Posts tell these, and the terminal and posts' pictures draw them.

A post never changes once it is written, so new wording for an old element needs a new post format.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple, assert_never

from bigboard.engine import elements as e
from bigboard.engine.answer_sheet import LETTERS
from bigboard.engine.ledger import dollars, signed
from bigboard.engine.seats import HOST, mention

_STATUSES = {"turn": "in control", "out": "out", "winner": "the winner"}
_LOTS = {"gone": "not on offer", "won": "won", "lit": "picked"}


class Item(NamedTuple):
    text: str
    lit: bool = False
    dim: bool = False


@dataclass(frozen=True)
class Fact:
    """One line of a description. Its label, text and items may mention seats."""

    label: str
    text: str = ""
    _: KW_ONLY
    faces: Sequence[e.Face | None] = ()
    items: Sequence[Item] = ()
    amount: int | None = None
    progress: tuple[int, int] | None = None
    verdict: e.Verdict | None = None
    told: str | None = None
    """What a post says in place of `words`, since it cannot light things up. If empty, it says nothing."""

    @property
    def words(self) -> str:
        items = (item.text for item in self.items)
        return _joined([_faces(self.faces), *items, _money(self.amount), self.text])


def describe(one: e.Element) -> Iterator[Fact]:  # noqa: C901 (one case for each kind)
    match one:
        case e.Boxes():
            yield from _boxes(one)
        case e.Columns():
            yield from (_column(number, column) for number, column in enumerate(one.columns, start=1))
        case e.Lots(look="marquee"):
            yield Fact(
                "Jackpots", items=[Item(f"{lot.title} {dollars(lot.amount or 0)}") for lot in one.lots]
            )
        case e.Lots():
            yield Fact(one.look.capitalize(), _joined(map(_lot, one.lots)))
        case e.Row():
            yield Fact(one.label, one.note, faces=one.faces, amount=one.amount)
        case e.MoneyLine():
            yield Fact(one.label, one.note, amount=one.amount, progress=one.progress)
        case e.Lamps():
            lamps = [Item(label, is_lit, not is_lit) for label, is_lit in one.lamps]
            lit = ", ".join(lamp.text for lamp in lamps if lamp.lit)
            yield Fact(one.label, one.note, items=lamps, told=lit and _joined([lit, one.note]))
        case e.Throw():
            if one.pips:
                yield Fact("Last roll", faces=[e.DiceFace(one.pips)], verdict=one.verdict)
        case e.Ladder():
            rungs = [Item(dollars(at.amount), at.status == "here", at.status == "passed") for at in one.rungs]
            yield Fact("The ladder", items=rungs, told=_joined(at.text + " (here)" * at.lit for at in rungs))
        case e.Gallery():
            yield Fact("The gallery", items=[_placard(at) for at in one.placards if at.status != "gone"])
        case e.Podiums():
            yield from map(_podium, one.podiums)
        case e.TitleCard():
            yield from (Fact(str(number), line) for number, line in enumerate(one.lines, start=1))
        case e.Standings():
            yield from (Fact(mention(podium.seat), amount=podium.amount) for podium in one.podiums)
            if one.best_moment:
                yield Fact("Best moment", one.best_moment)
        case e.Crowd():
            yield from (_side(side) for side in one.sides if side.members)
        case e.Leaderboard():
            yield from map(_place, one.places)
        case e.QuestionCard():
            choices = (f"({letter}) {choice}" for letter, choice in zip(LETTERS, one.choices, strict=False))
            yield Fact(one.text, _joined([*choices, one.attached], " "))
        case _:
            assert_never(one)


def number_of(lot: e.Lot) -> str:
    """Any other id, such as "prize-0", is not meant for people."""
    return lot.id if lot.id.isdigit() else ""


def _joined(parts: Iterable[str], between: str = " · ") -> str:
    return between.join(filter(None, parts))


def _money(amount: int | None) -> str:
    return "" if amount is None else dollars(amount)


def _faces(faces: Iterable[e.Face | None]) -> str:
    return " ".join(map(_face, faces))


def _face(shown: e.Face | None) -> str:
    match shown:
        case e.CardFace(rank, suit):
            return rank + suit
        case e.DiceFace(pips):
            return " + ".join(map(str, pips)) + f" = {sum(pips)}" * (len(pips) > 1)
        case e.Token(name, sign):
            return "(a hidden card)" if name == "card back" else sign if name == "number" else name
        case e.PrizeFace(name, value, icon):
            return name + f" ({dollars(value)})" * (value > 0 and icon != "cash")
        case e.Piece():
            return "in the picture"
    return "?"


def _boxes(board: e.Boxes) -> Iterator[Fact]:
    def name(box: e.Box) -> str:
        number = box.label if box.label == str(box.number) else f"{box.number} ({box.label})"
        return number + (f" for {mention(box.holder)}" if box.holder else "")

    if left := [name(box) for box in board.boxes if not (box.face or box.dark)]:
        yield Fact("Still on the board", ", ".join(left))
    if opened := [f"{name(box)}: {_face(box.face)}" for box in board.boxes if box.face]:
        yield Fact("Opened", _joined(opened))


def _column(number: int, column: e.Column) -> Fact:
    left = ", ".join(box.label for box in column.boxes if not box.dark)
    holder = f"cleared by {mention(column.holder)}" if column.holder else left
    is_hot = column.hot and not any(box.dark for box in column.boxes)
    return Fact(f"Column {number}" + " (hot)" * is_hot, _joined([holder, *map(_face, column.prizes)]))


def _lot(lot: e.Lot) -> str:
    progress = f"{lot.progress[0]} of {lot.progress[1]}" if lot.progress else ""
    status = "" if lot.note or progress else _LOTS.get(lot.status, "")
    title = _joined([number_of(lot) and f"{lot.id}.", lot.title, _face(lot.prize) if lot.prize else ""], " ")
    about = _joined([_money(lot.amount), lot.note, progress, status], ", ")
    return f"{title} ({about})" if about else title


def _podium(podium: e.Podium) -> Fact:
    hand = (
        f"{_faces(podium.hand)} = {podium.score}" if podium.hand else "no cards" * (podium.score is not None)
    )
    strikes = f"{podium.strikes} of {podium.strike_limit} strikes" if podium.strike_limit else ""
    tallies = (f"{one.label} {one.count}" + f" of {one.of}" * bool(one.of) for one in podium.tallies)
    status = podium.flag.lower() or _STATUSES.get(podium.status, "")
    name = "The House" if podium.seat == HOST else mention(podium.seat)
    return Fact(name, _joined([podium.caption, hand, strikes, *tallies, podium.note, status]))


def _placard(placard: e.Placard) -> Item:
    return Item(f"{mention(placard.seat)} ({placard.place})", lit=placard.status == "lit")


def _side(side: e.Side) -> Fact:
    members = [Item(_joined([mention(one.seat), one.note, signed(one.gain)], " ")) for one in side.members]
    return Fact(side.label or "Playing", items=members, verdict=side.verdict)


def _place(at: e.Place) -> Fact:
    moved = f"{'up' if at.rise > 0 else 'down'} {abs(at.rise)}" if at.rise else ""
    return Fact(f"{at.place}. {mention(at.seat)}", moved, amount=at.amount, told=dollars(at.amount))
