"""What a show costs and how long it lasts, under one set of house rules."""

from collections.abc import Callable
from dataclasses import dataclass

from bigboard.odds.experiment import Experiment
from bigboard.odds.simulation import simulate
from bigboard.odds.tally import Tally


@dataclass(frozen=True)
class Budget:
    tally: Tally
    minutes: float
    jackpots: dict[str, float]
    """How often each falls, on average, in one playing."""


def budget(
    experiment: Experiment,
    games: int,
    jobs: int = 1,
    *,
    scheduler: str | None = None,
    progress: Callable[[int], object] = lambda played: None,
) -> Budget:
    tally = simulate(experiment, games, jobs, scheduler=scheduler, progress=progress)
    programme = experiment.programme
    # A single game has only some of its show's jackpots in play.
    titles = [title for title in programme.show.jackpots if title in tally.jackpots or not programme.game]
    return Budget(
        tally, experiment.minutes(), {title: tally.jackpots[title] / (tally.games or 1) for title in titles}
    )
