"""The odds of a game: exact where its show can solve it, and otherwise simulated."""

import dataclasses
from collections.abc import Callable
from dataclasses import dataclass

from bigboard.engine.ledger import in_currency
from bigboard.engine.solver_interface import Advice, Problem, Unsolved
from bigboard.odds import cache
from bigboard.odds.experiment import Experiment
from bigboard.odds.simulation import simulate
from bigboard.odds.tally import Tally, percentile

GAMES, EPISODES = 2000, 200


@dataclass(frozen=True)
class Odds:
    """For a whole show, the prize is all that an episode pays."""

    exact: bool
    win: list[float]
    """Each seat's chance, in turn order. Alone, the chance of the best result."""
    mean_prize: float
    spread: dict[int, float]
    """The chance of each prize, smallest first."""
    advice: Advice | None
    note: str
    games: int = 0
    """How many were simulated. This and the errors are nought when the odds are exact."""
    win_se: list[float] = dataclasses.field(default_factory=list)
    mean_prize_se: float = 0.0
    interrupted: bool = False
    """By Ctrl-C, so these are the figures so far."""

    def percentile(self, percent: float) -> int:
        return percentile(self.spread, percent)


def work_out(
    experiment: Experiment,
    games: int | None = None,
    jobs: int = 1,
    progress: Callable[[int], object] = lambda played: None,
) -> Odds:
    """`games` is how many to simulate, should that be needed."""
    programme = experiment.programme
    if isinstance(experiment.bots, str):
        programme.bot(experiment.bots)
    cache.use_the_data_folder()
    strategy = programme.show.strategy()
    problem = Problem(programme.rules, programme.edition, str(experiment.bots), experiment.goal)
    with in_currency(programme.rules.currency):
        adviser = strategy.advisers.get(programme.id)
        advice = adviser(problem._replace(bots="perfect")) if adviser else None
        try:
            is_plain = isinstance(experiment.bots, str) and not experiment.rivals
            if programme.id not in strategy.solvers or not is_plain:
                raise Unsolved("There is no exact solution for this.")
            solved = strategy.solvers[programme.id](problem)
        except Unsolved as why:
            note = str(why)
        else:
            spread = {prize: chance for prize, chance in sorted(solved.prizes.items()) if chance > 0}
            errors = [0.0] * len(solved.win)
            return Odds(True, list(solved.win), solved.mean_prize, spread, advice, solved.note, win_se=errors)
    tally = simulate(experiment, games or usual_games(experiment), jobs, progress=progress)
    return simulated_odds(tally, advice, note)


def simulated_odds(tally: Tally, advice: Advice | None = None, note: str = "") -> Odds:
    sample = tally.games, tally.win_se, tally.mean_prize_se, tally.interrupted
    return Odds(False, tally.win, tally.mean_prize, tally.spread, advice, note, *sample)


def usual_games(experiment: Experiment) -> int:
    return GAMES if experiment.programme.game else EPISODES
