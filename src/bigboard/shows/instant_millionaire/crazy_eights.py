"""Crazy Eights (IM-12 to IM-17)."""

from collections.abc import Sequence
from functools import cache

from bigboard.engine.elements import Row
from bigboard.engine.prompts import Script
from bigboard.engine.seats import Seat
from bigboard.engine.show import Game
from bigboard.engine.table import Outcome
from bigboard.props.cards import ACE, Card, cards_of
from bigboard.shows.instant_millionaire import control
from bigboard.shows.instant_millionaire.control import STRIKE, SUCCESS, WIN, Contest, Find
from bigboard.shows.instant_millionaire.settings import Settings, Stage

FOURS = {four.suit: four for four in cards_of([4])}
EIGHTS = cards_of([8])
OTHERS = cards_of([ACE, 2, 3, 5, 6, 7])


class CrazyEights(Contest[Card]):
    def __init__(self, rules: Settings, trio: Sequence[Seat]) -> None:
        super().__init__(rules, trio, rules.crazy_eights_boxes)
        self.line = dict(FOURS)
        self.eights_left = len(EIGHTS)

    def money_line(self) -> int:
        spade, heart, club, diamond = self.line.values()
        return self.rules.prize_for(1000 * spade.rank + 100 * heart.rank + 10 * club.rank + diamond.rank)

    def judge(self, item: Card) -> Find:
        if item.rank == 8 and self.eights_left == 1:
            return WIN
        return SUCCESS if item.rank > self.line[item.suit].rank else STRIKE

    def take(self, item: Card) -> str:
        if (showing := self.line[item.suit]).rank != 8:
            self.line[item.suit] = item
            self.eights_left -= item.rank == 8
        return _commentary(item, showing.rank)

    def unseen(self) -> dict[Card, float]:
        seen, closed = set(self.board.found.values()), len(self.board.free)
        others = [card for card in OTHERS if card not in seen]
        # Every unseen 8 is in a box, but only some of the other cards were dealt.
        chances = {card: (closed - self.eights_left) / closed / len(others) for card in others}
        return chances | {card: 1 / closed for card in EIGHTS if card not in seen}

    def stakes(self) -> Row:
        note = "The next 8 wins!" if self.eights_left == 1 else f"{self.eights_left} eights to find"
        faces = tuple(card.face for card in self.line.values())
        return Row("Money Line", faces, self.money_line(), note if self.eights_left else "All four 8s!")


@cache
def _commentary(card: Card, showing: int) -> str:
    if showing == 8:
        return f"The {card.spoken}, and nothing beats an 8"
    verb = "beats" if card.rank > showing else "can't beat"
    return f"The {card.spoken} {verb} the {'ace' if showing == ACE else showing}"


def play(table: Stage, trio: Sequence[Seat]) -> Script[Outcome]:
    game = CrazyEights(table.rules, trio)
    table.introduce(GAME, trio, game, layout=GAME.id)
    dealt = table.shuffle("cards", OTHERS).top(game.board.size - len(EIGHTS))
    boxes = table.shuffle("boxes", EIGHTS, dealt)
    return (yield from control.play_for_the_money_line(table, game, boxes, game.money_line, GAME.title))


GAME: Game[Settings] = Game(
    id="crazy-eights",
    title="Crazy Eights",
    how_to_play=lambda rules: (
        "Open a box. Its card must beat the same suit on the Money Line.",
        f"Higher: go again or pass. Lower is a strike. {control.strike_rule(rules)}",
        "Find the fourth 8, or be the last one in, to win the Money Line.",
    ),
    seating=control.three_seats,
    on_its_own=lambda table: play(table, control.drawn_order(table)),
)
