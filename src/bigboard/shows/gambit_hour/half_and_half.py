"""Half & Half (GH-91)."""

from collections.abc import Sequence

from bigboard.kit import (
    Board,
    Element,
    MoneyLine,
    Podium,
    Prize,
    Script,
    Seat,
    dollars,
    fetch_prize,
    pay_prizes,
)
from bigboard.shows.gambit_hour.carry_over import Evening
from bigboard.shows.gambit_hour.define_game import define_game
from bigboard.shows.gambit_hour.game_state import GameState, Labelled
from bigboard.shows.gambit_hour.lines import end_game as lines
from bigboard.shows.gambit_hour.match_banks import fresh_letters
from bigboard.shows.gambit_hour.settings import Table

HALF = Labelled("½ car", label="½ car")
MULTIPLIERS = {HALF: 1, **{Labelled(zeros, zeros): 10 ** len(zeros) for zeros in ("0", "00", "000")}}
_SPOKEN = {HALF.id: "half a car", "0": "a zero", "00": "two zeros", "000": "three zeros"}


class HalfAndHalf(GameState):
    def __init__(self, evening: Evening, seat: Seat, car: Prize) -> None:
        super().__init__(evening, seat)
        self.car, self.letters = car, fresh_letters()

    def podiums(self, table: Table) -> Sequence[Podium]:
        return [table.podium(self.players[0], status="turn")]

    def elements(self, table: Table) -> dict[str, Element]:
        return {
            "stakes": MoneyLine(self.car.name, self.car.value, "Find both halves"),
            Board.ELEMENT: self.letters.element(),
        }


def play(table: Table, evening: Evening, seat: Seat) -> Script[Seat | None]:
    game = HalfAndHalf(evening, seat, fetch_prize(table, table.rules.cars, kinds=("car",)))
    amount = table.rules.half_and_half_money
    table.introduce(GAME, (seat,), game, layout=GAME.id)
    money = Labelled(dollars(amount), label=dollars(amount))
    behind = table.shuffle("letters", [HALF, money, *MULTIPLIERS])
    table.announce(lines.HALF_AND_HALF, who=seat, name=game.car.name)
    for _ in range(2):
        number = yield from table.ask(seat, "Pick a letter. Two halves win the car", game.letters.choice())
        game.letters.pick(number)
        table.announce(lines.LETTER_OPENS, who=seat, letter=game.letters.label(number))
        piece = game.letters.open(number, behind)
        table.announce(lines.FINDS, name=_SPOKEN.get(piece.id, piece.label))

    found = list(game.letters.found.values())
    if found == [HALF, HALF]:
        table.announce(lines.CAR_WON, who=seat, name=game.car.name, prize=pay_prizes(table, seat, game.car))
        return seat
    if money in found:
        found.remove(money)
        table.pay(seat, won := amount * MULTIPLIERS[found[0]], "Half & Half")
        table.announce(lines.PAIR_PAYS, who=seat, prize=won)
    else:
        table.announce(lines.NO_PAIR, who=seat)
    return None


GAME = define_game(
    "half-and-half",
    "Half & Half",
    1,
    play,
    lambda rules: (
        "Pick two letters. Both halves of the car win it.",
        f"Or find the {dollars(rules.half_and_half_money)}, and as many zeros as you can.",
    ),
)
