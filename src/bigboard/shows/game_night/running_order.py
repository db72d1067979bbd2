"""A night, from the first round to the awards (GN-1 to GN-3, GN-9)."""

from functools import partial

from bigboard.kit import Game, Outcome, Script, Seating
from bigboard.shows.game_night import standings
from bigboard.shows.game_night.awards import awards
from bigboard.shows.game_night.lines import night as lines
from bigboard.shows.game_night.night import Night
from bigboard.shows.game_night.round import AnyRoundSpec, banks
from bigboard.shows.game_night.round_order import FINAL, ROUNDS, Slot, choose_rounds, slots
from bigboard.shows.game_night.settings import Settings, Table

MOST_PLAYERS = 100


def seating(rules: Settings) -> Seating:
    return Seating(rules.fewest_players, MOST_PLAYERS)


def running_order(table: Table) -> Script[Outcome]:
    ids, night = (yield from table.play(_choose_rounds(table), list[str])), Night()
    for slot in slots(table, ids):
        yield from table.take_attendance()
        night = yield from table.play(_round(table, night, slot, is_last=slot.spec is FINAL), Night)
    return _outcome(table, night)


def _choose_rounds(table: Table) -> Script[list[str]]:
    yield from ()
    return choose_rounds(table)


def _round(table: Table, night: Night, slot: Slot, *, is_last: bool) -> Script[Night]:
    spec, times, question_numbers = slot
    standings.welcome(table, night)
    before = banks(table)
    game = spec.state(table, night, times, question_numbers)
    table.introduce(spec, game.seats, game, "crowd", example=spec.example(game), theme=spec.theme)
    if times > 1:
        table.announce(lines.DOUBLE if times == 2 else lines.RAISED, times=times)
    yield from spec.play(table, game)

    totals = {seat: table.ledger.total(seat) for seat in game.seats}
    for seat, place in standings.places(totals).items():
        record = night.records[seat]
        record.lowest_place = max(record.lowest_place, place)
        record.best_round = max(record.best_round, game.takings[seat].total * (spec is not FINAL))
    standings.show_the_standings(table, game, before, is_last=is_last)
    return night


def _outcome(table: Table, night: Night) -> Outcome:
    table.awards = awards(night, standings.places(banks(table)))
    table.unearned.add(standings.STARTING_BANK)
    table.places_shown = standings.places_shown(table)
    if len(table.cast.seats) == 1:
        return Outcome(table.cast.seats, None, table.ledger.paid)
    winner, *others = standings.winners(table, night)
    return Outcome(table.cast.seats, winner, table.ledger.paid, also_won=tuple(others))


def _on_its_own(spec: AnyRoundSpec, table: Table) -> Script[Outcome]:
    return _outcome(table, (yield from _round(table, Night(), Slot(spec), is_last=True)))


GAMES = tuple(
    Game(one.id, one.title, one.how_to_play, seating, partial(_on_its_own, one))
    for one in (*ROUNDS.values(), FINAL)
)
