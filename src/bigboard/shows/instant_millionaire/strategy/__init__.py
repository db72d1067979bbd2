"""How to play Instant Millionaire: its bots, its solvers and its advice."""

from bigboard.kit import Strategy


def load_strategy() -> Strategy:
    """The solvers bring in NumPy, so they wait until they are wanted."""
    from bigboard.shows.instant_millionaire.strategy.solvers import STRATEGY

    return STRATEGY
