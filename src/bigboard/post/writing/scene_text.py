"""Draws a scene in words."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from bigboard.engine import elements as e
from bigboard.engine.ledger import dollars, signed
from bigboard.engine.seats import HOST, mention
from bigboard.post.markup.blocks import Bold, Line

_STATUSES = {"turn": "in control", "out": "out", "winner": "the winner"}
_LOTS = {"gone": "not on offer", "won": "won", "lit": "picked"}


def lines_of(one: e.Element) -> Iterator[Line]:  # noqa: C901 (one case for each kind)
    match one:
        case e.Boxes():
            yield from _boxes(one)
        case e.Columns():
            yield from (_column(number, column) for number, column in enumerate(one.columns, start=1))
        case e.Lots(look="marquee"):
            yield _labelled("Jackpots", (f"{lot.title} {dollars(lot.amount or 0)}" for lot in one.lots))
        case e.Lots():
            yield _labelled(one.look.capitalize(), map(_lot, one.lots))
        case e.Row():
            amount = "" if one.amount is None else dollars(one.amount)
            yield _labelled(one.label, (" ".join(map(face, one.faces)), amount, one.note))
        case e.MoneyLine():
            yield _labelled(one.label, (dollars(one.amount), one.note))
        case e.Lamps():
            if lit := ", ".join(label for label, is_lit in one.lamps if is_lit):
                yield _labelled(one.label, (lit, one.note))
        case e.Throw():
            if one.pips:
                yield _labelled("Last roll", [face(e.DiceFace(one.pips))])
        case e.Ladder():
            yield _labelled(
                "The ladder",
                (dollars(rung.amount) + " (here)" * (rung.status == "here") for rung in one.rungs),
            )
        case e.Gallery():
            seated = (placard for placard in one.placards if placard.status != "gone")
            yield _labelled(
                "The gallery", (f"{mention(placard.seat)} ({placard.place})" for placard in seated)
            )
        case e.Podiums():
            yield from map(_podium, one.podiums)
        case e.TitleCard():
            yield from ([line] for line in one.lines)
        case e.Standings():
            yield from _standings(one)
        case e.Crowd():
            yield from (
                _labelled(side.label or "Playing", map(_member, side.members))
                for side in one.sides
                if side.members
            )
        case e.Leaderboard():
            yield from (
                _labelled(f"{at.place}. {mention(at.seat)}", [dollars(at.amount)]) for at in one.places
            )
        case e.QuestionCard():
            yield question(one)
        case _:
            assert_never(one)


def question(card: e.QuestionCard) -> Line:
    choices = (f" ({letter}) {choice}" for letter, choice in zip("ABCDEF", card.choices, strict=False))
    return [Bold(card.text), *choices, *([f" {card.attached}"] if card.attached else [])]


def _member(one: e.Member) -> str:
    return " ".join(filter(None, (mention(one.seat), one.note, signed(one.gain))))


def face(shown: e.Face | None) -> str:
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


def _labelled(label: str, parts: Iterable[str]) -> Line:
    return [Bold(label), ": " + " · ".join(filter(None, parts))]


def _boxes(board: e.Boxes) -> Iterator[Line]:
    def name(box: e.Box) -> str:
        number = box.label if box.label == str(box.number) else f"{box.number} ({box.label})"
        return number + (f" for {mention(box.holder)}" if box.holder else "")

    if left := [name(box) for box in board.boxes if not (box.face or box.dark)]:
        yield _labelled("Still on the board", [", ".join(left)])
    if opened := [f"{name(box)}: {face(box.face)}" for box in board.boxes if box.face]:
        yield _labelled("Opened", opened)


def _column(number: int, column: e.Column) -> Line:
    left = ", ".join(box.label for box in column.boxes if not box.dark)
    holder = f"cleared by {mention(column.holder)}" if column.holder else left
    return _labelled(
        f"Column {number}" + " (hot)" * (column.hot and not any(box.dark for box in column.boxes)),
        (holder, *map(face, column.prizes)),
    )


def _lot(lot: e.Lot) -> str:
    progress = f"{lot.progress[0]} of {lot.progress[1]}" if lot.progress else ""
    amount = "" if lot.amount is None else dollars(lot.amount)
    details = filter(
        None, (amount, lot.note, progress, "" if lot.note or progress else _LOTS.get(lot.status))
    )
    title = " ".join(filter(None, (f"{lot.id}.", lot.title, face(lot.prize) if lot.prize else "")))
    return f"{title} ({about})" if (about := ", ".join(details)) else title


def _podium(podium: e.Podium) -> Line:
    hand = (
        f"{' '.join(map(face, podium.hand))} = {podium.score}"
        if podium.hand
        else "no cards" * (podium.score is not None)
    )
    strikes = f"{podium.strikes} of {podium.strike_limit} strikes" if podium.strike_limit else ""
    tallies = (f"{one.label} {one.count}" + f" of {one.of}" * bool(one.of) for one in podium.tallies)
    status = podium.flag.lower() or _STATUSES.get(podium.status, "")
    name = "The House" if podium.seat == HOST else mention(podium.seat)
    parts = [podium.caption, hand, strikes, *tallies, podium.note, status]
    return _labelled(name, parts) if any(parts) else [Bold(name)]


def _standings(standings: e.Standings) -> Iterator[Line]:
    yield from (_labelled(mention(podium.seat), [dollars(podium.amount)]) for podium in standings.podiums)
    if standings.best_moment:
        yield _labelled("Best moment", [standings.best_moment])
