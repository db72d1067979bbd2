"""What carries from game to game tonight, and from tonight to the next episode."""

from msgspec import Struct, field

from bigboard.kit import Prize, Seat
from bigboard.shows.gambit_hour.jackpots import Jackpots


class Reign(Struct):
    night: int = 0
    """Matches won."""
    step: int = 0
    """Boards won: which pot is next."""
    key: str = ""
    cars: list[Prize] = []
    cars_gone: list[str] = []
    half_checks: int = 0


class Season(Struct):
    jackpots: Jackpots = field(default_factory=Jackpots)
    reign: Reign = field(default_factory=Reign)


class Evening(Struct):
    """Each part of the running order hands this on. It is logged, so it holds nothing secret."""

    season: Season = field(default_factory=Season)
    step: str = ""
    """Where we are in the running order, unless a game is played on its own."""
    winner: Seat | None = None
    """Of the part just played."""
    twenty_ones: list[Seat] = []
    intuition_losses: int = 0
    markers: int = 0
    car: str = ""
    made_21: bool = False
    million_in_play: bool = False
    bonanza: bool = False
    retires: bool = False

    @property
    def in_a_show(self) -> bool:
        return bool(self.step)

    @property
    def jackpots(self) -> Jackpots:
        return self.season.jackpots

    @property
    def reign(self) -> Reign:
        return self.season.reign
