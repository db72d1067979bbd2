"""The Big Numbers: the champion alone against a full board (HR-11 to HR-15)."""

from dataclasses import dataclass, field
from enum import StrEnum

from bigboard.kit import (
    Boxes,
    Choice,
    Element,
    Game,
    Moment,
    MoneyLine,
    Outcome,
    Picture,
    Podiums,
    Prize,
    Script,
    Seat,
    Seating,
    Wording,
    dollars,
    fetch_prize,
    nine_numbers,
    pay_prizes,
    value_of,
)
from bigboard.shows.high_rollers.lines import big_numbers as lines
from bigboard.shows.high_rollers.number_removal import BOARD, LitNumbers, roll
from bigboard.shows.high_rollers.settings import Settings, Table


class RollOrStop(StrEnum):
    ROLL = "roll"
    STOP = "stop"


@dataclass
class BigNumbers:
    rules: Settings
    seat: Seat
    grand_prize: list[Prize]
    numbers: LitNumbers = field(default_factory=LitNumbers)

    @property
    def gone(self) -> int:
        return len(nine_numbers.NINE - self.numbers.left)

    @property
    def earned(self) -> int:
        return self.rules.per_number * self.gone

    def choice(self) -> Choice[RollOrStop]:
        may_stop = self.rules.money_at_risk and self.numbers.left != nine_numbers.NINE
        return Choice(tuple(RollOrStop) if may_stop else (RollOrStop.ROLL,), self._wording)

    def picture(self, table: Table) -> Picture:
        car = "".join(f", with the {one.name}" for one in self.grand_prize if one.kind == "car")
        so_far = f"{dollars(self.earned)} {'at risk' if self.rules.money_at_risk else 'so far'}"
        podium = table.podium(
            self.seat, status="turn", tallies=self.numbers.insurance(self.seat), note=so_far
        )
        elements: dict[str, Element] = {
            "stakes": MoneyLine("Grand prize", value_of(*self.grand_prize), f"Clear all nine{car}"),
            BOARD: Boxes(tuple(map(self.numbers.box, sorted(nine_numbers.NINE))), "number", None),
            **self.numbers.elements(),
            "podiums": Podiums((podium,)),
        }
        return Picture(elements, (self.seat,))

    def _wording(self, move: RollOrStop) -> Wording:
        if move is RollOrStop.STOP:
            return Wording(f"Stop with {dollars(self.earned)}", "It is yours to keep")
        cost = "loses your" if self.rules.money_at_risk else "ends it at"
        return Wording("Roll", self.numbers.risk(self.seat, f"{cost} {dollars(self.earned)}"))


def play(table: Table, seat: Seat) -> Script[Outcome]:
    rules = table.rules
    cars = [fetch_prize(table, rules.cars, kinds=("car",))] if rules.grand_prize_car else []
    game = BigNumbers(rules, seat, [Prize("clearing the Big Numbers", rules.grand_prize, "cash"), *cars])
    table.introduce(GAME, (seat,), game, layout=GAME.id)
    grand = " and a new ".join([dollars(rules.grand_prize), *(car.name for car in cars)])
    opening = lines.BIG_NUMBERS_AT_RISK if rules.money_at_risk else lines.BIG_NUMBERS
    table.announce(opening, who=seat, each=rules.per_number, grand=grand)

    ending = yield from _play_to_the_end(table, game)
    if ending is lines.CLEARED:
        table.falls(GAME.title)
        won = pay_prizes(table, seat, *game.grand_prize)
    elif ending is lines.LOST:
        won = 0
    else:
        table.pay(seat, won := game.earned, f"{game.gone} of the Big Numbers")
    table.announce(ending, who=seat, prize=won, grand=grand, count=game.gone, lost=game.earned)
    return Outcome((seat,), seat if ending is lines.CLEARED else None, won)


def _play_to_the_end(table: Table, game: BigNumbers) -> Script[Moment]:
    numbers = game.numbers
    while numbers.left:
        if numbers.left == {1}:
            return lines.ONLY_THE_ONE
        table.invite(numbers.call)
        if (yield from table.ask(game.seat, "The dice are yours", game.choice())) is RollOrStop.STOP:
            return lines.STOPPED
        if not (removal := (yield from roll(table, numbers, game.seat))):
            return lines.LOST if table.rules.money_at_risk else lines.OVER
        numbers.announce_removal(table, game.seat, removal)
    return lines.CLEARED


def _how_to_play(rules: Settings) -> tuple[str, ...]:
    each = dollars(rules.per_number)
    return (
        f"Roll alone. Clear all nine for {dollars(rules.grand_prize)}{' and a car' * rules.grand_prize_car}.",
        "Take off numbers that add up to each roll." + " Doubles earn insurance." * rules.insurance,
        f"Each is worth {each}. Stop in time: a bad roll loses it all."
        if rules.money_at_risk
        else f"A bad roll ends it, and pays {each} for each number gone.",
    )


GAME: Game[Settings] = Game(
    id="big-numbers",
    title="The Big Numbers",
    how_to_play=_how_to_play,
    seating=lambda _: Seating(1, 1),
    on_its_own=lambda table: play(table, table.cast.seats[0]),
)
