"""One award for each person, for something that they did tonight (GN-9)."""

from collections.abc import Mapping

from bigboard.kit import Award, Seat, counted, dollars, for_answers, hand_out
from bigboard.shows.game_night.night import Night, ordinal


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def awards(night: Night, places: Mapping[Seat, int]) -> dict[Seat, str]:
    records = [(seat, night.records[seat]) for seat in places]
    on_offer = (
        Award(
            {seat: record.lowest_place - places[seat] for seat, record in records},
            lambda climbed: f"Best comeback: up {counted(climbed, 'place')}",
            lambda climbed: f"Fought back {counted(climbed, 'place')}",
        ),
        for_answers({seat: record.right for seat, record in records}),
        Award(
            {seat: record.alone_right for seat, record in records},
            lambda count: f"The only one who knew, {_times(count)}",
            lambda count: f"The only one who knew, {_times(count)}",
        ),
        Award(
            {seat: record.dares for seat, record in records},
            lambda dares: f"Bravest: took {counted(dares, 'chance')}",
            lambda dares: f"Took {counted(dares, 'chance')}",
        ),
        Award(
            {seat: record.lucky for seat, record in records},
            lambda count: f"Luckiest: won {counted(count, 'draw')}",
            lambda count: f"Won {counted(count, 'draw')}",
        ),
        Award(
            {seat: record.best_round for seat, record in records},
            lambda amount: f"Biggest round: {dollars(amount)}",
            lambda amount: f"Made {dollars(amount)} in one round",
        ),
        Award(
            {seat: record.cautions for seat, record in records},
            lambda count: f"Coolest head: played safe {_times(count)}",
            lambda count: f"Played safe {_times(count)}",
        ),
        Award(
            {seat: record.picks for seat, record in records},
            lambda count: f"Hand of fate: picked {_times(count)}",
            lambda count: f"Picked for the room {_times(count)}",
        ),
    )
    return {seat: f"Finished {ordinal(place)}" for seat, place in places.items()} | hand_out(on_offer)
