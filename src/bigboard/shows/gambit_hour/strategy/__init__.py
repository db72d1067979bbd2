"""How bots play The Big Gambit Hour, and its odds."""

from bigboard.kit import Strategy


def load_strategy() -> Strategy:
    from bigboard.shows.gambit_hour.strategy import advice, appraisal, solvers

    return Strategy(solvers.SOLVERS, {**solvers.ADVISERS, **advice.ADVISERS}, appraisal.appraise)
