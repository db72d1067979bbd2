"""The car game, and the million (GH-80 to GH-86)."""

from collections.abc import Sequence

from bigboard.kit import (
    Call,
    Choice,
    Element,
    Guess,
    Lamps,
    Lot,
    Lots,
    MoneyLine,
    Podium,
    Prize,
    Script,
    Sealed,
    Seat,
    dollars,
    fetch_prizes,
    just,
    pay_prizes,
)
from bigboard.shows.gambit_hour.carry_over import Evening
from bigboard.shows.gambit_hour.define_game import define_game
from bigboard.shows.gambit_hour.game_state import GAMBIT, GameState
from bigboard.shows.gambit_hour.lines import end_game as lines
from bigboard.shows.gambit_hour.moves import Move, choice_of
from bigboard.shows.gambit_hour.settings import Table

CARS = 5
CAR, MILLION = "A car", "The million"
STARTS, DEAD = "starts", "dead"


class Showroom(GameState):
    started = False

    @property
    def left(self) -> list[Prize]:
        reign = self.evening.reign
        return [car for car in reign.cars if car.name not in reign.cars_gone]

    def call(self) -> Call:
        chance = round(1 / (len(self.left) + 1), 4)
        return Call(
            "Will it start?", (Guess(STARTS, "It starts", chance), Guess(DEAD, "No luck", 1 - chance))
        )

    def podiums(self, table: Table) -> Sequence[Podium]:
        return [table.podium(self.players[0], status="turn", note=f"Night {self.evening.reign.night}")]

    def elements(self, table: Table) -> dict[str, Element]:
        evening, reign = self.evening, self.evening.reign
        cash = table.rules.car_cash[reign.night - 1]
        car = max(one.value for one in reign.cars if evening.car in ("", one.name))
        note = (
            f"{dollars(table.rules.million)} is in one trunk"
            if evening.million_in_play
            else f"1 in {len(self.left) + 1} to start"
        )
        return {
            "stakes": MoneyLine(
                "Playing for", car + cash, f"{note}. With {dollars(cash)} cash" if cash else note
            ),
            "cars": Lots(
                tuple(self._lot(number, car) for number, car in enumerate(reign.cars, start=1)), "cars"
            ),
            "keys": Lamps("Keys", tuple((letter, letter == reign.key) for letter in GAMBIT)),
        }

    def _lot(self, number: int, car: Prize) -> Lot:
        if car not in self.left:
            return Lot(str(number), "", prize=car.face, status="gone")
        picked = car.name == self.evening.car
        return Lot(
            str(number), "", prize=car.face, status=("won" if self.started else "lit") if picked else "open"
        )


def pick_a_key_and_a_car(table: Table, evening: Evening, seat: Seat) -> Script[None]:
    reign, showroom = evening.reign, Showroom(evening, seat)
    reign.cars = reign.cars or fetch_prizes(table, CARS, table.rules.cars, kinds=("car",), one_make=True)
    table.set_stage(showroom, GAME.id, "Five cars, six keys")
    table.announce(lines.SHOWROOM if evening.in_a_show else lines.ONE_TRY, who=seat)
    if not reign.key:
        reign.key = yield from table.ask(
            seat, "Pick a key. One of the six starts nothing", Choice(tuple(GAMBIT)), trivial=True
        )
        table.announce(lines.KEY, who=seat, letter=reign.key)
    yield from _pick_a_car(table, showroom)


def _pick_a_car(table: Table, showroom: Showroom) -> Script[None]:
    cars = dict(enumerate(showroom.evening.reign.cars, start=1))
    left = {number: (car.name, "") for number, car in cars.items() if car in showroom.left}
    seat, text = showroom.players[0], f"Pick a car. Your key starts it 1 time in {len(left) + 1}"
    car = cars[(yield from table.ask(seat, text, choice_of(left, on="cars")))]
    showroom.evening.car = car.name
    table.announce(lines.CAR, who=seat, name=car.name, patter=car.line)


