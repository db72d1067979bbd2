"""What is there to be read: the stakes, lamps, the ladder, questions, title cards and banners."""

from string import ascii_uppercase

from bigboard.engine import elements as e
from bigboard.engine.events import Banner, Cue
from bigboard.post.picture.item_art import Lookup, attached_picture, dice, face, mark
from bigboard.post.picture.svg_layout import (
    NOTHING,
    WIDTH,
    Figure,
    columns_for,
    flow,
    framed,
    grid,
    over,
    plate,
    row,
    share,
    stack,
    tallest,
)
from bigboard.post.picture.svg_text import DISPLAY, PROSE, money, paragraph, text

_INSIDE = WIDTH - 70


def progress(made: tuple[int, int] | None, width: float) -> Figure:
    if made is None:
        return NOTHING
    done, whole = made
    length = max(20, width * min(1, done / max(1, whole)))
    filled = plate(length, 20, "good", radius=9) if done else NOTHING
    bar = plate(width, 20, "ground", "line", 9).pinned(filled, length / 2, 10)
    return row(bar, text(f"{done}/{whole}", 22), gap=8).within(width)


def money_line(line: e.MoneyLine) -> Figure:
    return _plaque(line.label, progress(line.progress, 260), line.amount, line.note)


def faces_in_a_row(shown: e.Row, lookup: Lookup) -> Figure:
    places = (face(one, lookup).within(160, 98) or plate(70, 98, "ground", "line", 8) for one in shown.faces)
    return _plaque(shown.label, flow(places, 560, gap=6), shown.amount, shown.note)


def _plaque(label: str, middle: Figure, amount: int | None, note: str) -> Figure:
    words = stack(paragraph(label.upper(), 25, 380), paragraph(note, 23, 380, "muted"), gap=2)
    return framed(row(words, middle, money(amount, 56, "lettering"), gap=26), "deep", "trim")


def lamps(panel: e.Lamps) -> Figure:
    bulbs = flow((_lamp(label, lit) for label, lit in panel.lamps), WIDTH - 150, gap=5)
    label = text(panel.label.upper(), 22, "muted")
    if not panel.note:
        return framed(row(label, bulbs, gap=16), "deep", pad=(18, 8))
    return framed(stack(row(label, text(panel.note, 23), gap=22), bulbs, gap=8), "deep", "line")


def _lamp(label: str, lit: bool) -> Figure:
    words = text(label, 24, "on-gold" if lit else "muted")
    bulb = plate(max(46, words.width + 24), 44, "gold" if lit else "ground", radius=9)
    return over(bulb, words if lit else words.faded())


def ladder(steps: e.Ladder) -> Figure:
    across = columns_for(len(steps.rungs), 8)
    return grid([_rung(rung, share(across, 150)) for rung in steps.rungs], across)


def _rung(rung: e.Rung, width: float) -> Figure:
    if rung.status == "here":
        return over(plate(width, 66, "gold", "ink"), money(rung.amount, 30, "on-gold"), 8)
    if rung.status == "passed":
        return over(plate(width, 52, "ground", "line"), money(rung.amount, 25, "muted").faded(), 8)
    return over(plate(width, 52, "panel", "trim"), money(rung.amount, 25, "ink"), 8)


def throw(thrown: e.Throw) -> Figure:
    if not thrown.pips:
        return NOTHING
    total = text(str(sum(thrown.pips)), 60, "lettering", DISPLAY) if len(thrown.pips) > 1 else NOTHING
    return row(dice(thrown.pips).scaled(0.9), total, mark(thrown.verdict, 42))


def question(card: e.QuestionCard, lookup: Lookup) -> Figure:
    given = paragraph(card.given and f"Given: {card.given}", 26, _INSIDE - 50, "muted", PROSE)
    inside = stack(
        paragraph(card.category.upper(), 25, _INSIDE, "gold"),
        paragraph(card.text, 34 if len(card.text) < 200 else 26, _INSIDE, "ink", PROSE),
        attached_picture(lookup.media.get(card.picture or "")),
        _choices(card.choices),
        row(given, mark(card.verdict, 34)),
        paragraph(card.answer and f"Answer: {card.answer}", 28, _INSIDE, "good", PROSE),
        paragraph(card.explanation or "", 24, _INSIDE, "muted", PROSE),
    )
    return over(plate(WIDTH, inside.height + 44, "deep", "trim"), inside)


def _choices(choices: tuple[str, ...]) -> Figure:
    width = _INSIDE / 2 - 6
    lines = [
        _listed(letter, one, 26, width - 28) for letter, one in zip(ascii_uppercase, choices, strict=False)
    ]
    back = plate(width, tallest(lines) + 22, "panel", "line")
    return grid([back.pinned(line, 14 + line.width / 2, back.height / 2) for line in lines], 2)


def _listed(sign: str, words: str, size: float, width: float) -> Figure:
    disc = over(plate(44, 44, "gold", radius=22), text(sign, 25, "on-gold", DISPLAY))
    return row(disc, paragraph(words, size, width - 60, "ink", PROSE, align=0), gap=16)


def title_card(card: e.TitleCard) -> Figure:
    steps = (_listed(str(number), line, 29, 780) for number, line in enumerate(card.lines, start=1))
    heading = text(card.title.upper(), 96, "lettering", DISPLAY).within(WIDTH)
    return stack(heading, framed(stack(*steps, gap=20, align=0), "deep", "trim", pad=(36, 30)), gap=20)


def banner(shown: Banner, cue: Cue | None, lookup: Lookup) -> Figure:
    fill, ink = ("bad", "ink") if cue is Cue.STRIKE else ("gold", "on-gold")
    who = text(lookup.name_of(shown.seat), 40, ink) if shown.seat else NOTHING
    words = row(text(shown.headline.upper(), 54, ink, DISPLAY), who, money(shown.amount, 54, ink), gap=32)
    return over(plate(WIDTH, 96, fill, "trim"), words, 16)
