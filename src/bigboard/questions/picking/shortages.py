"""Whether the chosen packs are enough for an episode, and what happens where they are not."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from bigboard.questions.packs.entry_types import TYPED
from bigboard.questions.packs.pack_format import GROCERY, PRIZE, Pack
from bigboard.questions.picking.fit_to_show import BOARD_QUESTION, TOSS_UP, stock_of

_LABELS = {GROCERY: "Groceries", "in-other-words": "In other words"}


@dataclass(frozen=True)
class StockLevel:
    kind: str
    label: str
    have: int
    need: int
    """About the most that one episode takes."""
    verdict: Literal["enough", "repeats", "topped-up", "built-in"]
    note: str


def stock_levels(
    appetite: Mapping[str, int], packs: Sequence[Pack], *, typed: bool = False
) -> list[StockLevel]:
    return [_stock_level(name, need, packs, typed) for name, need in appetite.items()]


def _stock_level(name: str, need: int, packs: Sequence[Pack], typed: bool) -> StockLevel:
    stock = stock_of(name, packs, typed=typed)
    label, have = _LABELS.get(name, f"{name.replace('-', ' ').capitalize()}s"), len(stock)
    if not stock:
        return StockLevel(name, label, 0, need, "built-in", "Built-in ones fill in.")
    notes = []
    if name == PRIZE:
        notes.append("Built-in ones fill in for a sort that runs short, and values are fitted to each game.")
    if name == BOARD_QUESTION and have < need:
        notes.append("Built-in categories take any squares that are left over.")
    asked_with_choices = name == TOSS_UP or (name == BOARD_QUESTION and not typed)
    if asked_with_choices and (lent := sum(one.kind == TYPED and not one.wrong for one in stock)):
        notes.append(f"Typed ones ({lent:,}) borrow wrong choices from their pack's other answers.")
    if have >= need:
        return StockLevel(name, label, have, need, "enough", " ".join(["Enough for an episode.", *notes]))
    if name == GROCERY:
        return StockLevel(name, label, have, need, "topped-up", "Built-in ones make up the number.")
    return StockLevel(name, label, have, need, "repeats", " ".join(["Some may come up again.", *notes]))
