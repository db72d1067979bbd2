"""Puts a list of prizes on the stage, while the host names them."""

from collections.abc import Sequence

from bigboard.kit import Lot, Lots, Moment, Prize, joined, value_of
from bigboard.shows.gambit_hour.game_state import GameState
from bigboard.shows.gambit_hour.settings import Table

# A jackpot gains a prize every night, with no limit.
_MOST_SHOWN, _MOST_NAMED = 10, 5


def show_prizes(
    table: Table, game: GameState, moment: Moment, prizes: Sequence[Prize], notes: Sequence[str] = ()
) -> None:
    shown, rest = _at_most(_MOST_SHOWN, prizes)
    lots = [
        Lot(f"prize-{n}", "", note=notes[n] if notes else "", prize=one.face) for n, one in enumerate(shown)
    ]
    if rest:
        lots.append(Lot("more", f"{len(rest)} more prizes", value_of(*rest)))
    game.on_show = Lots(tuple(lots), "prizes")
    table.announce(moment, prizes=_in_words(prizes))
    game.on_show = None


def _in_words(prizes: Sequence[Prize]) -> str:
    named, rest = _at_most(_MOST_NAMED, prizes)
    names = [f"the {one.name}" if one.kind == "car" else one.name for one in named]
    return joined(names + [f"{len(rest)} more prizes"] * bool(rest))


def _at_most(places: int, prizes: Sequence[Prize]) -> tuple[Sequence[Prize], Sequence[Prize]]:
    """If they do not all fit, the last place is kept for the rest."""
    fit = places if len(prizes) <= places else places - 1
    return prizes[:fit], prizes[fit:]
