"""The semi-final (IM-26 to IM-28)."""

from collections.abc import Sequence

from bigboard.kit import Game, Hidden, Moment, Outcome, Row, Script, Seat
from bigboard.shows.instant_millionaire import control
from bigboard.shows.instant_millionaire.control import Contest, Find
from bigboard.shows.instant_millionaire.lines import control as lines
from bigboard.shows.instant_millionaire.settings import Settings, Table


class SemiFinal(Contest[Hidden]):
    peril, feat = "an empty one", "finding the last Powerball"

    def __init__(self, rules: Settings, trio: Sequence[Seat]) -> None:
        super().__init__(rules, trio, rules.semi_final_boxes)
        self.balls_left = rules.semi_final_balls

    def judge(self, item: Hidden) -> Find:
        if item is Hidden.NOTHING:
            return Find.STRIKE
        return Find.WIN if self.balls_left == 1 else Find.SUCCESS

    def take(self, item: Hidden) -> str:
        if item is Hidden.NOTHING:
            return "It's empty"
        self.balls_left -= 1
        return f"A Powerball, with {self.balls_left} to go" if self.balls_left else "The last Powerball"

    def unseen(self) -> dict[Hidden, float]:
        ball = self.balls_left / len(self.board.free)
        return {Hidden.RED_BALL: ball, Hidden.NOTHING: 1 - ball}

    def stakes(self) -> Row:
        found = self.rules.semi_final_balls - self.balls_left
        note = {0: "All found!", 1: "The next one wins!"}.get(self.balls_left, f"{self.balls_left} to find")
        return Row("Powerballs", (Hidden.RED_BALL.face,) * found + (None,) * self.balls_left, note=note)


def play(table: Table, trio: Sequence[Seat], ending: Moment = lines.SEMI_FINAL_WON) -> Script[Outcome]:
    rules, game = table.rules, SemiFinal(table.rules, trio)
    table.introduce(GAME, trio, game, layout=GAME.id)
    empty = rules.semi_final_boxes - rules.semi_final_balls
    boxes = table.shuffle("boxes", [Hidden.RED_BALL] * rules.semi_final_balls + [Hidden.NOTHING] * empty)
    game.winner = yield from control.play_for_control(table, game, boxes, reward=0)
    table.pay(game.winner, rules.stake, "winning the semi-final")
    table.announce(ending, who=game.winner, how=game.how_won(), prize=rules.stake, million=rules.million)
    return Outcome(tuple(trio), game.winner, rules.stake)


GAME: Game[Settings] = Game(
    id="semi-final",
    title="The Semi-Final",
    how_to_play=lambda rules: (
        f"Open a box. {rules.semi_final_balls} of the {rules.semi_final_boxes} hide a Powerball.",
        f"A ball: go again or pass. Empty is a strike. {control.strike_rule(rules)}",
        "Find the last ball, or be the last one in, to win.",
    ),
    seating=control.three_seats,
    on_its_own=lambda table: play(table, control.drawn_order(table), lines.SEMI_FINAL_WON_ALONE),
)
