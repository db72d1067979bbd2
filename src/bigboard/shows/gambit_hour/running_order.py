"""An episode: the first half, the match and the end game (GH-5, GH-29 to GH-31)."""

from collections.abc import Callable, Sequence
from functools import partial

from bigboard.kit import Element, Outcome, Podium, Script, Seat, fetch_prize, pay_prizes
from bigboard.shows.gambit_hour import (
    bonanza,
    car_game,
    deluxe_board,
    gambit_plus,
    half_and_half,
    intuition,
    match,
    top_card,
)
from bigboard.shows.gambit_hour.carry_over import Evening, Reign, Season
from bigboard.shows.gambit_hour.game_state import GameState
from bigboard.shows.gambit_hour.jackpots import Jackpot
from bigboard.shows.gambit_hour.lines import evening as lines
from bigboard.shows.gambit_hour.lines.top_card import IS_OUT, ROUND_PRIZE
from bigboard.shows.gambit_hour.settings import Table


class Foyer(GameState):
    jackpots = tuple(Jackpot)

    def podiums(self, table: Table) -> Sequence[Podium]:
        return [table.podium(seat) for seat in self.players]

    def elements(self, table: Table) -> dict[str, Element]:
        return {}


class _Hour:
    """Plays each part, and keeps the Evening that it returns. After a restart, that comes from the log."""

    def __init__(self, table: Table) -> None:
        self.table, self.evening = table, Evening(table.carried(Season))

    def play(self, step: str, game: Callable[..., Script[Seat | None]], *seats: Seat) -> Script[Seat | None]:
        def part(evening: Evening) -> Script[Evening]:
            evening.step = step
            evening.winner = yield from game(self.table, evening, *seats)
            return evening

        self.evening = yield from self.table.play(part(self.evening), Evening)
        return self.evening.winner

    def winner_of(self, step: str, game: Callable[..., Script[Seat]], *seats: Seat) -> Script[Seat]:
        winner = yield from self.play(step, game, *seats)
        assert winner
        return winner


def running_order(table: Table) -> Script[Outcome]:
    hour, rules = _Hour(table), table.rules
    holder = yield from hour.winner_of("", _welcome, *table.cast.seats)
    challengers = [seat for seat in table.cast.seats if seat != holder]
    table.captions = {holder: "Champion"}

    first = yield from hour.winner_of("Round 1", partial(_round, number=0), *challengers)
    yield from hour.play("Round 1", intuition.play, first)
    second = yield from hour.winner_of(
        "Round 2", partial(_round, number=1), *(one for one in challengers if one != first)
    )
    if rules.intuition_twice:
        yield from hour.play("Round 2", intuition.play, second)
    challenger = yield from hour.winner_of("Final", partial(_round, number=2), first, second)
    yield from hour.play("Plus", gambit_plus.play, challenger)

    champion = yield from hour.winner_of("Match", match.play, challenger, holder)
    table.captions = {champion: "Champion"}
    if champion != holder:
        hour.evening.season.reign = Reign()
    hour.evening.reign.night += 1

    if (yield from hour.play("Deluxe", deluxe_board.play, champion)):
        if hour.evening.bonanza:
            yield from hour.play("Deluxe", bonanza.play, champion)
            yield from hour.play("Deluxe", half_and_half.play, champion)
        yield from hour.play("Cars", car_game.play, champion)
    returning = yield from hour.play("", _good_night, champion)
    return Outcome(table.cast.seats, champion, table.ledger.paid, returning, hour.evening.season)


def _welcome(table: Table, evening: Evening, *seats: Seat) -> Script[Seat]:
    """Return the champion."""
    evening.jackpots.stock_up(table)
    table.set_stage(Foyer(evening, *seats), "foyer", "Tonight's jackpots")
    table.announce(lines.WELCOME, total=sum(map(evening.jackpots.value, Jackpot)))
    if not table.cast.champion:
        evening.season.reign = Reign()
    champion = table.cast.champion or table.draw("champion", seats)
    table.captions = {champion: "Champion"}
    table.announce(
        lines.CHAMPION_RETURNS if table.cast.champion else lines.CHAMPION_DRAWN,
        who=champion,
        night=evening.reign.night + 1,
    )
    for seat in seats:
        if seat != champion and (place := table.memory.season.last_places.get(seat)) in (1, 2):
            table.announce(lines.LAST_TIMES_WINNER if place == 1 else lines.LAST_TIMES_SECOND, who=seat)
    yield from ()
    return champion


def _round(table: Table, evening: Evening, *seats: Seat, number: int) -> Script[Seat]:
    winner = yield from top_card.play(table, evening, *seats, number=number)
    reward = fetch_prize(table, table.rules.final_round_prize if number == 2 else table.rules.round_prize)
    pay_prizes(table, winner, reward)
    table.announce(ROUND_PRIZE, who=winner, name=reward.name, patter=reward.line)
    if number:
        table.announce(IS_OUT, who=next(seat for seat in seats if seat != winner))
    return winner


def _good_night(table: Table, evening: Evening, champion: Seat) -> Script[Seat | None]:
    """Return the champion, if they are coming back."""
    for _ in range(evening.intuition_losses):
        evening.jackpots.grow(table, Jackpot.INTUITION)
    retires, nights = evening.retires or evening.reign.night >= table.rules.nights, evening.reign.night
    if retires:
        evening.season.reign = Reign()
    table.set_stage(Foyer(evening, champion), "foyer", "Next time")
    table.announce(lines.RETIRES if retires else lines.BACK_NEXT_TIME, who=champion, night=nights + 1)
    yield from ()
    return None if retires else champion
