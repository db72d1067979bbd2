"""The dice game (IM-18 to IM-22)."""

from collections import Counter
from collections.abc import Sequence

from bigboard.kit import Dice, Game, MoneyLine, Outcome, Script, Seat, boxed_dice
from bigboard.shows.instant_millionaire import control
from bigboard.shows.instant_millionaire.control import STRIKE, SUCCESS, WIN, Contest, Find
from bigboard.shows.instant_millionaire.settings import Settings, Table


class LuckyDice(Contest[Dice]):
    peril = "a 7"

    def __init__(self, rules: Settings, trio: Sequence[Seat]) -> None:
        self.in_play = boxed_dice(rules.dice_sevens)
        super().__init__(rules, trio, len(self.in_play))
        self.line = rules.dice_line_start
        self.feat = f"reaching a total of {rules.dice_target}"

    def money_line(self) -> int:
        return self.rules.prize_for(self.line)

    @property
    def last_two_digits(self) -> int:
        return self.line % 100

    @property
    def short(self) -> int:
        return self.rules.dice_target - self.last_two_digits

    def judge(self, item: Dice) -> Find:
        if item.total == 7:
            return STRIKE
        return WIN if self.last_two_digits + item.total >= self.rules.dice_target else SUCCESS

    def take(self, item: Dice) -> str:
        if item.total == 7:
            return "It's a 7"
        self.line += self.rules.dice_line_step + item.total
        if self.short > 0:
            return f"The dice make {item.total}: {self.short} to go"
        return f"{item.total} takes the total to {self.last_two_digits}"

    def unseen(self) -> dict[Dice, float]:
        left = Counter(self.in_play) - Counter(self.board.found.values())
        total = left.total()
        return {dice: count / total for dice, count in left.items()}

    def stakes(self) -> MoneyLine:
        note = f"{self.short} more to reach {self.rules.dice_target}" if self.short > 0 else "Target reached!"
        return MoneyLine(
            "Money Line", self.money_line(), note, (self.last_two_digits, self.rules.dice_target)
        )


def play(table: Table, trio: Sequence[Seat]) -> Script[Outcome]:
    game = LuckyDice(table.rules, trio)
    table.introduce(GAME, trio, game, layout=GAME.id)
    boxes = table.shuffle("boxes", game.in_play)
    return (yield from control.play_for_the_money_line(table, game, boxes, game.money_line, GAME.title))


GAME: Game[Settings] = Game(
    id="lucky-dice",
    title="Lucky Dice",
    how_to_play=lambda rules: (
        "Open a box of dice. Any total but 7 builds the Money Line.",
        f"Then go again or pass. A 7 is a strike. {control.strike_rule(rules)}",
        f"Take {'its last two digits' if rules.money_line_rate == 1000 else 'the sum of those totals'} "
        f"to {rules.dice_target}, or be the last one in, to win it.",
    ),
    seating=control.three_seats,
    on_its_own=lambda table: play(table, control.drawn_order(table)),
)
