"""Makes a `Game` of a script from the running order, so that it can be played on its own."""

from collections.abc import Callable

from bigboard.kit import Game, Outcome, Script, Seat, Seating
from bigboard.shows.gambit_hour.carry_over import Evening, Reign, Season
from bigboard.shows.gambit_hour.settings import Settings, Table


def define_game(
    id_: str,
    title: str,
    seats: int,
    play: Callable[..., Script[Seat | None]],
    how_to_play: Callable[[Settings], tuple[str, ...]],
) -> Game[Settings]:
    """A game whose script is `play(table, evening, *seats)`, and returns its winner if it has one.

    On its own it starts from a new season, on a champion's first night.
    """

    def on_its_own(table: Table) -> Script[Outcome]:
        evening, players = Evening(Season(reign=Reign(night=1))), table.cast.seats
        evening.jackpots.stock_up(table)
        winner = yield from play(table, evening, *players)
        return Outcome(players, winner, table.ledger.total(winner or players[0]))

    return Game(id_, title, how_to_play, lambda _: Seating(seats, seats), on_its_own)
