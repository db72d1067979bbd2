"""What every edition's board does: it credits prizes to whoever removes numbers."""

from abc import ABC, abstractmethod
from collections import defaultdict

from bigboard.kit import Element, Prize, Seat, nine_numbers
from bigboard.shows.high_rollers.number_removal import LitNumbers
from bigboard.shows.high_rollers.settings import Table


class PrizeBoard(ABC):
    layout: str
    bad_roll = "loses the game"

    def __init__(self) -> None:
        self.numbers = LitNumbers()
        self.credits: defaultdict[Seat, list[Prize]] = defaultdict(list)

    @abstractmethod
    def welcome(self, table: Table) -> None:
        """Have the host say what is special about this game's board."""

    def gain(self, removal: nine_numbers.Removal) -> str:
        """What these numbers are known to bring, for whoever is choosing."""
        return ""

    @abstractmethod
    def credit(self, table: Table, seat: Seat, removal: nine_numbers.Removal) -> None:
        """Credit and announce whatever these numbers bring."""

    @abstractmethod
    def element(self) -> Element: ...
