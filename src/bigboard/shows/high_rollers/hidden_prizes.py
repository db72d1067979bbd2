"""The 1974 board, where each number conceals a prize (HR-16, HR-17)."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from bigboard.kit import (
    Boxes,
    Element,
    Moment,
    Prize,
    PrizeFace,
    Seat,
    fetch_prize,
    fetch_prizes,
    nine_numbers,
)
from bigboard.shows.high_rollers.lines import boards as lines
from bigboard.shows.high_rollers.prize_board import PrizeBoard
from bigboard.shows.high_rollers.settings import Table


class Share(NamedTuple):
    """A whole prize, or half of the split one."""

    prize: Prize
    is_half: bool = False

    def __str__(self) -> str:
        """Its id in the draw, which stored logs hold."""
        return f"½ {self.prize}" if self.is_half else str(self.prize)

    @property
    def face(self) -> PrizeFace:
        label = f"½ {self.prize.name}" if self.is_half else self.prize.name
        return replace(self.prize.face, name=label)


class HiddenPrizes(PrizeBoard):
    layout = "numbers"

    def __init__(self, split: Prize | None, look_behind: Callable[[int], Share]) -> None:
        super().__init__()
        self.split, self._look_behind = split, look_behind
        self.found: dict[int, tuple[Seat, Share]] = {}

    def welcome(self, table: Table) -> None:
        if self.split:
            table.announce(lines.SPLIT_PRIZE, name=self.split.name, value=self.split.value)
        else:
            table.announce(lines.PRIZES_BEHIND)

    def credit(self, table: Table, seat: Seat, removal: nine_numbers.Removal) -> None:
        for number in removal:
            share = self._look_behind(number)
            moment = self._half_found(seat) if share.is_half else lines.PRIZE
            self.found[number] = seat, share
            if not share.is_half or moment is lines.BOTH_HALVES:
                self.credits[seat].append(share.prize)
            table.announce(moment, who=seat, number=number, name=share.prize.name, patter=share.prize.line)

    def element(self) -> Element:
        found = {number: (share.face, seat) for number, (seat, share) in self.found.items()}
        boxes = tuple(
            self.numbers.box(number, *found.get(number, (None, None))) for number in sorted(nine_numbers.NINE)
        )
        return Boxes(boxes, "number", next(reversed(self.found), None))

    def _half_found(self, seat: Seat) -> Moment:
        holders = [holder for holder, share in self.found.values() if share.is_half]
        return lines.BOTH_HALVES if seat in holders else lines.HALF_EACH if holders else lines.HALF


def conceal(table: Table) -> tuple[Prize | None, Callable[[int], Share]]:
    """Hide a prize behind each number. Return the split prize, if any, and a function that opens a number."""
    rules, split, halves = table.rules, None, []
    if table.draw("split", range(rules.split_one_game_in)) == 0:
        split = fetch_prize(table, rules.split_prizes, kinds=("car", "trip", "boat", "item"))
        halves = [Share(split, is_half=True)] * 2
    whole = fetch_prizes(
        table, len(nine_numbers.NINE) - len(halves), rules.number_prizes, besides=(str(split),)
    )
    behind = table.shuffle("numbers", [*halves, *map(Share, whole)])
    return split, lambda number: behind.open(number - 1)
