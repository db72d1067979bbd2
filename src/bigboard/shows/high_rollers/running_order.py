"""An episode: one match, and its winner's Big Numbers (HR-10, HR-32)."""

from collections.abc import Mapping
from dataclasses import dataclass

from msgspec.structs import replace

from bigboard.kit import Outcome, Picture, Podiums, Script, Seat, Tally, fetch_prize, pay_prizes
from bigboard.shows.high_rollers import big_numbers, game
from bigboard.shows.high_rollers.game import Result, Season
from bigboard.shows.high_rollers.lines import match as lines
from bigboard.shows.high_rollers.settings import Table


@dataclass
class Introductions:
    seats: tuple[Seat, ...]
    champion: Seat | None
    matches: int

    def picture(self, table: Table) -> Picture:
        reign = (Tally("Matches", self.matches, table.rules.retire_after),)
        podiums = (table.podium(seat, tallies=reign if seat == self.champion else ()) for seat in self.seats)
        return Picture({"podiums": Podiums(tuple(podiums))}, self.seats)


def running_order(table: Table) -> Script[Outcome]:
    rules, season, returning = table.rules, table.carried(Season), table.cast.champion
    first, second = table.cast.seats
    table.captions = {seat: "Champion" if seat == returning else "Challenger" for seat in (first, second)}
    yield from table.play(_welcome(table, season.matches), int)

    games_won = {first: 0, second: 0}
    while max(games_won.values()) < rules.games_to_win:
        result = yield from table.play(game.play(table, (first, second), season, dict(games_won)), Result)
        games_won[result.winner] += 1
        season = result.season

    champion = result.winner
    matches = season.matches + 1 if champion == returning else 1
    table.captions = {champion: "Champion"}
    yield from table.play(_crown(table, champion, matches, games_won), int)
    yield from table.play(big_numbers.play(table, champion), Outcome)

    retires = 0 < rules.retire_after <= matches
    if retires:
        yield from table.play(_retire(table, champion, matches), int)
    carry = replace(season, matches=0 if retires else matches)
    return Outcome((first, second), champion, table.ledger.paid, None if retires else champion, carry)


def _welcome(table: Table, matches: int) -> Script[int]:
    (first, second), champion = table.cast.seats, table.cast.champion
    table.set_stage(Introductions((first, second), champion, matches), "introductions", "Tonight's match")
    have_met = {first, second} <= table.memory.season.last_places.keys()
    greeting = lines.REMATCH if have_met else lines.WELCOME
    table.announce(greeting, first=first, second=second, games=table.rules.games_to_win)
    if champion:
        may_retire = 0 < table.rules.retire_after <= matches + 1
        moment = lines.ONE_FROM_RETIRING if may_retire else lines.CHAMPION_RETURNS
        table.announce(moment, who=champion, number=matches + 1)
    yield from ()
    return matches


def _crown(table: Table, champion: Seat, matches: int, games_won: Mapping[Seat, int]) -> Script[int]:
    table.set_stage(Introductions((champion,), champion, matches), "introductions", "The champion")
    rival = min(games_won, key=games_won.__getitem__)
    if table.cast.champion == rival:
        moment = lines.TITLE_TAKEN
    elif table.memory.times(rival, lines.LEADS, lines.ONE_GAME_AWAY):
        moment = lines.COMEBACK
    else:
        moment = lines.TITLE_KEPT if table.cast.champion else lines.MATCH_WON
    table.announce(moment, who=champion, rival=rival, high=games_won[champion], low=games_won[rival])
    yield from ()
    return matches


def _retire(table: Table, champion: Seat, matches: int) -> Script[int]:
    car = fetch_prize(table, table.rules.cars, kinds=("car",))
    table.set_stage(Introductions((champion,), champion, matches), "introductions", "Undefeated")
    pay_prizes(table, champion, car)
    table.announce(lines.RETIRES, who=champion, name=car.name, prize=car.value, count=matches)
    yield from ()
    return car.value
