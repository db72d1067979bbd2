"""Odds and budgets as rows of text, for whatever lays them out."""

from collections.abc import Iterator

from bigboard.engine.ledger import CURRENCY, dollars
from bigboard.odds.show_cost import Budget
from bigboard.odds.solving import Odds
from bigboard.odds.tally import Tally

Row = tuple[str, str]
MOST_PRIZES = 12
_NINETY_FIVE = 1.96


def odds_rows(odds: Odds | Tally) -> Iterator[Row]:
    """A simulated figure comes with its 95% interval."""
    exact = isinstance(odds, Odds) and odds.exact
    for turn, (chance, error) in enumerate(zip(odds.win, odds.win_se, strict=True), start=1):
        figure = f"{chance:.4%}" if exact else f"{chance:.2%} ± {_NINETY_FIVE * error:.2%}"
        yield (f"Seat {turn} wins" if len(odds.win) > 1 else "Best result"), figure
    sign, error = CURRENCY.get(), round(_NINETY_FIVE * odds.mean_prize_se)
    yield (
        "Mean prize",
        f"{sign}{odds.mean_prize:,.2f}" if exact else f"{dollars(round(odds.mean_prize))} ± {dollars(error)}",
    )
    yield "Median", dollars(odds.percentile(50))
    yield "99th percentile", dollars(odds.percentile(99))


def budget_rows(budget: Budget, *, own_seat: bool = False) -> Iterator[Row]:
    yield from odds_rows(budget.tally)
    if own_seat:
        wins = budget.tally.own_wins
        yield "Wins against its rivals", f"{wins.mean:.2%} ± {_NINETY_FIVE * wins.standard_error:.2%}"
    for title, rate in budget.jackpots.items():
        often = f"1 in {1 / rate:,.1f}" if 0 < rate < 0.75 else f"{rate:.2f} each time"
        yield title, often if rate else "never"
    yield "Minutes on air", f"{budget.minutes:.1f}"


def spread_rows(spread: dict[int, float]) -> Iterator[tuple[str, float]]:
    """Each prize or, if there are many, bands of them that are about equally likely."""
    band: list[int] = []
    for number, prize in enumerate(spread, start=1):
        band.append(prize)
        chance = sum(spread[one] for one in band)
        if len(spread) <= MOST_PRIZES or chance >= 1.2 / MOST_PRIZES or number == len(spread):
            yield " to ".join(map(dollars, dict.fromkeys((band[0], band[-1])))), chance
            band = []
