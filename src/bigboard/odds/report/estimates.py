"""A figure and how far it can be trusted. Every interval is a 95% one."""

import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple

from bigboard.odds.experiment import TIMED_EPISODES
from bigboard.odds.solving import Odds

Z = statistics.NormalDist().inv_cdf(0.975)
T_FOR_FOUR_RUNS = 3.182


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
    """Either is infinite when too few games were played to set it."""
    games: int = 0
    """How many were simulated: none, if it is exact."""


def exactly(value: float) -> Estimate:
    return Estimate(value, value, value)


def chance(share: float, games: int) -> Estimate:
    """Wilson's interval, which holds up for what is rare or was never seen."""
    if not games:
        return exactly(share)
    share, pull = min(share, 1), Z * Z / games
    middle = (share + pull / 2) / (1 + pull)
    margin = Z * math.sqrt((share * (1 - share) + pull / 4) / games) / (1 + pull)
    return Estimate(share, max(0, min(share, middle - margin)), min(1, max(share, middle + margin)), games)


def rate(each: float, games: int) -> Estimate:
    """The score interval for a Poisson count, since a jackpot may fall twice in a night."""
    count = each * games
    middle, margin = count + Z * Z / 2, Z * math.sqrt(count + Z * Z / 4)
    return Estimate(each, max(0, min(each, (middle - margin) / games)), (middle + margin) / games, games)


def mean(odds: Odds) -> Estimate:
    margin = math.inf if odds.games == 1 else Z * odds.mean_prize_se
    floor = 0 if min(odds.spread) >= 0 else -math.inf
    return Estimate(
        odds.mean_prize, max(floor, odds.mean_prize - margin), odds.mean_prize + margin, odds.games
    )


def percentile(odds: Odds, percent: float) -> Estimate:
    """Between two of the prizes that were seen, so that nothing is assumed about their shape."""
    if odds.exact:
        return exactly(odds.percentile(percent))
    games, share = odds.games, percent / 100
    margin = Z * math.sqrt(games * share * (1 - share))
    first, last = math.floor(games * share - margin), math.ceil(games * share + margin) + 1
    low = odds.percentile(100 * first / games) if first >= 1 else -math.inf
    high = odds.percentile(100 * last / games) if last <= games else math.inf
    return Estimate(odds.percentile(percent), low, high, games)


def length(runs: Sequence[float]) -> Estimate:
    """Student's interval, from the mean lengths of four separate runs."""
    middle = statistics.fmean(runs)
    margin = T_FOR_FOUR_RUNS * statistics.stdev(runs) / math.sqrt(len(runs))
    return Estimate(middle, middle - margin, middle + margin, len(runs) * TIMED_EPISODES)


def gain(before: Odds, after: Odds) -> Estimate:
    """In the mean prize."""
    change = after.mean_prize - before.mean_prize
    margin = math.inf if 1 in (before.games, after.games) else 0.0
    margin += Z * math.hypot(before.mean_prize_se, after.mean_prize_se)
    return Estimate(change, change - margin, change + margin, max(before.games, after.games))
