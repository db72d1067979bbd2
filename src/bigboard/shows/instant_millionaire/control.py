"""Control and strikes: what Crazy Eights, the dice game and the semi-final share (IM-7 to IM-11)."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Generic, NamedTuple, TypeVar

from bigboard.kit import (
    Board,
    Call,
    Card,
    Choice,
    Dice,
    Element,
    Guess,
    Hidden,
    Outcome,
    Picture,
    Podium,
    Podiums,
    Script,
    Sealed,
    Seat,
    Seating,
    Wording,
    mention,
)
from bigboard.shows.instant_millionaire.lines import control as lines
from bigboard.shows.instant_millionaire.settings import Settings, Table
from bigboard.shows.instant_millionaire.turns import Turns

Item = TypeVar("Item", bound=Card | Dice | Hidden)


class Find(StrEnum):
    SUCCESS = "success"
    STRIKE = "strike"
    WIN = "win"


class AgainOrPass(StrEnum):
    AGAIN = "again"
    PASS = "pass"


# Looking a member up on its enum is slow in Python 3.11, and these are in simulation's innermost loop.
SUCCESS, STRIKE, WIN = Find
AGAIN, PASS = AgainOrPass

_SUCCESSES = (lines.SUCCESS, lines.HOT_STREAK, lines.WINNING_FIND)
_STRIKES = (lines.STRIKE, lines.LAST_WARNING)
_HABIT = 3
"""How many in a row it takes for the host to notice."""


class Chances(NamedTuple):
    """The chances that the next box is a strike, and that it wins the game."""

    strike: float
    win: float


class Contest(Generic[Item]):
    """The public state of a game of control and strikes."""

    peril: str
    """What makes a strike."""
    feat: str
    """What wins at once."""

    def __init__(self, rules: Settings, trio: Sequence[Seat], boxes: int) -> None:
        self.rules = rules
        self.turns = Turns(trio, rules.strikes)
        self.board: Board[Item] = Board(boxes)
        self.winner: Seat | None = None

    @abstractmethod
    def judge(self, item: Item) -> Find:
        """What finding this item would mean, as things stand."""

    @abstractmethod
    def take(self, item: Item) -> str:
        """Put a found item where it goes, and return what the host says of it."""

    @abstractmethod
    def unseen(self) -> dict[Item, float]:
        """The chance of each item that the next box may hide."""

    @abstractmethod
    def stakes(self) -> Element:
        """What is being played for."""

    def chances(self) -> Chances:
        chances = {SUCCESS: 0.0, STRIKE: 0.0, WIN: 0.0}
        for item, chance in self.unseen().items():
            chances[self.judge(item)] += chance
        return Chances(chances[STRIKE], chances[WIN])

    def how_won(self) -> str:
        how = f"by {self.feat}" if len(self.turns.still_in) > 1 else "as the last one in"
        is_close = self.winner and 0 < self.turns.strikes[self.winner] == self.rules.strikes - 1
        return f"{how}, with no strike to spare" if is_close else how

    def ask_for_a_box(self) -> str:
        return f"Pick a box: {self.peril} {'puts you out' if self.turns.on_last_strike else 'is a strike'}"

    def call(self) -> Call:
        strike = round(self.chances().strike, 4)
        return Call("The next box?", (Guess("safe", "Safe", 1 - strike), Guess("strike", "Strike", strike)))

    def wording(self, move: AgainOrPass) -> Wording:
        if move is PASS:
            return Wording("Pass", f"{mention(self.turns.next_up)} must open the next box")
        strike, win = self.chances()
        peril = "going out" if self.turns.on_last_strike else "a strike"
        return Wording(
            "Go again", f"{strike:.0%} risk of {peril}" + (f"; {win:.0%} to win now" if win else "")
        )

    def picture(self, table: Table) -> Picture:
        podiums = Podiums(tuple(self._podium(table, seat) for seat in self.turns.order))
        elements = {"stakes": self.stakes(), Board.ELEMENT: self.board.element(), "podiums": podiums}
        return Picture(elements, self.turns.still_in)

    def _podium(self, table: Table, seat: Seat) -> Podium:
        if seat not in self.turns.still_in:
            status = "out"
        elif self.winner:
            status = "winner" if seat == self.winner else "in"
        else:
            status = "turn" if seat == self.turns.current else "in"
        strikes = self.turns.strikes[seat]
        return table.podium(seat, status=status, strikes=strikes, strike_limit=self.rules.strikes)


def play_for_control(table: Table, contest: Contest[Item], boxes: Sealed[Item], reward: int) -> Script[Seat]:
    """Open boxes in turn until someone wins or two are out. Each success pays the `reward`."""
    turns, board = contest.turns, contest.board
    table.announce(lines.HOW_TO_WIN, feat=contest.feat)
    while len(turns.still_in) > 1:
        table.invite(contest.call)
        if turns.may_pass:
            yield from _offer_a_pass(table, contest)

        seat = turns.current
        number = yield from table.ask(seat, contest.ask_for_a_box(), board.choice())
        board.pick(number)
        table.announce(lines.PICK, who=seat, box=number)

        item = board.open(number, boxes)
        find = contest.judge(item)
        found = contest.take(item)
        board.mark(number, good=find is not STRIKE)
        if find is STRIKE:
            _strike(table, turns, found)
            continue
        turns.succeed()
        if reward:
            table.pay(seat, reward, "a success")
        if find is WIN:
            table.announce(lines.WINNING_FIND, outcome="safe", who=seat, found=found)
            return seat
        _cheer(table, seat, found)
    return turns.still_in[0]


def _cheer(table: Table, seat: Seat, found: str) -> None:
    count = 1 + table.memory.streak(seat, *_SUCCESSES, ended_by=_STRIKES)
    moment = lines.HOT_STREAK if count >= _HABIT else lines.SUCCESS
    table.announce(moment, outcome="safe", who=seat, found=found, count=count)


def _offer_a_pass(table: Table, contest: Contest[Item]) -> Script[None]:
    turns, seat = contest.turns, contest.turns.current
    move = yield from table.ask(seat, "Go again, or pass?", Choice((AGAIN, PASS), contest.wording))
    if move is PASS:
        turns.pass_control()
        count = 1 + table.memory.streak(seat, lines.PASS, ended_by=(lines.AGAIN, lines.ALWAYS_PASSES))
        table.announce(lines.ALWAYS_PASSES if count == _HABIT else lines.PASS, who=seat, rival=turns.current)
    else:
        table.announce(lines.AGAIN, who=seat)


def _strike(table: Table, turns: Turns, found: str) -> None:
    seat = turns.current
    is_out = turns.on_last_strike
    turns.strike()
    moment = lines.OUT if is_out else lines.LAST_WARNING if turns.on_last_strike else lines.STRIKE
    table.announce(moment, outcome="strike", who=seat, found=found, count=turns.strikes[seat])
    turns.pass_control()
    if len(turns.still_in) > 1:
        table.announce(lines.NEXT_UP, who=turns.current)


def play_for_the_money_line(
    table: Table, contest: Contest[Item], boxes: Sealed[Item], money_line: Callable[[], int], title: str
) -> Script[Outcome]:
    """Everyone builds up money, and the winner swaps theirs for the Money Line (IM-17, IM-22)."""
    trio = contest.turns.order
    before = {seat: table.ledger.total(seat) for seat in trio}
    for seat in trio:
        table.pay(seat, table.rules.starting_money, f"playing {title}")
    contest.winner = winner = yield from play_for_control(table, contest, boxes, table.rules.success_money)
    table.pay(winner, before[winner] - table.ledger.total(winner), "given up for the Money Line")
    table.pay(winner, money_line(), f"the Money Line in {title}")
    table.announce(lines.MONEY_LINE_WON, who=winner, how=contest.how_won(), prize=money_line())
    return Outcome(trio, winner, money_line())


def three_seats(_: Settings) -> Seating:
    return Seating(3, 3)


def drawn_order(table: Table) -> list[Seat]:
    """The order of play, when a game is played with no gallery before it."""
    return table.shuffle("order", table.cast.seats).open_all()


def strike_rule(rules: Settings) -> str:
    return "One strike and you're out." if rules.strikes == 1 else f"{rules.strikes} strikes and you're out."
