"""The 1978 and 1987 board: three columns, their prizes, the hot one and the mini-game (HR-23 to HR-29)."""

from collections.abc import Sequence

from bigboard.kit import (
    Column,
    Columns,
    Element,
    Prize,
    PrizeFace,
    Seat,
    dollars,
    fetch_prize,
    nine_numbers,
    value_of,
)
from bigboard.shows.high_rollers.lines import boards as lines
from bigboard.shows.high_rollers.prize_board import PrizeBoard
from bigboard.shows.high_rollers.settings import Table

THREE = range(3)


class ColumnBoard(PrizeBoard):
    layout = "columns"

    def __init__(self, table: Table, waiting: Sequence[Sequence[Prize]], game_number: int) -> None:
        """Place the numbers, and add to the prizes left `waiting` from the last game."""
        super().__init__()
        rules, modern = table.rules, table.edition == "1987"
        self.hot: int | None
        self.columns, self.hot = _place_hot(table) if modern else (_place(table), None)
        has_mini_game = modern and rules.mini_game_every and game_number % rules.mini_game_every == 0
        self.mini_game = table.draw("mini-game-column", THREE) if has_mini_game else None
        self.prizes = [list(stack) if rules.prizes_carry_over else [] for stack in waiting]
        for column, stack in enumerate(self.prizes):
            if column != self.mini_game and len(stack) < rules.column_limit:
                on_show = tuple(one.name for other in self.prizes for one in other)
                stack.append(
                    fetch_prize(table, rules.column_prizes, besides=on_show, rare_car=rules.column_car)
                )
        self.holders: dict[int, Seat] = {}

    def welcome(self, table: Table) -> None:
        stacks = [stack for column, stack in enumerate(self.prizes) if column != self.mini_game]
        newest = max((stack[-1] for stack in stacks), key=lambda one: (one.kind == "car", one.value))
        total = sum(value_of(*stack) for stack in stacks)
        moment = lines.COLUMNS_WITH_A_CAR if newest.kind == "car" else lines.COLUMNS
        table.announce(moment, total=total, name=newest.name, patter=newest.line)
        if self.hot is not None:
            table.announce(lines.HOT_COLUMN, total=sum(self.columns[self.hot]))
        if self.mini_game is not None:
            table.announce(lines.MINI_GAME_COLUMN)

    def gain(self, removal: nine_numbers.Removal) -> str:
        cleared = self._newly_cleared(self.numbers.left - set(removal))
        total = sum(value_of(*self.prizes[column]) for column in cleared if column != self.mini_game)
        claims = [dollars(total)] * bool(total) + ["mini-game"] * (self.mini_game in cleared)
        return f"Claims {' + '.join(claims)}" if claims else ""

    def credit(self, table: Table, seat: Seat, removal: nine_numbers.Removal) -> None:
        self.numbers.announce_removal(table, seat, removal)
        for column in self._newly_cleared(self.numbers.left):
            self.holders[column] = seat
            if column == self.mini_game:
                table.announce(lines.MINI_GAME_CREDITED, who=seat)
            else:
                self.credits[seat] += self.prizes[column]
                has_a_car = any(one.kind == "car" for one in self.prizes[column])
                moment = lines.CAR_CREDITED if has_a_car else lines.COLUMN_CREDITED
                table.announce(moment, who=seat, total=value_of(*self.prizes[column]))

    def earns_mini_game(self, winner: Seat) -> bool:
        return self.mini_game is not None and self.holders.get(self.mini_game) == winner

    def left_waiting(self, winner: Seat) -> list[list[Prize]]:
        """The prizes that nobody won."""
        won = {column for column, seat in self.holders.items() if seat == winner} - {self.mini_game}
        return [[] if column in won else stack for column, stack in enumerate(self.prizes)]

    def element(self) -> Element:
        return Columns(tuple(map(self._column, THREE)))

    def _newly_cleared(self, left: frozenset[int]) -> list[int]:
        return [one for one in THREE if one not in self.holders and left.isdisjoint(self.columns[one])]

    def _column(self, column: int) -> Column:
        on_offer = tuple(one.face for one in self.prizes[column])
        if column == self.mini_game:
            on_offer = (PrizeFace("Mini-game", 0, "game"),)
        boxes = tuple(map(self.numbers.box, self.columns[column]))
        return Column(boxes, on_offer, column == self.hot, self.holders.get(column))


def _place(table: Table) -> list[list[int]]:
    order = table.shuffle("placing", sorted(nine_numbers.NINE)).open_all()
    return [order[3 * column : 3 * column + 3] for column in THREE]


def _place_hot(table: Table) -> tuple[list[list[int]], int]:
    while True:
        columns = _place(table)
        if low := [column for column in THREE if sum(columns[column]) <= table.rules.hot_total]:
            return columns, table.draw("hot-column", low)
