"""The contestants: at their podiums, and in the closing standings."""

from itertools import zip_longest

from bigboard.engine import elements as e
from bigboard.engine.seats import with_names
from bigboard.post.picture.item_art import CROSS, Lookup, face
from bigboard.post.picture.svg_layout import (
    NOTHING,
    WIDTH,
    Figure,
    apart,
    columns_for,
    flow,
    framed,
    grid,
    over,
    plate,
    row,
    shape,
    share,
    stack,
    tallest,
)
from bigboard.post.picture.svg_text import DISPLAY, PROSE, money, paragraph, tag, text

_STATUSES = {  # a fill, an edge and a word
    "in": ("panel", "trim", ""),
    "turn": ("raised", "gold", "To play"),
    "out": ("ground", "line", "Out"),
    "winner": ("raised", "good", "Winner"),
}
_ITEMISED = 6
"""The standings say what so many of the leaders won their money for."""


def podiums(shown: e.Podiums, lookup: Lookup) -> Figure:
    across = columns_for(len(shown.podiums), 4)
    width = share(across, 380)
    fronts = [_front(podium, width - 28, lookup) for podium in shown.podiums]
    desks = [_desk(*pair, width, tallest(fronts) + 40) for pair in zip(shown.podiums, fronts, strict=True)]
    return grid(desks, across, leading=24)


def _desk(podium: e.Podium, front: Figure, width: float, height: float) -> Figure:
    fill, edge, word = _STATUSES[podium.status]
    colours = (edge, "ground") if podium.status in ("turn", "winner") else ("muted", "ground")
    return (
        plate(width, height, fill, edge)
        .pinned(front.faded() if podium.status == "out" else front, width / 2, 22 + front.height / 2)
        .pinned(tag((podium.flag or word).upper(), *colours, width), width / 2, 1)
    )


def _front(podium: e.Podium, width: float, lookup: Lookup) -> Figure:
    name = lookup.name_of(podium.seat) if podium.seat else "The House"
    strikes = (
        shape(CROSS, 28, "#ff5a6e" if n < podium.strikes else "line") for n in range(podium.strike_limit)
    )
    lines = (
        text(name, 32),
        text(podium.caption, 21, "muted"),
        money(podium.amount, 44) if podium.seat else NOTHING,
        _hand(podium, width, lookup),
        row(*strikes, gap=6),
        flow(map(_tally, podium.tallies), width),
        paragraph(podium.note, 22, width, "muted"),
    )
    return stack(*(line.within(width) for line in lines), gap=5)


def _hand(podium: e.Podium, width: float, lookup: Lookup) -> Figure:
    if not podium.hand:
        return NOTHING
    score = "" if podium.score is None else str(podium.score)
    total = over(plate(56, 56, "ground", "trim", 28), text(score, 30, "ink", DISPLAY)) if score else NOTHING
    return flow([*(face(one, lookup).within(90, 80) for one in podium.hand), total], width, gap=5)


def _tally(tally: e.Tally) -> Figure:
    lamps = (plate(22, 22, "gold" if n < tally.count else "ground", "gold", 11) for n in range(tally.of))
    return row(text(tally.label, 21, "muted"), row(*lamps, gap=4) or text(str(tally.count), 24), gap=8)


def standings(shown: e.Standings, lookup: Lookup) -> Figure:
    leaders, others = shown.podiums[:_ITEMISED], shown.podiums[_ITEMISED:]
    places = (
        _place(podium, statement or (), podium.status == "winner", lookup)
        for podium, statement in zip_longest(leaders, shown.statements[: len(leaders)])
    )
    best = with_names(shown.best_moment, lookup.name_of)
    moment = stack(text("BEST MOMENT", 22, "gold"), paragraph(best, 27, WIDTH - 60, "ink", PROSE), gap=4)
    return stack(
        *places,
        grid([_also_ran(podium, lookup) for podium in others], 3),
        framed(moment, "ground", "line") if best else NOTHING,
    )


def _place(podium: e.Podium, statement: tuple[tuple[str, int], ...], leads: bool, lookup: Lookup) -> Figure:
    width, size = WIDTH - 56, 56 if leads else 36
    who = row(
        text(lookup.name_of(podium.seat), size), text(podium.flag or podium.caption, 24, "muted"), gap=18
    )
    total = money(podium.amount, size * 1.1, "lettering" if leads else "gold").within(300)
    items = (
        apart(text(reason, 22, "muted").within(width - 200), money(amount, 22, "muted"), width)
        for reason, amount in statement
    )
    lines = stack(apart(who.within(width - 320), total, width), *items, gap=3)
    return framed(lines, *(("panel", "trim") if leads else ("deep", "line")), pad=(28, 14))


def _also_ran(podium: e.Podium, lookup: Lookup) -> Figure:
    width = share(3, WIDTH) - 28
    name = text(lookup.name_of(podium.seat), 23).within(width - 110)
    return over(
        plate(width + 28, 46, "deep", "line"), apart(name, money(podium.amount, 23).within(100), width)
    )
