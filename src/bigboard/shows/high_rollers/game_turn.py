"""A game as everyone sees it, and one turn of it (HR-2 to HR-8)."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from bigboard.kit import (
    Choice,
    Picture,
    Podium,
    Podiums,
    Script,
    Seat,
    Tally,
    Wording,
    dollars,
    just,
    mention,
    nine_numbers,
    value_of,
)
from bigboard.shows.high_rollers.lines import dice as lines
from bigboard.shows.high_rollers.number_removal import BOARD, roll
from bigboard.shows.high_rollers.prize_board import PrizeBoard
from bigboard.shows.high_rollers.settings import Settings, Table
from bigboard.shows.high_rollers.toss_up import Pair, opponent, toss_up

SAY_THE_RISK_FROM = 0.4
"""From this chance of a bad roll, the host says it aloud."""
HABIT = 3
"""The host remarks on every third pass by the same player."""


class RollOrPass(StrEnum):
    ROLL = "roll"
    PASS = "pass"


@dataclass
class Duel:
    rules: Settings
    pair: Pair
    board: PrizeBoard
    games_won: Mapping[Seat, int] | None = None
    """None when the game is played on its own."""
    in_control: Seat | None = None
    winner: Seat | None = None

    def wording(self, move: RollOrPass) -> Wording:
        assert self.in_control
        if move is RollOrPass.ROLL:
            return Wording("Roll", self.risk(self.in_control))
        rival, numbers = opponent(self.pair, self.in_control), self.board.numbers
        if not nine_numbers.bad_roll_chance(numbers.left):
            return Wording("Pass", f"{mention(rival)} rolls, at no risk")
        insured = "but is insured" if numbers.markers[rival] else f"and a bad roll {self.board.bad_roll}"
        return Wording("Pass", f"{mention(rival)} must roll, {insured}")

    def risk(self, seat: Seat) -> str:
        return self.board.numbers.risk(seat, self.board.bad_roll)

    def picture(self, table: Table) -> Picture:
        podiums = Podiums(tuple(self._podium(table, seat) for seat in self.pair))
        return Picture(
            {BOARD: self.board.element(), **self.board.numbers.elements(), "podiums": podiums}, self.pair
        )

    def _podium(self, table: Table, seat: Seat) -> Podium:
        tallies = self.board.numbers.insurance(seat)
        if self.games_won is not None:
            won = self.games_won[seat] + (seat == self.winner)
            tallies = (Tally("Games", won, self.rules.games_to_win), *tallies)
        credited = 0 if self.winner else value_of(*self.board.credits[seat])
        status = "winner" if seat == self.winner else "turn" if seat == self.in_control else "in"
        note = f"{dollars(credited)} to win" if credited else ""
        return table.podium(seat, status=status, tallies=tallies, note=note)


def take_a_turn(table: Table, duel: Duel) -> Script[tuple[Seat, bool]]:
    """A toss-up and a roll. Return who rolled, and whether the roll was good."""
    numbers, duel.in_control = duel.board.numbers, None
    duel.in_control = roller = yield from toss_up(table, duel.pair)
    risk = nine_numbers.bad_roll_chance(numbers.left)
    risky = lines.INSURED_CONTROL if numbers.markers[roller] else lines.RISKY_CONTROL
    table.announce(risky if risk >= SAY_THE_RISK_FROM else lines.CONTROL, who=roller, risk=risk)
    table.invite(numbers.call)
    move = yield from table.ask(roller, "Roll, or pass the dice?", Choice(tuple(RollOrPass), duel.wording))
    if move is RollOrPass.PASS:
        passer, duel.in_control = roller, (roller := opponent(duel.pair, roller))
        _announce_a_pass(table, passer, roller)
        yield from table.ask(
            roller, "The dice are yours", just("roll", "Roll", duel.risk(roller)), trivial=True
        )
    removal = yield from roll(table, numbers, roller, duel.board.gain)
    if removal:
        duel.board.credit(table, roller, removal)
    return roller, bool(removal)


def _announce_a_pass(table: Table, passer: Seat, rival: Seat) -> None:
    count = 1 + table.memory.times(passer, *lines.PASSINGS)
    if count == 1 and table.memory.times(rival, *lines.PASSINGS):
        moment = lines.PASSES_BACK
    else:
        moment = lines.PASSES if count % HABIT else lines.ALWAYS_PASSES
    table.announce(moment, who=passer, rival=rival, count=count)
