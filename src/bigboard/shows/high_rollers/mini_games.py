"""The four mini-games of 1987, each played with one die (HR-30)."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from bigboard.kit import (
    Call,
    Choice,
    DiceFace,
    Element,
    Game,
    Guess,
    Lot,
    Lots,
    Moment,
    Outcome,
    Picture,
    Podiums,
    Prize,
    Script,
    Seat,
    Seating,
    Throw,
    cash,
    dollars,
    fetch_prize,
    fetch_prizes,
    just,
    pay_prizes,
)
from bigboard.shows.high_rollers.lines import mini_games as lines
from bigboard.shows.high_rollers.settings import Settings, Table

DIE = range(1, 7)
HORSES = ("Odd", "Even")
_ODD_OR_EVEN = Call("This roll?", (Guess("odd", "Odd", 0.5), Guess("even", "Even", 0.5)))


@dataclass
class MiniGame:
    """Prizes in a row. One is won when its count reaches the goal."""

    seat: Seat
    on_offer: Sequence[Prize | None]
    goal: int = 1
    look: str = "shelf"
    counts: Counter[int] = field(default_factory=Counter)
    throw: Throw = field(default_factory=lambda: Throw((), 0))

    def picture(self, table: Table) -> Picture:
        elements: dict[str, Element] = {
            "dice": self.throw,
            "lots": Lots(tuple(map(self._lot, range(len(self.on_offer)))), self.look),
            "podiums": Podiums((table.podium(self.seat, status="turn"),)),
        }
        return Picture(elements, (self.seat,))

    def _lot(self, place: int) -> Lot:
        offer, count, racing = self.on_offer[place], self.counts[place], self.look == "race"
        return Lot(
            str(place + 1),
            HORSES[place] if racing else "",
            face=None if racing else DiceFace((place + 1,)),
            prize=offer.face if offer else None,
            status="won" if count == self.goal and offer else "lit" if count else "open",
            progress=(count, self.goal) if self.goal > 1 else None,
        )


def _roll_for_it(
    table: Table,
    game: MiniGame,
    ask: str,
    moments: tuple[Moment, Moment] = (lines.ONE_DIE, lines.ONE_DIE),
    place_of: Callable[[int], int] = lambda pips: pips - 1,
) -> Script[Prize | None]:
    """Roll until a prize is won. The two `moments` are for an ordinary roll, and for the last."""
    while True:
        table.invite(lambda: _ODD_OR_EVEN)
        yield from table.ask(game.seat, ask, just("roll", "Roll"), trivial=True)
        pips = table.draw("die", DIE)
        game.throw = Throw((pips,), game.throw.number + 1)
        table.announce(lines.ROLLS, who=game.seat)
        game.counts[place := place_of(pips)] += 1
        offer, count, horse = game.on_offer[place], game.counts[place], HORSES[1 - pips % 2]
        facts = {"pips": pips, "count": count, "horse": horse, "name": offer and offer.name}
        table.announce(moments[count == game.goal], outcome=horse.lower(), **facts)
        if count == game.goal:
            return offer


def _settle(
    table: Table, game: MiniGame, won: Prize | None, moment: Moment = lines.WON, *, best: bool, **facts: str
) -> Outcome:
    if won is None:
        table.announce(lines.NO_LUCK, who=game.seat)
        return Outcome((game.seat,), None, 0)
    pay_prizes(table, game.seat, won)
    table.announce(moment, who=game.seat, name=won.name, prize=won.value, patter=won.line, **facts)
    return Outcome((game.seat,), game.seat if best else None, won.value)


def _open(table: Table, spec: Game[Settings], game: MiniGame, moment: Moment, **facts: Any) -> None:
    table.introduce(spec, (game.seat,), game, layout="mini-game")
    table.announce(moment, who=game.seat, **facts)


def dice_derby(table: Table, seat: Seat) -> Script[Outcome]:
    rules = table.rules
    trip = fetch_prize(table, rules.derby_trip, kinds=("trip",))
    game = MiniGame(seat, (cash(rules.derby_cash), trip), rules.derby_steps, look="race")
    _open(table, DICE_DERBY, game, lines.AT_THE_POST, cash=rules.derby_cash, name=trip.name, steps=game.goal)
    ask = f"Odd runs for {dollars(rules.derby_cash)}, Even for the trip"
    won = yield from _roll_for_it(table, game, ask, (lines.GALLOPS, lines.GALLOPS), lambda pips: 1 - pips % 2)
    return _settle(table, game, won, lines.FIRST_HOME, best=won is trip, horse=HORSES[won is trip])


def it_takes_two(table: Table, seat: Seat) -> Script[Outcome]:
    on_offer = fetch_prizes(table, len(DIE), table.rules.column_prizes)
    game, dearest = MiniGame(seat, on_offer, goal=2), max(on_offer, key=lambda one: one.value)
    _open(table, IT_TAKES_TWO, game, lines.SIX_PRIZES, name=dearest.name)
    won = yield from _roll_for_it(
        table, game, "Roll a number twice to win its prize", (lines.ONCE, lines.TWICE)
    )
    return _settle(table, game, won, best=won is dearest)


def lucky_number(table: Table, seat: Seat) -> Script[Outcome]:
    car = fetch_prize(table, table.rules.cars, kinds=("car",))
    game = MiniGame(seat, [car] * len(DIE))
    _open(table, LUCKY_NUMBER, game, lines.ONE_CAR, name=car.name)
    numbers = Choice(DIE, on="lots", alike=DIE)
    called = yield from table.ask(seat, "Call your lucky number, for the car", numbers)
    game.on_offer = [car if pips == called else None for pips in DIE]
    table.announce(lines.CALLS_A_NUMBER, who=seat, number=called)
    won = yield from _roll_for_it(table, game, f"A {called} wins the car. The rest win nothing")
    return _settle(table, game, won, best=True)


def car_lot(table: Table, seat: Seat) -> Script[Outcome]:
    wreck = Prize("Old wreck", table.rules.wreck_value, "car", "It ran once. We have a photograph.")
    game = MiniGame(seat, [*fetch_prizes(table, len(DIE) - 1, table.rules.cars, kinds=("car",)), wreck])
    _open(table, CAR_LOT, game, lines.FIVE_CARS)
    won = yield from _roll_for_it(table, game, "1 to 5 wins a new car, and 6 the wreck")
    return _settle(table, game, won, lines.THE_WRECK if won is wreck else lines.WON, best=won is not wreck)


_SCRIPTS = {
    "dice-derby": dice_derby,
    "it-takes-two": it_takes_two,
    "lucky-number": lucky_number,
    "car-lot": car_lot,
}


def play_one(table: Table, seat: Seat) -> Script[int]:
    """Draw one of the four, and return what it pays."""
    outcome = yield from _SCRIPTS[table.draw("mini-game", _SCRIPTS)](table, seat)
    return outcome.prize


def _define(id_: str, title: str, *how_to_play: str) -> Game[Settings]:
    return Game(
        id_,
        title,
        lambda _: how_to_play,
        lambda _: Seating(1, 1),
        lambda table: _SCRIPTS[id_](table, table.cast.seats[0]),
    )


DICE_DERBY = _define(
    "dice-derby",
    "Dice Derby",
    "Odd rolls move one horse, and even rolls the other.",
    "You win whatever the first horse home is carrying.",
)
IT_TAKES_TWO = _define(
    "it-takes-two",
    "It Takes Two",
    "Each face of the die has a prize.",
    "Roll until a face repeats, and win its prize.",
)
LUCKY_NUMBER = _define(
    "lucky-number", "Lucky Number", "Call a number from 1 to 6.", "Roll it, and win the car."
)
CAR_LOT = _define("car-lot", "The Car Lot", "One roll. From 1 to 5 wins a new car.", "A 6 wins the wreck.")
GAMES = (DICE_DERBY, IT_TAKES_TWO, LUCKY_NUMBER, CAR_LOT)
