"""One award for each person, true of their night (GN-9)."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from bigboard.kit import Seat, dollars
from bigboard.shows.game_night.night import Night, Record, ordinal


class _Award(NamedTuple):
    score: Callable[[Record, int], int]
    """Given their record and their final place."""
    for_the_best: Callable[[int], str]
    for_anyone: Callable[[int], str]


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _some(count: int, thing: str) -> str:
    return f"{count} {thing}{'s' * (count > 1)}"


_AWARDS = (
    _Award(
        lambda record, place: record.lowest_place - place,
        lambda places: f"Best comeback: up {_some(places, 'place')}",
        lambda places: f"Fought back {_some(places, 'place')}",
    ),
    _Award(
        lambda record, _: record.right,
        lambda right: f"Cleverest: {_some(right, 'right answer')}",
        lambda right: f"Knew {_some(right, 'answer')}",
    ),
    _Award(
        lambda record, _: record.alone_right,
        lambda count: f"The only one who knew, {_times(count)}",
        lambda count: f"The only one who knew, {_times(count)}",
    ),
    _Award(
        lambda record, _: record.dares,
        lambda dares: f"Bravest: took {_some(dares, 'chance')}",
        lambda dares: f"Took {_some(dares, 'chance')}",
    ),
    _Award(
        lambda record, _: record.lucky,
        lambda count: f"Luckiest: won {_some(count, 'draw')}",
        lambda count: f"Won {_some(count, 'draw')}",
    ),
    _Award(
        lambda record, _: record.best_round,
        lambda amount: f"Biggest round: {dollars(amount)}",
        lambda amount: f"Made {dollars(amount)} in one round",
    ),
    _Award(
        lambda record, _: record.cautions,
        lambda count: f"Coolest head: played safe {_times(count)}",
        lambda count: f"Played safe {_times(count)}",
    ),
    _Award(
        lambda record, _: record.picks,
        lambda count: f"Hand of fate: picked {_times(count)}",
        lambda count: f"Picked for the room {_times(count)}",
    ),
)


def awards(night: Night, places: Mapping[Seat, int]) -> dict[Seat, str]:
    """Each gets the one in which they came nearest to the room's best."""
    scores = [
        {seat: one.score(night.records[seat], place) for seat, place in places.items()} for one in _AWARDS
    ]
    tops = [max(1, *each.values()) for each in scores]

    def award(seat: Seat) -> str:
        best = max(range(len(_AWARDS)), key=lambda n: scores[n][seat] / tops[n])
        if (score := scores[best][seat]) <= 0:
            return f"Finished {ordinal(places[seat])}"
        return (_AWARDS[best].for_the_best if score == tops[best] else _AWARDS[best].for_anyone)(score)

    return {seat: award(seat) for seat in places}
