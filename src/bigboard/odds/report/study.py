"""Works out all that a report says, under each set of house rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from bigboard.engine.errors import BadInput
from bigboard.odds.experiment import Experiment
from bigboard.odds.show_cost import budget
from bigboard.odds.solving import Odds, simulated_odds, usual_games, work_out

SEASON = 20
TIMINGS = 4
GAMES_PER_EPISODE = 20
"""Roughly how many games could be played in the time of one episode."""

Progress = Callable[[float, str], object]
"""Called with the share of the work that is done, and the title of the current part."""


@dataclass(frozen=True)
class Measurement:
    odds: Odds
    jackpots: dict[str, float] = field(default_factory=dict)
    minutes: Sequence[float] = ()
    """An episode's mean length, in each of several separate runs."""


@dataclass(frozen=True)
class Section:
    """A game or a whole show, with a measurement for each set of rules."""

    id: str
    title: str
    is_show: bool
    measurements: list[Measurement] = field(default_factory=list)


@dataclass(frozen=True)
class Study:
    sides: Sequence[Experiment]
    parts: Sequence[Section]
    cut_short: bool


def check(sides: Sequence[Experiment]) -> None:
    """Refuse at once what could not be played."""
    for side in sides:
        programme = side.programme
        if isinstance(side.bots, str):
            programme.bot(side.bots)
        if side.name != sides[0].name:
            raise BadInput(f"A report compares one thing with itself. Name {sides[0].name} on both sides.")


def study(sides: Sequence[Experiment], games: int | None, jobs: int, progress: Progress) -> Study:
    check(sides)
    programme = sides[0].programme
    if programme.has_seasons:
        sides = [side if side.season > 1 else replace(side, season=SEASON) for side in sides]
    parts = [Section(programme.id, programme.title, not programme.game)]
    if not programme.game:
        parts += [Section(game.id, game.title, False) for game in programme.show.separate_games]
    runs = [
        (part, side if part.is_show else replace(side, name=part.id, season=1))
        for part in parts
        for side in sides
    ]
    weights = [(games or usual_games(run)) * (GAMES_PER_EPISODE if part.is_show else 1) for part, run in runs]
    done, cut_short = 0, False
    try:
        for (part, run), weight in zip(runs, weights, strict=True):
            wanted = games or usual_games(run)
            on_played = _part_progress(progress, part.title, done, weight // wanted, sum(weights))
            on_played(0)
            measurement = (_of_a_show if part.is_show else _of_a_game)(run, wanted, jobs, on_played)
            if measurement.odds.spread:
                part.measurements.append(measurement)
            if measurement.odds.interrupted:
                raise KeyboardInterrupt
            done += weight
        progress(1, "The charts")
    except KeyboardInterrupt:
        if not parts[0].measurements:
            raise
        cut_short = True
    return Study(sides, [part for part in parts if part.measurements], cut_short)


def _part_progress(
    progress: Progress, title: str, before: int, each: int, whole: int
) -> Callable[[int], object]:
    return lambda played: progress((before + played * each) / whole, title)


def _of_a_game(run: Experiment, games: int, jobs: int, progress: Callable[[int], object]) -> Measurement:
    return Measurement(work_out(run, games, jobs, progress))


def _of_a_show(run: Experiment, games: int, jobs: int, progress: Callable[[int], object]) -> Measurement:
    costs = budget(run, games, jobs, progress=progress)
    if (odds := simulated_odds(costs.tally)).interrupted:
        return Measurement(odds, costs.jackpots)
    again = [replace(run, seed=f"{run.seed}/timing {number}").minutes() for number in range(1, TIMINGS)]
    return Measurement(odds, costs.jackpots, [costs.minutes, *again])