def play(table: Table, evening: Evening, seat: Seat) -> Script[Seat | None]:
    rules, reign, showroom = table.rules, evening.reign, Showroom(evening, seat)
    table.introduce(GAME, (seat,), showroom, layout=GAME.id)
    if not evening.car:
        yield from pick_a_key_and_a_car(table, evening, seat)
    trunk = table.shuffle("trunk", showroom.left) if evening.million_in_play else None
    table.announce(lines.MILLION_IN_PLAY if trunk else lines.TO_THE_CAR, who=seat, million=rules.million)

    last_night = reign.night >= rules.nights
    if needs_no_key := last_night and evening.made_21:
        table.announce(lines.NO_KEY_NEEDED, who=seat)
    showroom.started = needs_no_key or (yield from _try_the_key(table, showroom))
    if not showroom.started and evening.made_21 and showroom.left:
        table.announce(lines.SECOND_CAR, who=seat)
        yield from _pick_a_car(table, showroom)
        showroom.started = yield from _try_the_key(table, showroom)
    if not showroom.started:
        table.announce(lines.NO_CAR, who=seat)
        if not showroom.left:
            reign.key, reign.cars_gone = "", []
        return None

    car = next(car for car in reign.cars if car.name == evening.car)
    million = trunk is not None and _look_in_the_trunk(table, trunk, car)
    cash = rules.million if million else rules.car_cash[reign.night - 1]
    pay_prizes(table, seat, car)
    table.falls(MILLION if million else CAR)
    if cash:
        table.pay(seat, cash, "the cash in the trunk" if million else "the cash with the car")
    table.announce(
        lines.MILLION if million else lines.CAR_WON,
        who=seat,
        name=car.name,
        prize=car.value + cash,
        million=cash,
    )
    evening.retires = (
        million
        or last_night
        or not evening.in_a_show
        or (yield from _keeps(table, evening, seat, car.value + cash))
    )
    return seat


def _try_the_key(table: Table, showroom: Showroom) -> Script[bool]:
    """Each try is a new draw, among the cars that this key has not yet failed to start, and no car at all."""
    evening, seat = showroom.evening, showroom.players[0]
    table.invite(showroom.call)
    yield from table.ask(
        seat,
        f"Try the {evening.car}",
        just("turn", "Turn the key", f"1 in {len(showroom.left) + 1} that it starts, and is yours"),
    )
    table.announce(lines.TURNS_THE_KEY, who=seat)
    result = table.draw("key", [STARTS] + [DEAD] * len(showroom.left))
    if result == DEAD:
        evening.reign.cars_gone.append(evening.car)
    table.announce(lines.STARTS if result == STARTS else lines.DEAD, outcome=result)
    return result == STARTS


def _look_in_the_trunk(table: Table, trunk: Sealed[Prize], car: Prize) -> bool:
    table.announce(lines.THE_TRUNK)
    if (lucky := trunk.open(0)) != car:
        table.announce(lines.OTHER_TRUNK, name=lucky.name)
    return lucky == car


def _keeps(table: Table, evening: Evening, seat: Seat, won: int) -> Script[bool]:
    reign, next_cash = evening.reign, table.rules.car_cash[evening.reign.night]
    moves = {
        Move.KEEP: (f"Keep {dollars(won)}", "You retire as champion"),
        Move.GIVE: ("Give it back", f"For a chance at a car and {dollars(next_cash)} next time"),
    }
    if (yield from table.ask(seat, "Keep the car, or come back?", choice_of(moves))) is Move.KEEP:
        table.announce(lines.KEEPS_THE_CAR, who=seat)
        return True
    table.pay(seat, -won, "the car, given back")
    reign.key, reign.cars_gone = "", []
    table.announce(lines.GIVES_IT_BACK, who=seat)
    return False


GAME = define_game(
    "car-game",
    "The Car Game",
    1,
    play,
    lambda _: (
        "Five cars and six keys. If your key starts your car, it's yours.",
        "A car that won't start is gone, which betters the odds on the rest.",
    ),
)
