"""Crazy Eights (IM-12 to IM-17)."""

from collections.abc import Sequence

from bigboard.kit import Card, Game, Outcome, Row, Script, Seat, SuitLine, hide_the_eights
from bigboard.shows.instant_millionaire import control
from bigboard.shows.instant_millionaire.control import STRIKE, SUCCESS, WIN, Contest, Find
from bigboard.shows.instant_millionaire.settings import Settings, Table

_NTH = ("fourth", "third", "second", "first")
"""By how many 8s are left."""


class CrazyEights(Contest[Card]):
    peril, feat = "a lower card", "finding the fourth 8"

    def __init__(self, rules: Settings, trio: Sequence[Seat]) -> None:
        super().__init__(rules, trio, rules.crazy_eights_boxes)
        self.line = SuitLine()

    def money_line(self) -> int:
        spade, heart, club, diamond = self.line.cards.values()
        return self.rules.prize_for(1000 * spade.rank + 100 * heart.rank + 10 * club.rank + diamond.rank)

    def judge(self, item: Card) -> Find:
        if item.rank == 8 and self.line.eights_left == 1:
            return WIN
        return SUCCESS if self.line.is_beaten_by(item) else STRIKE

    def take(self, item: Card) -> str:
        said = self.line.cover(item)
        return f"{said}. That's the {_NTH[self.line.eights_left]} 8" if item.rank == 8 else said

    def unseen(self) -> dict[Card, float]:
        return self.line.unseen(self.board)

    def stakes(self) -> Row:
        left = self.line.eights_left
        note = {0: "All four 8s!", 1: "The next 8 wins!"}.get(left, f"{left} eights to find")
        return Row("Money Line", self.line.faces, self.money_line(), note)


def play(table: Table, trio: Sequence[Seat]) -> Script[Outcome]:
    game = CrazyEights(table.rules, trio)
    table.introduce(GAME, trio, game, layout=GAME.id)
    boxes = hide_the_eights(table, game.board.size)
    return (yield from control.play_for_the_money_line(table, game, boxes, game.money_line, GAME.title))


GAME: Game[Settings] = Game(
    id="crazy-eights",
    title="Crazy Eights",
    how_to_play=lambda rules: (
        "Open a box. Its card covers the same suit on the Money Line, and must beat it.",
        f"Higher: go again or pass. Lower is a strike. {control.strike_rule(rules)}",
        "Find the fourth 8, or be the last one in, to win the Money Line.",
    ),
    seating=control.three_seats,
    on_its_own=lambda table: play(table, control.drawn_order(table)),
)
