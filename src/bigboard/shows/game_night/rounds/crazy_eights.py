"""Crazy Eights (GN-10 to GN-12)."""

from bigboard.kit import (
    Ask,
    Board,
    Card,
    CardFace,
    Element,
    Row,
    Script,
    SuitLine,
    Wording,
    dollars,
    hide_the_eights,
    listed,
)
from bigboard.shows.game_night import everyone
from bigboard.shows.game_night.lines import any_round
from bigboard.shows.game_night.lines import crazy_eights as lines
from bigboard.shows.game_night.moves import Move
from bigboard.shows.game_night.round import Round, RoundSpec
from bigboard.shows.game_night.settings import Table
from bigboard.shows.game_night.takings import Reason

GOOD_CARD = Reason("Crazy Eights", "a winning card", "winning cards")
STRIKE = Reason("Crazy Eights", "a strike", "strikes")


class CrazyEights(Round):
    def reset_board(self) -> None:
        self.board: Board[Card] = Board(self.rules.eights_boxes)
        self.line = SuitLine()

    @property
    def chance(self) -> float:
        """Of a success in the next box."""
        unseen = self.line.unseen(self.board) if self.board.free else {}
        return sum(chance for card, chance in unseen.items() if self.line.is_beaten_by(card))

    @property
    def strike(self) -> int:
        return self.rules.eights_strike * self.rate

    def prize(self, daring: int) -> int:
        return self.share(self.rules.eights_pot, daring, self.rules.eights_most)

    def offer(self) -> Ask[Move]:
        least, most = dollars(self.prize(len(self.seats))), dollars(self.prize(1))
        risk = f"{self.chance:.0%}: win {least} to {most}. Or lose {dollars(self.strike)}"
        return everyone.offer(
            "In or out?", {Move.IN: Wording("Go in", risk), Move.OUT: Wording("Sit out", "Risk nothing")}
        )

    def elements(self) -> dict[str, Element]:
        left = self.rules.eights_opened - len(self.board.found)
        is_ahead = left and self.board.focus in (None, *self.board.found)
        note = f"{self.chance:.0%} chance · {left} to go" if is_ahead else ""
        return {
            "stakes": Row("Beat its suit", self.line.faces, note=note),
            Board.ELEMENT: self.board.element(),
        }


def play(table: Table, game: CrazyEights) -> Script[None]:
    boxes = hide_the_eights(table, game.board.size)
    for _ in range(table.rules.eights_opened):
        game.gather()
        table.announce(lines.IN_OR_OUT if game.chance else lines.NO_CHANCE, chance=f"{game.chance:.0%}")
        moves = yield from everyone.choose(table, game, "In or out?", dict.fromkeys(game.seats, game.offer()))
        game.board.pick(
            number := (yield from everyone.last_picks(table, game, "Pick a box", game.board.choice()))
        )
        table.announce(any_round.BOX_PICKED, number=number)

        card, daring = game.board.open(number, boxes), moves[Move.IN]
        good = game.line.is_beaten_by(card)
        game.board.mark(number, good=good)
        game.mark(Move.IN.side, good=good)
        amount = game.prize(len(daring)) if good else game.strike
        everyone.pay(table, game, daring, amount if good else -amount, GOOD_CARD if good else STRIKE)
        won = lines.SUCCESS if daring[1:] else lines.LONE_SUCCESS
        moment = lines.NOBODY_IN if not daring else won if good else lines.STRIKE
        table.announce(moment, what=game.line.cover(card), amount=amount, names=listed(daring))


ROUND = RoundSpec(
    id="night-crazy-eights",
    title="Crazy Eights",
    theme="instant-millionaire",
    has_questions=False,
    needs_company=True,
    seconds=lambda rules: 28 + 21.7 * rules.eights_opened,
    how_to_play=lambda _: (
        "Go in to bet the next card beats the last of its suit.",
        "If it does, those in share a pot. If not, they pay.",
        "The fewer who dare, the more each one wins.",
    ),
    example=lambda game: (
        Row("To beat", (CardFace("4", "♥"),), note="You go in"),
        Row("In the box", (CardFace("7", "♥"),), note="Higher!"),
        Row("Two dared", (), game.prize(2), "each"),
    ),
    state=CrazyEights,
    play=play,
)
