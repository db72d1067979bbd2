"""Rolling against the numbers 1 to 9: what a game and the Big Numbers share (HR-1, HR-5, HR-6, HR-8)."""

from collections import Counter

from bigboard.engine.elements import Box, Element, Face, Tally, Throw
from bigboard.engine.events import Call, Guess
from bigboard.engine.prompts import Script
from bigboard.engine.seats import Seat
from bigboard.props.dice import roll_two
from bigboard.props.nine_numbers import NINE, Removal, bad_roll_chance, good_totals, removal_choice, removals
from bigboard.shows.high_rollers import lines
from bigboard.shows.high_rollers.settings import Stage

BOARD = "board"


class Numbers:
    """The numbers still lit, the dice on the table, and each roller's insurance."""

    def __init__(self) -> None:
        self.left = NINE
        self.markers: Counter[Seat] = Counter()
        self.throw = Throw((), 0)

    def risk(self, seat: Seat) -> str:
        insured = ", but insured" if self.markers[seat] and bad_roll_chance(self.left) else ""
        return f"{bad_roll_chance(self.left):.0%} risk of a bad roll{insured}"

    def call(self) -> Call:
        bad = round(bad_roll_chance(self.left), 4)
        return Call("This roll?", (Guess("good", "Good", 1 - bad), Guess("bad", "Bad", bad)))

    def box(self, number: int, behind: Face | None = None, holder: Seat | None = None) -> Box:
        if number in self.left:
            return Box(number, str(number))
        return Box(number, str(number), behind, holder=holder, dark=True)

    def elements(self) -> dict[str, Element]:
        return {"dice": self.throw, "totals": good_totals(self.left)}

    def insurance(self, seat: Seat) -> tuple[Tally, ...]:
        return (Tally("Insurance", self.markers[seat]),) if self.markers[seat] else ()


def roll(table: Stage, numbers: Numbers, seat: Seat) -> Script[Removal | None]:
    """Roll until a total can be removed, and remove it. None is a bad roll with no marker to save it."""
    while True:
        dice = roll_two(table)
        numbers.throw = Throw(tuple(dice), numbers.throw.number + 1)
        table.announce(lines.ROLLS, who=seat)

        good = bool(removals(numbers.left, dice.total))
        numbers.throw = Throw(tuple(dice), numbers.throw.number, "good" if good else "bad")
        insured = table.rules.insurance and dice.is_double
        numbers.markers[seat] += insured
        if good:
            table.announce(
                lines.DOUBLES if insured else lines.GOOD_ROLL, outcome="good", total=dice.total, who=seat
            )
            choice = removal_choice(numbers.left, dice.total, BOARD)
            removal = yield from table.ask(
                seat, f"Make {dice.total}", choice, trivial=len(choice.values) == 1
            )
            numbers.left -= set(removal)
            return removal
        if not numbers.markers[seat]:
            table.announce(lines.BAD_ROLL, outcome="bad", total=dice.total, who=seat)
            return None
        numbers.markers[seat] -= 1
        table.announce(
            lines.SAVED_BY_DOUBLES if insured else lines.SAVED, outcome="bad", total=dice.total, who=seat
        )
