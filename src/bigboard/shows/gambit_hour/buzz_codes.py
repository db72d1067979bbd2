"""Secret numbers that take the place of buzzers (GH-19)."""

from collections.abc import Sequence

from bigboard.kit import Numbers, Quiz, Script, Seat, ask_ahead
from bigboard.shows.gambit_hour.lines import top_card as lines
from bigboard.shows.gambit_hour.settings import Table

CODES = range(1, 101)
PER_ROUND = 10
ROUNDS = 3


def are_used(table: Table) -> bool:
    return table.rules.buzz_codes or table.by_post


def hand_in(table: Table, seats: Sequence[Seat]) -> Script[None]:
    """Any text will do: a code that is missing or out of range is drawn when it is needed."""
    table.announce(lines.CODES_PLEASE, count=ROUNDS * PER_ROUND)
    if table.by_post:
        table.announce(lines.HOW_CODES_WORK)
    text, form = (
        f"Your {ROUNDS * PER_ROUND} buzz codes, each from 1 to 100",
        Numbers(ROUNDS * PER_ROUND, 1, 100),
    )
    table.store_secret("buzz-codes", (yield from table.ask_all(seats, text, form, trivial=True)))


def hand_in_with_answers(
    table: Table, seats: Sequence[Seat], quizzes: Sequence[Quiz], round_: int
) -> Script[None]:
    """One round's codes, each for the question beside it."""
    if not round_:
        table.announce(lines.HOW_CODES_WORK)
    codes = yield from ask_ahead(table, seats, quizzes, with_codes=True)
    table.store_secret("buzz-codes", {seat: [0] * round_ * PER_ROUND + own for seat, own in codes.items()})


def closest(table: Table, right: Sequence[Seat], round_: int, question: int) -> Seat:
    """Which of those who are right takes a question. The round and the question are counted from 0."""
    if len(right) == 1:
        return right[0]
    handed_in, place = table.load_secret("buzz-codes", dict[Seat, list[int]]), round_ * PER_ROUND + question
    codes = {
        seat: next(iter(handed_in[seat][place:]), None) or table.draw("missing-code", CODES) for seat in right
    }
    number = table.draw("secret-number", CODES)
    nearest = min(abs(code - number) for code in codes.values())
    seat = table.draw("tie", [seat for seat, code in codes.items() if abs(code - number) == nearest])
    table.announce(lines.CLOSEST_CODE, who=seat, number=number, code=codes[seat])
    return seat
