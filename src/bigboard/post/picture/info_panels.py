"""What is there to be read: descriptions, the dice, questions and banners."""

from collections.abc import Sequence
from string import ascii_uppercase

from bigboard.engine import elements as e
from bigboard.engine.descriptions import Fact, Item
from bigboard.engine.events import Banner, Cue
from bigboard.engine.seats import with_names
from bigboard.post.picture.item_art import Lookup, attached_picture, dice, face, mark
from bigboard.post.picture.svg_layout import (
    NOTHING,
    WIDTH,
    Figure,
    flow,
    framed,
    grid,
    over,
    plate,
    row,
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


def described(facts: Sequence[Fact], lookup: Lookup) -> Figure:
    """Any element that has no drawing of its own. One fact is a plaque, and several are a table."""
    labels = [
        paragraph(with_names(one.label, lookup.name_of).upper(), 25, 380, one.verdict or "ink")
        for one in facts
    ]
    if len(facts) == 1:
        note = paragraph(with_names(facts[0].text, lookup.name_of), 23, 380, "muted")
        parts = [stack(labels[0], note, gap=2), *_details(facts[0], 56, _INSIDE, lookup)]
        return framed(flow(parts, _INSIDE, gap=18), "deep", "trim")
    left, lines = max((label.width for label in labels), default=0), []
    room = _INSIDE - left - 26
    for label, fact in zip(labels, facts, strict=True):
        words = paragraph(with_names(fact.text, lookup.name_of), 26, room, "ink", PROSE, align=0)
        parts = [*_details(fact, 36, room, lookup), words]
        lines.append(row(label, flow(parts, room, gap=18), gap=left + 26 - label.width))
    return framed(stack(*lines, gap=16, align=0), "deep", "trim", pad=(30, 20))


def _details(fact: Fact, size: float, width: float, lookup: Lookup) -> list[Figure]:
    faces = (face(one, lookup).within(160, 98) or plate(70, 98, "ground", "line", 8) for one in fact.faces)
    return [
        flow(faces, width, gap=6),
        flow((_item(one, lookup) for one in fact.items), width, gap=5),
        progress(fact.progress, 260),
        money(fact.amount, size, "lettering"),
        mark(fact.verdict, 34),
    ]


def _item(item: Item, lookup: Lookup) -> Figure:
    fill, ink = ("gold", "on-gold") if item.lit else ("ground", "muted") if item.dim else ("raised", "ink")
    words = text(with_names(item.text, lookup.name_of), 24, ink)
    return over(plate(max(46, words.width + 24), 44, fill, radius=9), words.faded() if item.dim else words)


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
    lines = [_choice(letter, one, width - 28) for letter, one in zip(ascii_uppercase, choices, strict=False)]
    back = plate(width, tallest(lines) + 22, "panel", "line")
    return grid([back.pinned(line, 14 + line.width / 2, back.height / 2) for line in lines], 2)


def _choice(letter: str, words: str, width: float) -> Figure:
    disc = over(plate(44, 44, "gold", radius=22), text(letter, 25, "on-gold", DISPLAY))
    return row(disc, paragraph(words, 26, width - 60, "ink", PROSE, align=0), gap=16)


def banner(shown: Banner, cue: Cue | None, lookup: Lookup) -> Figure:
    fill, ink = ("bad", "ink") if cue is Cue.STRIKE else ("gold", "on-gold")
    who = text(lookup.name_of(shown.seat), 40, ink) if shown.seat else NOTHING
    words = row(text(shown.headline.upper(), 54, ink, DISPLAY), who, money(shown.amount, 54, ink), gap=32)
    return over(plate(WIDTH, 96, fill, "trim"), words, 16)
