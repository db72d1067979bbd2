"""What carries from game to game tonight, and from tonight to the next episode."""

from collections.abc import Callable

from msgspec import Struct, field

from bigboard.kit import Game, Outcome, Prize, Script, Seat, Seating
from bigboard.shows.gambit_hour.jackpots import Jackpots
from bigboard.shows.gambit_hour.settings import Settings, Stage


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
    def jackpots(self) -> Jackpots:
        return self.season.jackpots

    @property
    def reign(self) -> Reign:
        return self.season.reign


def billed(
    id_: str,
    title: str,
    seats: int,
    play: Callable[..., Script[Seat | None]],
    how_to_play: Callable[[Settings], tuple[str, ...]],
) -> Game[Settings]:
    """A game whose script is `play(table, evening, *seats)`, and returns its winner if it has one.

    On its own it starts from a new season, on a champion's first night.
    """

    def on_its_own(table: Stage) -> Script[Outcome]:
        evening, players = Evening(Season(reign=Reign(night=1))), table.cast.seats
        evening.jackpots.stock_up(table)
        winner = yield from play(table, evening, *players)
        return Outcome(players, winner, table.ledger.total(winner or players[0]))

    return Game(id_, title, how_to_play, lambda _: Seating(seats, seats), on_its_own)
