"""What every game's public state and picture share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

from bigboard.kit import HOST, Board, Element, Lamps, Lots, Picture, Podium, Podiums, Seat, Token, blackjack
from bigboard.shows.gambit_hour.carry_over import Evening
from bigboard.shows.gambit_hour.jackpots import Jackpot
from bigboard.shows.gambit_hour.settings import Settings, Table

RUNNING_ORDER = ("Round 1", "Round 2", "Final", "Plus", "Match", "Deluxe", "Cars")
GAMBIT = "GAMBIT"


class Labelled(NamedTuple):
    """Something behind a letter or a number. Stored logs hold its id, and its label may be reworded."""

    id: str
    label: str

    def __str__(self) -> str:
        return self.id

    @property
    def face(self) -> Token:
        return Token(self.id, self.label)


class GameState(ABC):
    """A game's public state. Its picture always says where we are, and which jackpots are in play."""

    jackpots: tuple[Jackpot, ...] = ()
    on_show: Lots | None = None
    """Prizes that are shown in place of the board while the host names them."""

    def __init__(self, evening: Evening, *players: Seat) -> None:
        self.evening, self.players = evening, players

    @abstractmethod
    def podiums(self, table: Table) -> Sequence[Podium]: ...

    @abstractmethod
    def elements(self, table: Table) -> dict[str, Element]: ...

    def picture(self, table: Table) -> Picture:
        shown = self.elements(table) | {"podiums": Podiums(tuple(self.podiums(table)))}
        if self.on_show:
            shown.pop(Board.ELEMENT, None)
            shown["shop"] = self.on_show
        if self.jackpots:
            shown = {"marquee": self.evening.jackpots.marquee(*self.jackpots)} | shown
        if self.evening.in_a_show:
            steps = tuple((step, step == self.evening.step) for step in RUNNING_ORDER)
            shown = {"order": Lamps("Tonight", steps)} | shown
        return Picture(shown, self.players)


class AgainstTheHouse(GameState):
    def __init__(self, rules: Settings, evening: Evening, seat: Seat) -> None:
        super().__init__(evening, seat)
        self.rules, self.seat, self.hand, self.house = rules, seat, blackjack.Hand(), blackjack.Hand()

    def details(self) -> dict[str, Any]:
        """Anything more for the contestant's podium."""
        return {}

    def podiums(self, table: Table) -> Sequence[Podium]:
        mine = podium_with_hand(table, self.seat, self.hand, status="turn", **self.details())
        return mine, podium_with_hand(table, HOST, self.house)


def podium_with_hand(table: Table, seat: Seat, hand: blackjack.Hand, **details: Any) -> Podium:
    if hand.is_bust:
        details |= {"status": "out", "flag": "Bust"}
    return table.podium(seat, hand=hand.faces, score=hand.value, **details)
