"""Rolling against the numbers 1 to 9: what a game and the Big Numbers share (HR-1, HR-5, HR-6, HR-8)."""

from collections import Counter
from collections.abc import Callable

from bigboard.kit import (
    Box,
    Call,
    Choice,
    Element,
    Guess,
    Piece,
    PrizeFace,
    Script,
    Seat,
    Tally,
    Throw,
    Wording,
    joined,
    nine_numbers,
    roll_two,
)
from bigboard.shows.high_rollers.lines import dice as lines
from bigboard.shows.high_rollers.settings import Table

BOARD = "board"
HOT_HAND = 6
"""The host remarks on every so many good rolls in a row."""
FEW = 2
"""The host reads out the numbers left once there are this few."""


class LitNumbers:
    """The numbers still lit, the dice on the table, and each roller's insurance."""

    def __init__(self) -> None:
        self.left = nine_numbers.NINE
        self.markers: Counter[Seat] = Counter()
        self.throw = Throw((), 0)

    def risk(self, seat: Seat, cost: str) -> str:
        """`cost` is what a bad roll does to someone with no marker."""
        if not (bad := nine_numbers.bad_roll_chance(self.left)):
            return "No roll can be bad"
        return f"{bad:.0%} risk of a bad roll, which {'costs a marker' if self.markers[seat] else cost}"

    def ways_to_make(
        self, total: int, gain: Callable[[nine_numbers.Removal], str]
    ) -> Choice[nine_numbers.Removal]:
        plain = nine_numbers.removal_choice(self.left, total, BOARD)

        def wording(removal: nine_numbers.Removal) -> Wording:
            after = self.left - set(removal)
            risk = (
                f"Next roll: {nine_numbers.bad_roll_chance(after):.0%} risk" if after else "Clears the board"
            )
            return plain.wording(removal)._replace(risk=". ".join(filter(None, (gain(removal), risk))))

        return Choice(plain.values, wording, BOARD)

    def announce_removal(self, table: Table, seat: Seat, removal: nine_numbers.Removal) -> None:
        moment = lines.FEW_LEFT if 0 < len(self.left) <= FEW else lines.REMOVES
        table.announce(moment, who=seat, numbers=joined(sorted(removal)), left=joined(sorted(self.left)))

    def call(self) -> Call:
        bad = round(nine_numbers.bad_roll_chance(self.left), 4)
        return Call("This roll?", (Guess("good", "Good", 1 - bad), Guess("bad", "Bad", bad)))

    def box(self, number: int, behind: PrizeFace | Piece | None = None, holder: Seat | None = None) -> Box:
        if number in self.left:
            return Box(number, str(number))
        return Box(number, str(number), behind, holder=holder, dark=True)

    def elements(self) -> dict[str, Element]:
        return {"dice": self.throw, "totals": nine_numbers.good_totals(self.left)}

    def insurance(self, seat: Seat) -> tuple[Tally, ...]:
        return (Tally("Insurance", self.markers[seat]),) if self.markers[seat] else ()


def roll(
    table: Table, numbers: LitNumbers, seat: Seat, gain: Callable[[nine_numbers.Removal], str] = lambda _: ""
) -> Script[nine_numbers.Removal | None]:
    """Roll until a total can be removed, and remove it. None is a bad roll with no marker to save it.

    `gain` says what a removal would bring.
    """
    while True:
        dice = roll_two(table)
        numbers.throw = Throw(tuple(dice), numbers.throw.number + 1)
        table.announce(lines.ROLLS, who=seat)

        good = bool(nine_numbers.removals(numbers.left, dice.total))
        numbers.throw = Throw(tuple(dice), numbers.throw.number, "good" if good else "bad")
        insured = table.rules.insurance and dice.is_double
        numbers.markers[seat] += insured
        if good:
            _announce_a_good_roll(table, seat, dice.total, insured=insured)
            choice = numbers.ways_to_make(dice.total, gain)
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


def _announce_a_good_roll(table: Table, seat: Seat, total: int, *, insured: bool) -> None:
    count = 1 + table.memory.streak(seat, *lines.GOOD_ROLLS, ended_by=lines.BAD_ROLLS)
    moment = lines.DOUBLES if insured else lines.GOOD_ROLL if count % HOT_HAND else lines.HOT_HAND
    table.announce(moment, outcome="good", who=seat, total=total, call=lines.CALLS[total], count=count)
