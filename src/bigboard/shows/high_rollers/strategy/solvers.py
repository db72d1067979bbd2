"""The exact odds of each game, played on its own."""

from collections.abc import Callable
from math import comb

import msgspec

from bigboard.kit import PrizesWanted, Problem, Solution, SolverCache, Unsolved, usual_spread
from bigboard.shows.high_rollers.settings import Settings
from bigboard.shows.high_rollers.strategy import game_solver, prizes_won
from bigboard.shows.high_rollers.strategy.big_numbers_solver import Policy, Stakes, policy_for
from bigboard.shows.high_rollers.strategy.prize_distributions import (
    Spread,
    added,
    evenly,
    mean,
    mixed,
    stock,
    totals,
    wanted,
)
from bigboard.shows.high_rollers.strategy.roll_outcomes import FULL

MiniGameOdds = tuple[float, Spread, PrizesWanted]
"""The chance of the best result, the chance of each prize, and the prizes that the game asks for."""


def main_game(problem: Problem) -> Solution:
    rules = problem.rules
    try:
        if problem.bots != "perfect":
            raise Unsolved("The game is solved only for perfect play.")
        if problem.edition == "1974-faces":
            raise Unsolved("This edition is won by naming a face, which has no exact odds.")
        prizes = _behind_numbers(rules) if problem.edition == "1974" else _in_columns(rules, problem.edition)
    except Unsolved as why:
        raise Unsolved(f"{why} In simulation, either seat may take the first toss-up.") from None
    start = game_solver.opening(rules.insurance)
    win = max(game_solver.chance_by_rolling(start), game_solver.chance_by_passing(start))
    note = "A season's first game. The first seat has just taken the first toss-up, and later ones are even."
    if problem.edition == "1987" and rules.mini_game_every == 1:
        note += _note_if_approximate(*(mini_game(rules)[2] for mini_game in _MINI_GAMES.values()))
    return Solution([win, 1 - win], prizes, mean(prizes), note)


def _in_columns(rules: Settings, edition: str | None) -> Spread:
    modern = edition == "1987"
    sums = _column_totals(rules)
    pays = [{rules.least_win: 1.0}, *sums[1:]]
    if modern and rules.mini_game_every == 1:
        bonus = evenly([mini_game(rules)[1] for mini_game in _MINI_GAMES.values()])
        for count in 1, 2, 3:
            pays[count] = mixed([(1 - count / 3, sums[count]), (count / 3, added(sums[count - 1], bonus))])
    won = prizes_won.columns_won(rules.insurance, rules.hot_total if modern else None)
    return mixed(zip(won, pays, strict=True))


def _column_totals(rules: Settings) -> list[Spread]:
    """What none, one, two and three columns come to, when any of them may hold a car."""
    ordinary = totals(wanted(3, rules.column_prizes))
    if not (car := rules.column_car):
        return ordinary
    cars, chance = totals(wanted(3, (car.least, car.most), ("car",))), 1 / car.one_in
    return [
        mixed(
            (comb(count, n) * chance**n * (1 - chance) ** (count - n), added(cars[n], ordinary[count - n]))
            for n in range(count + 1)
        )
        for count in range(4)
    ]


def _behind_numbers(rules: Settings) -> Spread:
    numbers, split = (
        wanted(9, rules.number_prizes),
        wanted(1, rules.split_prizes, ("car", "item", "trip", "boat")),
    )
    sums, costly = totals(numbers), stock(split)
    if set(costly) & set(stock(numbers)):
        raise Unsolved("The split prize and the others are drawn from overlapping bands.")
    without, with_the_split = [], []
    for count, chance in enumerate(prizes_won.numbers_won(rules.insurance)):
        # The halves are behind any of the 36 pairs of numbers.
        is_split = 1 / rules.split_one_game_in
        both, one = is_split * count * (count - 1) / 2 / 36, is_split * count * (9 - count) / 36
        without += [(chance * (1 - both - one), sums[count]), (chance * one, sums[count - 1])]
        with_the_split += [(chance * both, sums[count - 2])]
    plain = dict(mixed(without))
    nothing = plain.pop(0, 0.0)
    whole = added(mixed(with_the_split), usual_spread(split))
    return mixed([(1, plain), (1, whole), (nothing, {rules.least_win: 1.0})])


def big_numbers(problem: Problem) -> Solution:
    rules = problem.rules
    if problem.bots != "perfect":
        raise Unsolved("The Big Numbers is solved only for perfect play.")
    if rules.grand_prize_car:
        cars = stock(wanted(1, rules.cars, ("car",)))
        each = [Stakes.under(rules, rules.grand_prize + car, problem.goal) for car in cars]
        cached = SolverCache.worked_out(
            f"high-rollers/big-numbers/1/{each}",
            lambda: msgspec.json.encode([_played(Policy(stakes)) for stakes in each]),
        )
        results = msgspec.json.decode(cached, type=list[tuple[float, dict[int, float]]])
    else:
        results = [_played(policy_for(Stakes.under(rules, rules.grand_prize, problem.goal)))]
    wins, spreads = zip(*results, strict=True)
    prizes = evenly(spreads)
    return Solution([sum(wins) / len(wins)], prizes, mean(prizes))


def _played(policy: Policy) -> tuple[float, dict[int, float]]:
    return policy.rolling(FULL, 0).win, policy.prizes()


def _dice_derby(rules: Settings) -> MiniGameOdds:
    """The horses are alike, however long the race."""
    trip = wanted(1, rules.derby_trip, ("trip",))
    return 1 / 2, evenly([usual_spread(trip), {rules.derby_cash: 1.0}]), trip


def _it_takes_two(rules: Settings) -> MiniGameOdds:
    """Every face is as likely to repeat first."""
    prizes = wanted(6, rules.column_prizes)
    return 1 / 6, usual_spread(prizes), prizes


def _lucky_number(rules: Settings) -> MiniGameOdds:
    car = wanted(1, rules.cars, ("car",))
    return 1 / 6, mixed([(1 / 6, usual_spread(car)), (5 / 6, {0: 1.0})]), car


def _car_lot(rules: Settings) -> MiniGameOdds:
    cars = wanted(5, rules.cars, ("car",))
    return 5 / 6, mixed([(5 / 6, usual_spread(cars)), (1 / 6, {rules.wreck_value: 1.0})]), cars


_MINI_GAMES = {
    "dice-derby": _dice_derby,
    "it-takes-two": _it_takes_two,
    "lucky-number": _lucky_number,
    "car-lot": _car_lot,
}


def _note_if_approximate(*asked: PrizesWanted) -> str:
    """If a band holds too few prizes, their prices are drawn. The spread then samples a wide band."""
    try:
        for some in asked:
            if len(usual_spread(some)) <= some.most - some.least:
                stock(some)
    except Unsolved as why:
        return f" {why} The spread is approximate."
    return ""


def _for_every_style(mini_game: Callable[[Settings], MiniGameOdds]) -> Callable[[Problem], Solution]:
    def solve(problem: Problem) -> Solution:
        win, prizes, asked = mini_game(problem.rules)
        return Solution(
            [win], prizes, mean(prizes), "No choice makes any difference." + _note_if_approximate(asked)
        )

    return solve


SOLVERS = {"high-rollers-game": main_game, "big-numbers": big_numbers} | {
    name: _for_every_style(mini_game) for name, mini_game in _MINI_GAMES.items()
}
