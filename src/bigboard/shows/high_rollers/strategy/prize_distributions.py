"""The chance of each value that prizes may come to, when they are drawn from the built-in ones."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import comb
from typing import Any

import numpy as np

from bigboard.kit import PrizesWanted, Unsolved, built_in_prizes

Spread = Mapping[int, float]


def wanted(count: int, band: tuple[int, int], kinds: Any = ("item", "trip", "boat")) -> PrizesWanted:
    return PrizesWanted(count, *band, kinds)


def stock(asked: PrizesWanted) -> list[int]:
    """The value of every prize that may be drawn."""
    values = [
        one.value
        for one in built_in_prizes()
        if one.kind in asked.kinds and asked.least <= one.value <= asked.most
    ]
    if len(values) < asked.count:
        raise Unsolved("Too few of the built-in prizes are in this price band, so their prices are drawn.")
    return values


def totals(asked: PrizesWanted) -> list[Spread]:
    """The spread of the total value of 0, 1, 2 and more prizes. No prize is drawn twice."""
    values = stock(asked)
    ways = np.zeros((asked.count + 1, asked.count * max(values) + 1))
    ways[0, 0] = 1
    for value in values:
        ways[1:, value:] += ways[:-1, : ways.shape[1] - value].copy()
    return [
        dict(
            zip(np.flatnonzero(row).tolist(), (row[row > 0] / comb(len(values), count)).tolist(), strict=True)
        )
        for count, row in enumerate(ways)
    ]


def mixed(parts: Iterable[tuple[float, Spread]]) -> Spread:
    """One of several spreads, each with its chance."""
    whole: defaultdict[int, float] = defaultdict(float)
    for weight, spread in parts:
        for value, chance in spread.items() if weight else ():
            whole[value] += weight * chance
    return dict(whole)


def evenly(spreads: Sequence[Spread]) -> Spread:
    return mixed((1 / len(spreads), spread) for spread in spreads)


def added(one: Spread, other: Spread) -> Spread:
    """The spread of the sum of two independent amounts."""
    values, places = np.unique(np.add.outer(list(one), list(other)).ravel(), return_inverse=True)
    chances = np.bincount(places, np.outer(list(one.values()), list(other.values())).ravel())
    return dict(zip(values.tolist(), chances.tolist(), strict=True))


def mean(spread: Spread) -> float:
    return sum(value * chance for value, chance in spread.items())
