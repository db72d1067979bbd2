"""How bots play High Rollers, and its odds. The solutions share no logic with the scripts."""

from bigboard.kit import Strategy


def load_strategy() -> Strategy:
    """Imports late, because the solvers bring NumPy with them."""
    from bigboard.shows.high_rollers.strategy import advice, appraisal, solvers

    return Strategy(solvers.SOLVERS, advice.ADVISERS, appraisal.appraise)
