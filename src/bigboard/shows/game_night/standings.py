"""Between rounds: who has come, who leads, and in the end who has won (GN-3, GN-8, GN-9)."""

from collections.abc import Mapping
from dataclasses import dataclass

from bigboard.kit import Leaderboard, Moment, Picture, Place, Seat, listed, top_half
from bigboard.shows.game_night.lines import night as lines
from bigboard.shows.game_night.night import Night, Record, ordinal, place_of
from bigboard.shows.game_night.round import Round, banks
from bigboard.shows.game_night.settings import Table
from bigboard.shows.game_night.takings import why_they_won

STARTING_BANK = "a starting bank"


def places_shown(table: Table) -> int | None:
    return top_half(len(table.cast.seats)) if table.rules.hide_foot else None


def places(amounts: Mapping[Seat, int]) -> dict[Seat, int]:
    """Best first."""
    richest_first = sorted(amounts, key=lambda seat: -amounts[seat])
    return {seat: place_of(amounts[seat], amounts, seat) for seat in richest_first}


@dataclass
class Standings:
    amounts: Mapping[Seat, int]
    before: Mapping[Seat, int]
    """Everyone's place before this round."""

    def picture(self, table: Table) -> Picture:
        rows = (
            Place(seat, place, self.amounts[seat], self.before.get(seat, place) - place)
            for seat, place in places(self.amounts).items()
        )
        return Picture({"leaderboard": Leaderboard(tuple(rows)[: places_shown(table)])}, table.cast.seats)


def welcome(table: Table, night: Night) -> None:
    seats = table.cast.seats
    if not (new := [seat for seat in seats if seat not in night.records]):
        return
    old = [table.ledger.total(seat) for seat in seats if seat in night.records]
    bank = min(old, default=table.rules.starting_bank)
    for seat in new:
        night.records[seat] = Record()
        table.pay(seat, bank, STARTING_BANK)
    table.set_stage(Standings(banks(table), {}), "leaderboard", "The players")
    greeting = lines.LATECOMERS if old else lines.WELCOME if new[1:] else lines.WELCOME_SOLO
    table.announce(greeting, names=listed(new), count=len(new), amount=bank)
    last_winners = [seat for seat in new if table.memory.season.last_places.get(seat) == 1]
    if last_winners:
        table.announce(lines.LAST_WINNER, who=last_winners[0])


def show_the_standings(table: Table, game: Round, before: Mapping[Seat, int], *, is_last: bool) -> None:
    """As they were, and then as they are, so that people can be seen to rise and fall."""
    table.set_stage(standings := Standings(before, {}), "leaderboard", "The standings")
    amounts = banks(table)
    if len(amounts) == 1:
        standings.amounts = amounts
        return table.announce(lines.ENDS_SOLO if is_last else lines.BANK_SOLO, amount=max(amounts.values()))
    _tell_who_won_the_round(table, game)
    if is_last:
        table.announce(lines.FINAL_SCORES)
    standings.amounts, standings.before = amounts, places(before)
    if not is_last:
        return _tell_who_leads(table, before, amounts)
    _tell_who_won(table, game.night, amounts)
    return _tell_the_runner_up(table, amounts)


def _top(amounts: Mapping[Seat, int]) -> list[Seat]:
    return [seat for seat, place in places(amounts).items() if place == 1]


def _tell_who_won_the_round(table: Table, game: Round) -> None:
    first, *others = best = _top({seat: takings.total for seat, takings in game.takings.items()})
    if (amount := game.takings[first].total) <= 0:
        return table.announce(lines.SCORES)
    why = why_they_won([game.takings[seat] for seat in best])
    return table.announce(
        lines.ROUND_SHARED if others else lines.ROUND_WON, names=listed(best, 6), amount=amount, why=why
    )


def _tell_the_runner_up(table: Table, amounts: Mapping[Seat, int]) -> None:
    """Unless they are also last, since the foot of the standings may be hidden."""
    second = [seat for seat, place in places(amounts).items() if place == 2]
    if second and len(second) + 1 < len(amounts):
        table.announce(lines.RUNNER_UP, names=listed(second), amount=amounts[second[0]])


def _tell_who_leads(table: Table, before: Mapping[Seat, int], amounts: Mapping[Seat, int]) -> None:
    leaders, led = _top(amounts), _top(before)
    if leaders[1:]:
        table.announce(lines.LEVEL, names=listed(leaders), amount=amounts[leaders[0]])
    else:
        (leader,) = leaders
        table.announce(_lead(table, leader, led), who=leader, rival=led[0], amount=amounts[leader])


def _lead(table: Table, leader: Seat, led: list[Seat]) -> Moment:
    """The host's line for the leader, given who `led` before this round."""
    takes = (lines.NEW_LEADER, lines.OVERTAKES, lines.BACK_ON_TOP)
    if led == [leader]:
        held = table.memory.streak(leader, lines.STILL_LEADS, ended_by=takes)
        return lines.LONG_LEAD if held > 1 else lines.STILL_LEADS
    if table.memory.times(leader, *takes):
        return lines.BACK_ON_TOP
    return lines.NEW_LEADER if led[1:] else lines.OVERTAKES


def _tell_who_won(table: Table, night: Night, amounts: Mapping[Seat, int]) -> None:
    first, *others = won = winners(table, night)
    if len(won) < len(_top(amounts)):
        table.announce(lines.TIE_BREAK)
    if others:
        table.announce(lines.WINNERS, names=listed(won), prize=amounts[first])
        return
    story = ""
    if table.memory.season.last_places.get(first) == 1:
        story = " Just like last time!"
    elif (lowest := night.records[first].lowest_place) > max(2, len(amounts) // 2):
        story = f" And once as low as {ordinal(lowest)}!"
    table.announce(lines.WINNER, who=first, names=listed(won), prize=amounts[first], story=story)


def winners(table: Table, night: Night) -> list[Seat]:
    scores = {seat: (bank, night.records[seat].right) for seat, bank in banks(table).items()}
    best = max(scores.values())
    return [seat for seat, score in scores.items() if score == best]
