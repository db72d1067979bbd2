"""Rolling against the numbers 1 to 9: what a game and the Big Numbers share (HR-1, HR-5, HR-6, HR-8)."""

from collections import Counter
from functools import cache
from itertools import combinations

from bigboard.engine.elements import Box, Element, Face, Lamps, Tally, Throw
from bigboard.engine.events import Call, Guess
from bigboard.engine.prompts import Script
from bigboard.engine.reply_forms import Choice, Wording
from bigboard.engine.seats import Seat
from bigboard.props.dice import roll_two
from bigboard.shows.high_rollers import lines
from bigboard.shows.high_rollers.settings import Stage

NINE = frozenset(range(1, 10))
TOTALS = range(2, 13)
BOARD = "board"


class Removal(tuple[int, ...]):
    """Numbers that come off together."""

    def __str__(self) -> str:
        return "+".join(map(str, self))


@cache
def removals(left: frozenset[int], total: int) -> tuple[Removal, ...]:
    groups = (group for size in range(1, 5) for group in combinations(sorted(left), size))
    return tuple(Removal(group) for group in groups if sum(group) == total)


@cache
def bad_roll_chance(left: frozenset[int]) -> float:
    return sum(6 - abs(total - 7) for total in TOTALS if not removals(left, total)) / 36


@cache
def good_totals(left: frozenset[int]) -> Lamps:
    lamps = tuple((str(total), bool(removals(left, total))) for total in TOTALS)
    return Lamps(
        "Good rolls", lamps, f"{bad_roll_chance(left):.0%} risk of a bad roll" if left else "Cleared!"
    )


class Numbers:
    """The numbers still lit, the dice on the table, and each roller's insurance."""

    def __init__(self) -> None:
        self.left = NINE
        self.markers: Counter[Seat] = Counter()
        self.throw = Throw((), 0)

    def choice(self, total: int) -> Choice[Removal]:
        return Choice(removals(self.left, total), self._wording, on=BOARD)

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

    def _wording(self, removal: Removal) -> Wording:
        after = good_totals(self.left - set(removal))
        risk = f"Leaves a {after.note}" if self.left - set(removal) else "Clears the board"
        return Wording(f"Remove {' + '.join(map(str, removal))}", risk, {"totals": after})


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
            choice = numbers.choice(dice.total)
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
