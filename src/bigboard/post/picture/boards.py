"""What contestants choose from: boxes, columns and lots."""

from bigboard.engine import elements as e
from bigboard.engine.descriptions import number_of
from bigboard.post.picture.info_panels import progress
from bigboard.post.picture.item_art import PIECE_SIDE, Lookup, car, card_back, face, mark, prize, worth
from bigboard.post.picture.svg_layout import (
    NOTHING,
    Figure,
    columns_for,
    framed,
    grid,
    over,
    plate,
    row,
    share,
    stack,
    tallest,
)
from bigboard.post.picture.svg_text import DISPLAY, money, paragraph, tag, text

_LIDS = {"number": ("lit", "on-gold"), "cylinder": ("lettering", "ground"), "letter": ("raised", "lettering")}
_TALLNESS = {"card": 1.4, "letter": 1.15, "number": 1.15}


def boxes(board: e.Boxes, lookup: Lookup) -> Figure:
    if board.look == "picture":
        ninths = [_ninth(box, lookup) for box in board.boxes]
        return framed(grid(ninths, 3, gap=0, leading=0), "ground", "trim", pad=(8, 8))
    count = len(board.boxes)
    across = columns_for(count, 7 if 9 < count <= 28 else 9)
    width = share(across, 140)
    cells = [_box(box, board.look, width, box.number == board.focus, lookup) for box in board.boxes]
    # Only some have a name beneath, and all must stand level.
    return grid([Figure(width, tallest(cells), cell.svg) for cell in cells], across)


def _ninth(box: e.Box, lookup: Lookup) -> Figure:
    cover = plate(PIECE_SIDE, PIECE_SIDE, "ground" if box.dark else "raised", "trim", 4)
    return over(cover, face(box.face, lookup) or text(box.label, 90, "lettering", DISPLAY), 0)


def _box(box: e.Box, look: str, width: float, in_focus: bool, lookup: Lookup) -> Figure:
    height = width * _TALLNESS.get(look, 0.88)
    if box.face:
        drawn = over(plate(width, height, "ground", box.verdict or "line"), face(box.face, lookup), 10)
        drawn = drawn.pinned(_corner(box.label), 12, 12)
    elif box.dark:
        drawn = over(plate(width, height, "ground", "line"), text(box.label, width * 0.45, "line", DISPLAY))
    else:
        fill, ink = _LIDS.get(look, ("raised", "ink"))
        lid = card_back().scaled(width / 100) if look == "card" else plate(width, height, fill, "trim")
        drawn = over(lid, text(box.label, height * 0.56, ink, DISPLAY))
    if in_focus:
        ring = plate(width + 8, height + 8, "none", "ink", 16)
        drawn = drawn.pinned(ring, width / 2, height / 2)
    drawn = drawn.pinned(mark(box.verdict, 32), width - 12, 12)
    return stack(drawn, tag(lookup.name_of(box.holder), width=width) if box.holder else NOTHING, gap=4)


def _corner(label: str) -> Figure:
    return over(plate(34, 34, "panel", "ground", 17), text(label, 20), 4)


def columns(board: e.Columns, lookup: Lookup) -> Figure:
    across = columns_for(len(board.columns), 3)
    width = share(across, 310)
    insides = [_column(column, width - 28, lookup) for column in board.columns]
    height = tallest(insides) + 44
    cells = [
        plate(width, height, "deep", "bad" if column.hot else "trim")
        .pinned(inside, width / 2, 24 + inside.height / 2)
        .pinned(tag("HOT COLUMN", "bad", "ink") if column.hot else NOTHING, width / 2, 2)
        for column, inside in zip(board.columns, insides, strict=True)
    ]
    return grid(cells, across)


def _column(column: e.Column, width: float, lookup: Lookup) -> Figure:
    numbers = row(*(_box(box, "number", 84, False, lookup) for box in column.boxes), gap=8)
    prizes = (row(text(one.name, 23), worth(one, 23), gap=8).within(width) for one in column.prizes)
    holder = tag(lookup.name_of(column.holder), width=width) if column.holder else NOTHING
    return stack(numbers.within(width), stack(*prizes, gap=6), holder)


def lots(board: e.Lots, lookup: Lookup) -> Figure:
    across = columns_for(len(board.lots), 5)
    width = share(across, 340)
    insides = [_lot(lot, width - 24, lookup) for lot in board.lots]
    height = tallest(insides) + 40
    return grid(
        [_stand(*pair, width, height) for pair in zip(board.lots, insides, strict=True)], across, leading=18
    )


def _lot(lot: e.Lot, width: float, lookup: Lookup) -> Figure:
    is_a_car = lot.prize and lot.prize.icon == "car"
    return stack(
        paragraph(lot.title, 26, width),
        face(lot.face, lookup).within(width, 84) or (car() if is_a_car else NOTHING),
        prize(lot.prize, width) if lot.prize else NOTHING,
        money(lot.amount, 30).within(width),
        paragraph(lot.note, 24, width, "gold"),
        progress(lot.progress, width - 20),
        gap=6,
    )


def _stand(lot: e.Lot, inside: Figure, width: float, height: float) -> Figure:
    fill, edge = {
        "open": ("panel", "trim"),
        "lit": ("raised", "ink"),
        "gone": ("ground", "line"),
        "won": ("raised", "good"),
    }[lot.status]
    stand = over(plate(width, height, fill, edge), inside.faded() if lot.status == "gone" else inside)
    won = tag("WON", "good", "ground") if lot.status == "won" else NOTHING
    return stand.pinned(_corner(lot.id) if number_of(lot) else NOTHING, 12, 10).pinned(
        won, width / 2, height - 2
    )
