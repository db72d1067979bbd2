"""Between rounds: who has come, who leads, and in the end who has won (GN-3, GN-8, GN-9)."""

from collections.abc import Mapping
from dataclasses import dataclass

from bigboard.kit import Leaderboard, Picture, Place, Seat, listed
from bigboard.shows.game_night import lines
from bigboard.shows.game_night.night import Night, Record, ordinal, place_of
from bigboard.shows.game_night.round import banks
from bigboard.shows.game_night.settings import Stage


def places(amounts: Mapping[Seat, int]) -> dict[Seat, int]:
    """Best first."""
    richest_first = sorted(amounts, key=lambda seat: -amounts[seat])
    return {seat: place_of(amounts[seat], amounts, seat) for seat in richest_first}


@dataclass
class Standings:
    amounts: Mapping[Seat, int]
    before: Mapping[Seat, int]
    """Everyone's place."""

    def picture(self, table: Stage) -> Picture:
        rows = (
            Place(seat, place, self.amounts[seat], self.before.get(seat, place) - place)
            for seat, place in places(self.amounts).items()
        )
        return Picture({"leaderboard": Leaderboard(tuple(rows))}, table.cast.seats)


def welcome(table: Stage, night: Night) -> None:
    seats = table.cast.seats
    if not (new := [seat for seat in seats if seat not in night.records]):
        return
    old = [table.ledger.total(seat) for seat in seats if seat in night.records]
    bank = min(old, default=table.rules.starting_bank)
    for seat in new:
        night.records[seat] = Record()
        table.pay(seat, bank, "a starting bank")
    table.set_stage(Standings(banks(table), {}), "leaderboard", "The players")
    table.announce(lines.LATECOMERS if old else lines.WELCOME, names=listed(new), count=len(new), amount=bank)


def show_the_standings(table: Stage, night: Night, before: Mapping[Seat, int], *, is_last: bool) -> None:
    """As they were, and then as they are, so that people can be seen to rise and fall."""
    table.set_stage(standings := Standings(before, {}), "leaderboard", "The standings")
    table.announce(lines.FINAL_SCORES if is_last else lines.SCORES)
    standings.amounts, standings.before = (amounts := banks(table)), (was := places(before))
    now = places(amounts)
    leaders = [seat for seat, place in now.items() if place == 1]
    riser = max(now, key=lambda seat: was[seat] - now[seat])
    if is_last:
        if len(won := winners(table, night)) < len(leaders):
            table.announce(lines.TIE_BREAK)
        moment = lines.WINNER if len(won) == 1 else lines.WINNERS
        table.announce(
            moment, who=won[0] if len(won) == 1 else None, names=listed(won), prize=amounts[won[0]]
        )
    else:
        has_led = leaders == [seat for seat, place in was.items() if place == 1]
        moment = lines.LEVEL if leaders[1:] else lines.STILL_LEADS if has_led else lines.NEW_LEADER
        has_climbed = was[riser] - now[riser] > 1 and riser not in leaders
        climb = f" {listed([riser])} climbs to {ordinal(now[riser])}." * has_climbed
        table.announce(moment, names=listed(leaders), amount=amounts[leaders[0]], climb=climb)


def winners(table: Stage, night: Night) -> list[Seat]:
    scores = {seat: (bank, night.records[seat].right) for seat, bank in banks(table).items()}
    best = max(scores.values())
    return [seat for seat, score in scores.items() if score == best]
