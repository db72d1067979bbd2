"""The bonus game (IM-29 to IM-35)."""

from dataclasses import replace
from enum import StrEnum

from bigboard.kit import (
    Board,
    Call,
    Choice,
    Element,
    Game,
    Guess,
    Hidden,
    Ladder,
    Moment,
    MoneyLine,
    Outcome,
    Picture,
    Podiums,
    Rung,
    Script,
    Sealed,
    Seat,
    Seating,
    Wording,
    dollars,
    letter_board,
)
from bigboard.shows.instant_millionaire.lines import bonus as lines
from bigboard.shows.instant_millionaire.settings import Settings, Table

XS = 2
MILLION = "The million"


class GoOrStop(StrEnum):
    GO = "go"
    STOP = "stop"


class Bonus:
    def __init__(self, rules: Settings, seat: Seat) -> None:
        self.rules, self.seat = rules, seat
        self.board = letter_board(rules.dollar_signs + XS)
        self.signs = self.xs = 0

    def prize_at(self, signs: int) -> int:
        if signs == self.rules.dollar_signs and not self.xs:
            return self.rules.million
        return self.rules.stake << signs

    @property
    def prize(self) -> int:
        return self.prize_at(self.signs)

    @property
    def next_prize(self) -> int:
        return self.prize_at(self.signs + 1)

    @property
    def after_second_x(self) -> int:
        return self.prize * self.rules.second_x_percent // 100 if self.signs else self.rules.double_x_prize

    def call(self) -> Call:
        x = round((XS - self.xs) / len(self.board.free), 4)
        return Call("The next letter?", (Guess(Hidden.DOLLAR_SIGN, "Dollar sign", 1 - x), Guess("X", "X", x)))

    def wording(self, move: GoOrStop) -> Wording:
        if move is GoOrStop.STOP:
            return Wording(f"Stop with {dollars(self.prize)}", "It is yours to keep")
        up = dollars(self.next_prize)
        if not self.xs:
            return Wording("Go on", f"Rise to {up}; an X costs only the top prize")
        fall = "fall to" if self.after_second_x < self.prize else "a second X pays"
        return Wording("Go on", f"Double it to {up}, or {fall} {dollars(self.after_second_x)}")

    def ask_for_a_letter(self) -> str:
        if self.xs:
            return f"Pick a letter: {dollars(self.next_prize)}, or {dollars(self.after_second_x)} for an X"
        return f"Pick a letter: a dollar sign makes {dollars(self.next_prize)}"

    def picture(self, table: Table) -> Picture:
        rungs = tuple(
            Rung(
                self.prize_at(step),
                "here" if step == self.signs else "passed" if step < self.signs else "ahead",
            )
            for step in range(self.rules.dollar_signs + 1)
        )
        podium = table.podium(self.seat, status="turn", strikes=self.xs, strike_limit=XS)
        prize = self.after_second_x if self.xs == XS else self.prize
        elements: dict[str, Element] = {
            "stakes": MoneyLine("The prize", prize, self._note()),
            Board.ELEMENT: self.board.element(),
            "ladder": Ladder(rungs),
            "podiums": Podiums((podium,)),
        }
        return Picture(elements, (self.seat,))

    def _note(self) -> str:
        if self.xs == XS or self.signs == self.rules.dollar_signs:
            return ""
        if self.xs:
            return f"Another X pays {dollars(self.after_second_x)}"
        return f"{self.rules.dollar_signs - self.signs} more, with no X, for {dollars(self.rules.million)}"


def play(table: Table, seat: Seat) -> Script[Outcome]:
    rules, game = table.rules, Bonus(table.rules, seat)
    table.introduce(_ON_AIR, (seat,), game, layout=GAME.id)
    letters = table.shuffle("letters", [Hidden.DOLLAR_SIGN] * rules.dollar_signs + [Hidden.X] * XS)
    table.pay(seat, -rules.stake, "staked on the bonus game")
    table.announce(lines.OPENS, who=seat, stake=rules.stake, million=rules.million)

    ending, prize, reason = yield from _pick_letters(table, game, letters)
    table.pay(seat, prize, reason)
    cheer = " You are an instant millionaire!" * (prize >= 1_000_000)
    table.announce(ending, who=seat, prize=prize, cheer=cheer)
    return Outcome((seat,), seat if ending is lines.MILLION else None, prize)


def _pick_letters(table: Table, game: Bonus, letters: Sealed[Hidden]) -> Script[tuple[Moment, int, str]]:
    while game.xs < XS and game.signs < table.rules.dollar_signs:
        if game.xs and game.signs:
            table.announce(lines.AT_STAKE, amount=game.after_second_x)
        table.invite(game.call)
        if game.board.found:
            move = yield from table.ask(game.seat, "Go on, or stop?", Choice(tuple(GoOrStop), game.wording))
            if move is GoOrStop.STOP:
                return lines.STOPPED, game.prize, "stopping in time in the bonus game"
            table.announce(lines.GOES_ON, who=game.seat)
        yield from _open_a_letter(table, game, letters)

    if game.xs == XS and not game.signs:
        return lines.DOUBLE_X, game.after_second_x, "both Xs in the first two picks"
    if game.xs == XS:
        return lines.FALLS, game.after_second_x, "playing the bonus game to the second X"
    if game.xs:
        return lines.ALL_SIGNS, game.prize, "every dollar sign in the bonus game"
    table.falls(MILLION)
    return lines.MILLION, game.prize, "every dollar sign, and not one X"


def _open_a_letter(table: Table, game: Bonus, letters: Sealed[Hidden]) -> Script[None]:
    number = yield from table.ask(game.seat, game.ask_for_a_letter(), game.board.choice())
    game.board.pick(number)
    table.announce(lines.PICKS_LETTER, who=game.seat, letter=game.board.label(number))

    found = game.board.open(number, letters)
    game.board.mark(number, good=found is Hidden.DOLLAR_SIGN)
    if found is Hidden.DOLLAR_SIGN:
        game.signs += 1
        table.announce(lines.DOLLAR_SIGN, outcome=found, amount=game.prize)
    else:
        game.xs += 1
        moment = lines.SECOND_X if game.xs == XS else lines.FIRST_X if game.signs else lines.X_AT_ONCE
        table.announce(moment, outcome=found, amount=game.prize, both=table.rules.double_x_prize)


def _on_its_own(table: Table) -> Script[Outcome]:
    (seat,) = table.cast.seats
    table.pay(seat, table.rules.stake, "the opening stake")
    return play(table, seat)


GAME: Game[Settings] = Game(
    id="millionaire-bonus",
    title="The Bonus Game",
    how_to_play=lambda rules: (
        "Pick letters. Every dollar sign doubles your prize.",
        f"Find all {rules.dollar_signs} with no X to win {dollars(rules.million)}.",
        f"Stop when you like: a second X pays only {rules.second_x_percent}% of the prize.",
    ),
    seating=lambda _: Seating(1, 1),
    on_its_own=_on_its_own,
)
_ON_AIR = replace(GAME, title="Instant Millionaire")
"""Menus keep the plain title, which tells the game from the whole show."""
