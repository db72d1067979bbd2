"""The tables of a report. Each has a column for each set of rules, and its chart has the same rows."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise, zip_longest

from bigboard.odds.report import estimates
from bigboard.odds.report.estimates import Estimate
from bigboard.odds.report.study import Measurement
from bigboard.odds.solving import Odds

MOST_BARS = 10


def percent(share: float) -> str:
    if 0 < share < 0.001:
        return f"{share:.{min(8, -math.floor(math.log10(share * 100)) + 1)}%}"
    return "over 99.9%" if 0.9995 <= share < 1 - 1e-9 else f"{share:.1%}"


def money(amount: float, sign: str) -> str:
    digits = 2 if abs(amount) < 100 and round(amount, 2) % 1 else 0
    return f"{'-' * (amount < 0)}{sign}{abs(amount):,.{digits}f}"


@dataclass(frozen=True)
class Cell:
    estimate: Estimate
    word: Callable[[float], str] = percent

    def __str__(self) -> str:
        return self.word(self.estimate.value)

    @property
    def interval(self) -> str:
        _, low, high, games = self.estimate
        if not games:
            return "exact"
        if math.isinf(low):
            return "too few to tell" if math.isinf(high) else f"{self.word(high)} or less"
        return f"{self.word(low)} or more" if math.isinf(high) else f"{self.word(low)} to {self.word(high)}"


@dataclass(frozen=True)
class ReportTable:
    title: str
    heading: str
    """Of the column of labels."""
    rows: dict[str, Sequence[Cell | None]]


def headlines(measurements: Sequence[Measurement], signs: Sequence[str], is_show: bool) -> ReportTable:
    """The few figures that come first."""
    sides = [(one.odds, partial(money, sign=sign)) for one, sign in zip(measurements, signs, strict=False)]
    rows: dict[str, Sequence[Cell | None]] = {
        "Mean": [Cell(estimates.mean(odds), word) for odds, word in sides],
        "Median": [Cell(estimates.percentile(odds, 50), word) for odds, word in sides],
        "99th percentile": [Cell(estimates.percentile(odds, 99), word) for odds, word in sides],
    }
    if any(one.minutes for one in measurements):
        rows["Running time"] = [
            Cell(estimates.length(one.minutes), "{:.1f} min".format) if one.minutes else None
            for one in measurements
        ]
    if not is_show and all(len(odds.win) == 1 for odds, _ in sides):
        rows["Best result"] = [Cell(estimates.chance(odds.win[0], odds.games)) for odds, _ in sides]
    return ReportTable("What an episode pays" if is_show else "The prize", "Figure", rows)


def seats(*sides: Odds) -> ReportTable:
    columns = ([Cell(estimates.chance(share, odds.games)) for share in odds.win] for odds in sides)
    rows = enumerate(zip_longest(*columns), start=1)
    return ReportTable(
        "Each seat’s chance of winning", "Turn", {f"Seat {turn}": cells for turn, cells in rows}
    )


def jackpots(*sides: Measurement) -> ReportTable:
    def cell(side: Measurement, title: str) -> Cell:
        falls = estimates.rate(side.jackpots.get(title, 0), side.odds.games)
        return Cell(falls, lambda each: f"{100 * each:.1f}")

    rows = {title: [cell(side, title) for side in sides] for title in sides[0].jackpots}
    return ReportTable("Times a jackpot falls in 100 episodes", "Jackpot", dict(rows))


def spread(*sides: Odds, currency: str = "$") -> ReportTable:
    """Each prize if there are few, and otherwise bands with round edges."""
    word = partial(money, sign=currency)
    prizes = sorted({prize for odds in sides for prize in odds.spread})
    bands: dict[str, tuple[float, float]] = {word(prize): (prize, prize + 1) for prize in prizes}
    if len(prizes) > MOST_BARS:
        edges = _edges(sides)
        bands = {
            word(0) if (prizes[0], edges[0]) == (0, 1) else f"Under {word(edges[0])}": (-math.inf, edges[0])
        }
        bands |= {f"{word(low)}–{high - 1:,}": (low, high) for low, high in pairwise(edges)}
        bands |= {f"{word(edges[-1])} or more": (edges[-1], math.inf)}

    def cell(odds: Odds, low: float, high: float) -> Cell:
        share = sum(chance for prize, chance in odds.spread.items() if low <= prize < high)
        return Cell(estimates.chance(share, odds.games))

    rows = {
        label: [cell(odds, low, high) for odds in sides]
        for label, (low, high) in bands.items()
        if prizes[0] < high and low <= prizes[-1]
    }
    return ReportTable("The spread of prizes", "Prize", dict(rows))


def _edges(sides: Sequence[Odds]) -> list[int]:
    """Even steps, unless the prizes run over several orders of size. Winning nothing has its own band."""
    paid = [prize for odds in sides for prize in odds.spread if prize >= max(1, odds.percentile(1))]
    least = min(paid, default=1)
    most = max(least + 1, *(odds.percentile(99) for odds in sides))
    if most > 15 * least:
        series = [_round_numbers(digits) for digits in ((1, 2, 5), (1, 3), (1,))]
        choices = [[edge for edge in numbers if least < edge <= most] for numbers in series]
    else:
        choices = [
            list(range(least - least % step + step, most + 1, step))
            for step in _round_numbers((1, 2, 5))
            if step * MOST_BARS >= most - least
        ]
    edges = next((choice for choice in choices if len(choice) < MOST_BARS), choices[-1])
    return [1] * any(0 in odds.spread for odds in sides) + edges


def _round_numbers(digits: Sequence[int]) -> list[int]:
    return [digit * 10**power for power in range(15) for digit in digits]
