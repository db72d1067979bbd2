"""One game, in any edition (HR-1 to HR-9)."""

from collections.abc import Mapping
from dataclasses import replace

from msgspec import Struct

from bigboard.kit import (
    Game,
    Moment,
    Outcome,
    Portrait,
    PortraitWanted,
    Prize,
    Script,
    Seat,
    Seating,
    dollars,
    pay_prizes,
)
from bigboard.shows.high_rollers import mini_games
from bigboard.shows.high_rollers.column_board import ColumnBoard
from bigboard.shows.high_rollers.famous_faces import FaceBoard, name_the_face
from bigboard.shows.high_rollers.game_turn import Duel, take_a_turn
from bigboard.shows.high_rollers.hidden_prizes import HiddenPrizes, conceal
from bigboard.shows.high_rollers.lines import match as lines
from bigboard.shows.high_rollers.prize_board import PrizeBoard
from bigboard.shows.high_rollers.settings import Settings, Table
from bigboard.shows.high_rollers.toss_up import Pair, opponent


class Season(Struct, frozen=True):
    """What carries from game to game, and from one episode to the next."""

    games: int = 0
    columns: list[list[Prize]] = []
    matches: int = 0
    """How many the champion has won."""


class Result(Struct, frozen=True):
    winner: Seat
    prize: int
    season: Season


def play(table: Table, pair: Pair, season: Season, games_won: Mapping[Seat, int] | None) -> Script[Result]:
    board, face = _set_the_board(table, season)
    duel = Duel(table.rules, pair, board, games_won)
    if played := sum((games_won or {}).values()):
        table.set_stage(duel, board.layout, f"Game {played + 1}", GAME.id)
    else:
        spec = FACES_GAME if face else GAME
        table.introduce(_by_post(spec) if table.by_post else spec, pair, duel, board.layout)
    board.welcome(table)

    winner, how = yield from (name_the_face(table, duel, face) if face else _play_to_the_end(table, duel))
    loser = opponent(pair, winner)
    if board.credits[loser]:
        table.announce(lines.LAPSES, who=loser)
    duel.winner, duel.in_control = winner, None
    board.numbers.markers.clear()

    columns = board if isinstance(board, ColumnBoard) else None
    mini_game = bool(columns and columns.earns_mini_game(winner))
    won = pay_prizes(table, winner, *board.credits[winner])
    haul = [f"{dollars(won)} in prizes"] * bool(won) + ["a go at the mini-game"] * mini_game
    if not haul:
        table.pay(winner, won := table.rules.least_win, "winning a game with no prizes")
    table.announce(how, who=winner, rival=loser, prize=won, haul=", plus ".join(haul) or dollars(won))
    if games_won is not None:
        _give_the_score(table, {**games_won, winner: games_won[winner] + 1})
    if mini_game:
        won += yield from mini_games.play_one(table, winner)
    return Result(
        winner, won, Season(season.games + 1, columns.left_waiting(winner) if columns else [], season.matches)
    )


def _set_the_board(table: Table, season: Season) -> tuple[PrizeBoard, Portrait | None]:
    if table.edition == "1974":
        return HiddenPrizes(*conceal(table)), None
    if table.edition == "1974-faces":
        label, face = table.fetch(PortraitWanted())
        return FaceBoard(*conceal(table), picture=label), face
    return ColumnBoard(table, season.columns or [[], [], []], season.games + 1), None


def _play_to_the_end(table: Table, duel: Duel) -> Script[tuple[Seat, Moment]]:
    while True:
        roller, good = yield from take_a_turn(table, duel)
        if not good:
            return opponent(duel.pair, roller), lines.WON_ON_A_BAD_ROLL
        if not duel.board.numbers.left:
            return roller, lines.WON_BY_CLEARING


def _give_the_score(table: Table, games_won: Mapping[Seat, int]) -> None:
    """The final score is left out, because the host gives it when crowning the champion."""
    (rival, low), (leader, high) = sorted(games_won.items(), key=lambda one: one[1])
    to_go = table.rules.games_to_win - high
    if high == low:
        table.announce(lines.DECIDER if to_go == 1 else lines.LEVEL, high=high)
    elif to_go:
        moment = lines.ONE_GAME_AWAY if to_go == 1 else lines.LEADS
        table.announce(moment, who=leader, rival=rival, high=high, low=low)


def _on_its_own(table: Table) -> Script[Outcome]:
    first, second = table.cast.seats
    result = yield from play(table, (first, second), Season(), games_won=None)
    return Outcome((first, second), result.winner, result.prize)


def _how_to_play(ending: str) -> tuple[str, ...]:
    return (
        "Buzz in and answer to take the dice. Then roll them, or pass them.",
        "Take numbers that add up to the roll off the board, to claim prizes.",
        ending,
    )


def _by_post(spec: Game[Settings]) -> Game[Settings]:
    toss_up = (
        "Answer in private to take the dice; if both are right, it is drawn. Then roll them, or pass them."
    )
    return replace(spec, how_to_play=lambda rules: (toss_up, *spec.how_to_play(rules)[1:]))


GAME: Game[Settings] = Game(
    id="high-rollers-game",
    title="The Main Game",
    how_to_play=lambda _: _how_to_play("Take the last number to win. Roll a total you can't make, and lose."),
    seating=lambda _: Seating(2, 2),
    on_its_own=_on_its_own,
)
FACES_GAME = replace(
    GAME, how_to_play=lambda _: _how_to_play("Each number hides part of a famous face. Name it to win.")
)
