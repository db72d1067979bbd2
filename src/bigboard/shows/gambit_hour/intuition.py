"""Intuition (GH-32 to GH-34)."""

from collections.abc import Sequence

from bigboard.kit import (
    HOST,
    Call,
    Element,
    Guess,
    Lamps,
    Moment,
    MoneyLine,
    Podium,
    Script,
    Seat,
    Token,
    blackjack,
    just,
)
from bigboard.shows.gambit_hour.carry_over import Evening
from bigboard.shows.gambit_hour.define_game import define_game
from bigboard.shows.gambit_hour.game_state import GameState
from bigboard.shows.gambit_hour.jackpots import Jackpot
from bigboard.shows.gambit_hour.lines import bonus_games as lines
from bigboard.shows.gambit_hour.lines.cards import BEATS_THE_HOUSE
from bigboard.shows.gambit_hour.moves import Move, choice_of
from bigboard.shows.gambit_hour.settings import Table

NUMBERS = range(1, 12)
_CALL = Call("The next number?", (Guess("low", "1 to 5", 0.4545), Guess("high", "6 to 11", 0.5455)))


class Intuition(GameState):
    def __init__(self, evening: Evening, seat: Seat) -> None:
        super().__init__(evening, seat)
        self.numbers: dict[Seat, list[int]] = {seat: [], HOST: []}
        self.stopped_on: int | None = None

    @property
    def mine(self) -> int:
        return sum(self.numbers[self.players[0]])

    @property
    def house(self) -> int:
        return sum(self.numbers[HOST])

    @property
    def is_won(self) -> bool:
        return (
            self.mine == blackjack.BEST
            or self.house > blackjack.BEST
            or blackjack.HOUSE_STANDS_ON <= self.house < self.mine <= blackjack.BEST
        )

    @property
    def is_lost(self) -> bool:
        return self.mine > blackjack.BEST or self.house == blackjack.BEST

    def podiums(self, table: Table) -> Sequence[Podium]:
        return [
            table.podium(seat, hand=tuple(Token("number", str(n)) for n in numbers), score=sum(numbers))
            for seat, numbers in self.numbers.items()
        ]

    def elements(self, table: Table) -> dict[str, Element]:
        stakes = MoneyLine(
            "The jackpot", self.evening.jackpots.value(Jackpot.INTUITION), "The House stops at 17"
        )
        return {
            "stakes": stakes,
            "shuffle": Lamps("The shuffle", tuple((str(n), n == self.stopped_on) for n in NUMBERS)),
        }


def _over(total: int) -> str:
    return f"{sum(total + number > blackjack.BEST for number in NUMBERS)} in 11"


def _how_it_ended(game: Intuition) -> Moment:
    if game.is_lost:
        return lines.HUNCH_BUSTS if game.mine > blackjack.BEST else lines.HOUSE_HAS_21
    if game.mine == blackjack.BEST:
        return lines.HUNCH_MAKES_21
    return lines.HUNCH_BUSTS_THE_HOUSE if game.house > blackjack.BEST else BEATS_THE_HOUSE


def play(table: Table, evening: Evening, seat: Seat) -> Script[Seat | None]:
    game = Intuition(evening, seat)
    table.introduce(GAME, (seat,), game, layout=GAME.id)
    table.announce(lines.INTUITION, who=seat, total=evening.jackpots.value(Jackpot.INTUITION))
    while not (game.is_won or game.is_lost):
        table.invite(lambda: _CALL)
        whose = Move.MINE
        if game.house < blackjack.HOUSE_STANDS_ON:
            moves = {
                Move.MINE: ("Mine", f"{_over(game.mine)} bust you"),
                Move.HOUSE: (
                    "The House's",
                    f"{_over(game.house)} bust it"
                    + ", and 1 gives it a winning 21" * (blackjack.BEST - game.house in NUMBERS),
                ),
            }
            whose = yield from table.ask(seat, "Whose is the next number? 21 wins", choice_of(moves))
        game.stopped_on = None
        if not table.by_post:  # where it stops by itself
            table.announce(lines.SHUFFLING, who=seat)
        text = "It's yours" if whose is Move.MINE else "It's the House's"
        yield from table.ask(seat, f"Stop the shuffle. {text}", just("stop", "Stop!"), trivial=True)
        game.stopped_on = number = table.draw("number", NUMBERS)
        game.numbers[seat if whose is Move.MINE else HOST].append(number)
        table.announce(
            lines.YOUR_NUMBER if whose is Move.MINE else lines.HOUSE_NUMBER,
            outcome="low" if number <= 5 else "high",
            number=number,
            score=game.mine if whose is Move.MINE else game.house,
        )
        if (
            whose is Move.HOUSE
            and blackjack.HOUSE_STANDS_ON <= game.house < blackjack.BEST
            and not game.is_won
        ):
            table.announce(lines.HOUSE_STANDS, who=seat)

    table.announce(_how_it_ended(game), who=seat, score=game.mine, house=game.house)
    if game.is_lost:
        evening.intuition_losses += 1
        table.announce(lines.INTUITION_LOST, who=seat)
        return None
    evening.jackpots.claim(table, seat, Jackpot.INTUITION)
    return seat


GAME = define_game(
    "intuition",
    "Intuition",
    1,
    play,
    lambda _: (
        "Say whose the next number is, yours or the House's. Then stop the shuffle.",
        "The House stops at 17, and then every number is yours.",
        "Make 21, beat the House or bust it, to win the jackpot.",
    ),
)
