"""High Rollers (GN-17, GN-18)."""

from collections import Counter

from bigboard.kit import (
    Ask,
    Box,
    Boxes,
    Dice,
    DiceFace,
    Element,
    MoneyLine,
    QuestionWanted,
    Row,
    Script,
    Seat,
    Throw,
    Token,
    Wording,
    dollars,
    listed,
    roll_two,
)
from bigboard.kit import nine_numbers as numbers
from bigboard.shows.game_night import everyone
from bigboard.shows.game_night.lines import high_rollers as lines
from bigboard.shows.game_night.moves import Move
from bigboard.shows.game_night.round import Round, RoundSpec
from bigboard.shows.game_night.settings import Table
from bigboard.shows.game_night.takings import Reason

BOARD = "board"
POT = Reason("High Rollers", "a pot", "pots")


class HighRollers(Round):
    def reset_board(self) -> None:
        self.left = dict.fromkeys(self.seats, numbers.NINE)
        self.markers: Counter[Seat] = Counter()
        self.throw = Throw((), 0)
        self.rolls_left = self.questions(self.rules.rollers_questions)

    def pot(self, left: frozenset[int]) -> int:
        """Each number pays more than the last. If they paid alike, banking at every chance would be best."""
        steps = sum(range(1 + len(numbers.NINE) - len(left)))
        return (steps * self.rules.rollers_number + (0 if left else self.rules.rollers_clear)) * self.rate

    def new_board(self, seat: Seat) -> None:
        self.left[seat], self.markers[seat] = numbers.NINE, 0

    def offer(self, seat: Seat) -> Ask[Move]:
        left, pot = self.left[seat], dollars(self.pot(self.left[seat]))
        risk = (
            "No risk: you are insured for one bad roll"
            if self.markers[seat]
            else f"{numbers.bad_roll_chance(left):.0%} risk of losing {pot}"
        )
        bank = Wording(f"Bank {pot}", "Miss this roll, and take a new board")
        return everyone.offer("Roll or bank?", {Move.ROLL: Wording("Roll", risk), Move.BANK: bank})

    def detail(self, move: Move, seats: list[Seat]) -> str:
        return f" {everyone.sums(self.pot(self.left[seat]) for seat in seats)}" * (move is Move.BANK)

    def elements(self) -> dict[str, Element]:
        each, note = self.rules.rollers_number * self.rate, f"Each pays more · {self.rolls_left} to go"
        return {"stakes": MoneyLine("The first number", each, note), "dice": self.throw}

    def own(self, seat: Seat) -> dict[str, Element]:
        left = self.left[seat]
        boxes = tuple(Box(number, str(number), dark=number not in left) for number in sorted(numbers.NINE))
        return {
            "pot": MoneyLine("Your pot", self.pot(left), "Insured" * bool(self.markers[seat])),
            BOARD: Boxes(boxes, "number", None),
            "totals": numbers.good_totals(left),
        }

    def note(self, seat: Seat) -> str:
        return dollars(pot) if (pot := self.pot(self.left[seat])) else ""


def play(table: Table, game: HighRollers) -> Script[None]:
    while game.rolls_left:
        game.throw = Throw((), game.throw.number)
        lead = lines.QUESTION if any(map(game.pot, game.left.values())) else lines.NOTHING_TO_BANK
        right = yield from everyone.ask_a_question(table, game, QuestionWanted(), lead)
        offers = {seat: game.offer(seat) for seat in right if game.pot(game.left[seat])}
        if offers:
            game.take_sides({"Roll or bank?": list(offers)}, Move.ROLL.side)
            table.announce(lines.ROLL_OR_BANK)
        moves = yield from everyone.choose(table, game, "Roll or bank?", offers, Move.ROLL.side)
        _bank(table, game, moves[Move.BANK])
        game.rolls_left -= 1
        if rollers := [seat for seat in game.seats if seat not in moves[Move.BANK]]:
            yield from _roll(table, game, rollers)
    game.gather()
    _bank(table, game, list(game.seats))
    table.announce(lines.POTS_PAID)


def _roll(table: Table, game: HighRollers, rollers: list[Seat]) -> Script[None]:
    dice = roll_two(table)
    game.throw = Throw(tuple(dice), game.throw.number + 1)
    table.announce(lines.ROLLING)
    choices = {seat: numbers.removal_choice(game.left[seat], dice.total, BOARD) for seat in rollers}
    _judge(table, game, dice, {seat: bool(choice.values) for seat, choice in choices.items()})

    text = f"Make {dice.total}. Each number pays, but is then gone"
    asks = {seat: Ask(text, one) for seat, one in choices.items() if len(one.values) > 1}
    picked = yield from everyone.collect_replies(table, game, text, asks)
    for seat, choice in choices.items():
        if choice.values:  # the first way takes the fewest numbers, which is the cautious one
            game.left[seat] -= set(picked.get(seat, choice.values[0]))
    if cleared := [seat for seat in rollers if not game.left[seat]]:
        game.take_sides({"Cleared!": cleared}, "Playing on")
        game.mark("Cleared!", good=True)
        _bank(table, game, cleared)
        table.announce(lines.CLEARED, names=listed(cleared), prize=game.pot(frozenset()))


def _judge(table: Table, game: HighRollers, dice: Dice, is_good: dict[Seat, bool]) -> None:
    game.markers.update(dict.fromkeys(is_good, int(dice.is_double)))
    saved = [seat for seat, good in is_good.items() if not good and game.markers[seat]]
    lost = [seat for seat, good in is_good.items() if not good and seat not in saved]
    sides = {
        "Good roll": [seat for seat, good in is_good.items() if good],
        "Insured": saved,
        "Bad roll": lost,
    }
    game.take_sides({side: seats for side, seats in sides.items() if seats}, "Banked")
    game.mark("Good roll", good=True)
    game.mark("Bad roll", good=False)
    game.markers.subtract(saved)
    for seat in lost:
        game.new_board(seat)
    safe = lines.INSURED if saved else lines.DOUBLES if dice.is_double else lines.GOOD_ROLL
    table.announce(lines.BAD_ROLL if lost else safe, total=dice.total, names=listed(lost or saved, 3))


def _bank(table: Table, game: HighRollers, seats: list[Seat]) -> None:
    for seat in seats:
        everyone.pay(table, game, [seat], game.pot(game.left[seat]), POT)
        game.new_board(seat)


ROUND = RoundSpec(
    id="night-high-rollers",
    title="High Rollers",
    theme="high-rollers",
    has_questions=True,
    most_questions=lambda rules: rules.rollers_questions,
    seconds=lambda rules: 28 + 30 * rules.rollers_questions,
    how_to_play=lambda _: (
        "Take off numbers that add up to the roll. Each pays more than the last.",
        "A roll you can't make loses your pot. A right answer lets you bank first.",
        "Doubles insure you against one bad roll.",
    ),
    example=lambda game: (
        Row("The roll is 8", (DiceFace((2, 6)),)),
        Row(
            "You remove",
            (Token("number", "3"), Token("number", "5")),
            game.pot(numbers.NINE - {3, 5}),
        ),
        Row("Answer right", (), note="Bank it, or roll on"),
    ),
    state=HighRollers,
    play=play,
)
