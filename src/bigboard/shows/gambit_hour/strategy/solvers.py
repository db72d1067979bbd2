"""The four small games, solved exactly from the rule book. They share no logic with the scripts."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import combinations, groupby
from statistics import fmean

from bigboard.kit import Advice, PrizesWanted, Problem, Solution, Unsolved, built_in_prizes, usual_spread

_SHUFFLE = range(1, 12)
_HOUSE_PLAYS_ON = range(17)
_NOT_TENS = (*range(2, 10), 11)
_CARS, _KEYS = 5, 6
_TOO_FEW_CARS = "Too few of the built-in cars are in this price band, so their prices are drawn."


def _solution(win: list[float], outcomes: Iterable[tuple[int, float]], note: str = "") -> Solution:
    prizes: defaultdict[int, float] = defaultdict(float)
    for prize, chance in outcomes:
        prizes[prize] += chance
    return Solution(win, dict(prizes), sum(prize * chance for prize, chance in prizes.items()), note)


@cache
def intuition_chances(mine: int, house: int) -> tuple[float, float]:
    """The chance of winning if the next number is mine, and if it is the House's (0 once it has stopped)."""
    taking = fmean(_intuition_chance(mine + number, house) for number in _SHUFFLE)
    if house not in _HOUSE_PLAYS_ON:
        return taking, 0.0
    return taking, fmean(_intuition_chance(mine, house + number) for number in _SHUFFLE)


def _intuition_chance(mine: int, house: int) -> float:
    if mine > 21 or house == 21:
        return 0.0
    if mine == 21 or house > 21 or 17 <= house < mine:
        return 1.0
    return max(intuition_chances(mine, house))


def intuition(problem: Problem) -> Solution:
    if problem.bots != "perfect":
        raise Unsolved("Intuition is solved only for perfect play.")
    win = _intuition_chance(0, 0)
    outcomes = (problem.rules.intuition[0], win), (0, 1 - win)
    return _solution([win], outcomes, "The jackpot stands at its starting value.")


def intuition_advice(_: Problem) -> Advice:
    def whose(mine: int) -> str:
        chances = (intuition_chances(mine, house) for house in _HOUSE_PLAYS_ON)
        takes = [house for house, (taking, giving) in enumerate(chances) if taking >= giving - 1e-9]
        if len(takes) == len(_HOUSE_PLAYS_ON):
            return "Always"
        return f"If the House has {_in_runs(takes)}" if takes else "Never"

    rows = [(_in_runs(totals), when) for when, totals in groupby(range(21), whose)]
    note = "Otherwise the number is the House's. Once the House has 17 or more, there is no choice."
    return Advice("Whose is the next number?", ("Your total", "Take the number"), rows, note)


def _in_runs(numbers: Iterable[int]) -> str:
    runs = ([number for _, number in run] for _, run in groupby(enumerate(numbers), lambda at: at[1] - at[0]))
    return " or ".join(f"{run[0]} to {run[-1]}" if run[1:] else str(run[0]) for run in runs)


@cache
def _deciding_pairs(tens: int, others: tuple[int, ...]) -> tuple[float, float]:
    """The chances that the first unequal pair has a ten, and has none. `others` counts the other values."""
    rest = sum(others)
    if not tens + rest:
        return 0.0, 0.0
    ties = [(tens * (tens - 1), tens - 2, others)] + [
        (count * (count - 1), tens, tuple(sorted((*others[:at], count - 2, *others[at + 1 :]))))
        for at, count in enumerate(others)
    ]
    with_a_ten, without = 2.0 * tens * rest, float(rest**2 - sum(count**2 for count in others))
    for ways, tens_left, others_left in ties:
        if ways:
            later = _deciding_pairs(tens_left, others_left)
            with_a_ten, without = with_a_ten + ways * later[0], without + ways * later[1]
    deals = (tens + rest) * (tens + rest - 1)
    return with_a_ten / deals, without / deals


def sudden_death(problem: Problem) -> Solution:
    """Ties use up the deck, but favour none of the nine values that have four cards."""
    rules, plain_pairs = problem.rules, list(combinations(_NOT_TENS, 2))
    with_a_ten, without = _deciding_pairs(16, (4,) * len(_NOT_TENS))
    decided = with_a_ten + without  # a deck of nothing but ties is shuffled, and starts afresh
    higher = [(max(10, other), with_a_ten / decided / len(_NOT_TENS)) for other in _NOT_TENS]
    higher += [(max(pair), without / decided / len(plain_pairs)) for pair in plain_pairs]
    outcomes = (
        (rules.sudden_death_value + rules.sudden_death_per_point * card, chance) for card, chance in higher
    )
    return _solution([1 / 2, 1 / 2], outcomes, "The cards are unseen, so the toss is worth nothing.")


def car_game(problem: Problem) -> Solution:
    if problem.bots != "perfect":
        raise Unsolved("The car game is solved only for perfect play, which tries the dearest car.")
    makes, starts, cash = _cars_by_make(*problem.rules.cars), 1 / _KEYS, problem.rules.car_cash[0]
    outcomes = [(0, 1 - starts)]
    for values in makes:
        showrooms = list(combinations(values, _CARS))
        outcomes += [(max(cars) + cash, starts / len(makes) / len(showrooms)) for cars in showrooms]
    return _solution([starts], outcomes, "A champion's first night, with one try, at the dearest car.")


def _cars_by_make(least: int, most: int) -> list[list[int]]:
    stock: defaultdict[str, list[int]] = defaultdict(list)
    for one in built_in_prizes():
        if one.kind == "car":
            stock[one.make].append(one.value)
    makes = [[one for one in cars if least <= one <= most] for cars in stock.values() if len(cars) >= _CARS]
    if min(map(len, makes)) < _CARS:
        raise Unsolved(_TOO_FEW_CARS)
    return makes


def car_advice(_: Problem) -> Advice:
    rows = [(str(left), f"1 in {left + 1}", "The dearest") for left in range(_CARS, 0, -1)]
    note = "Every key is as good as another. This leaves out whether to give a car back, in a season."
    return Advice("Which car to try", ("Cars left", "Chance that it starts", "Pick"), rows, note)


def half_and_half(problem: Problem) -> Solution:
    rules, behind = problem.rules, ("half", "half", "money", "0", "00", "000")
    pairs, (least, most) = list(combinations(behind, 2)), rules.cars
    car = pairs.count(("half", "half")) / len(pairs)
    values = usual_spread(PrizesWanted(1, least, most, kinds=("car",)))
    outcomes = [(value, car * chance) for value, chance in values.items()]
    outcomes += [
        (rules.half_and_half_money * 10 ** "".join(pair).count("0") * ("money" in pair), 1 / len(pairs))
        for pair in pairs
        if pair != ("half", "half")
    ]
    note = "Every letter is as good as another."
    stocked = any(one.kind == "car" and least <= one.value <= most for one in built_in_prizes())
    if not stocked and len(values) <= most - least:
        note += f" {_TOO_FEW_CARS} The spread is approximate."
    return _solution([car], outcomes, note)


SOLVERS = {
    "intuition": intuition,
    "sudden-death": sudden_death,
    "car-game": car_game,
    "half-and-half": half_and_half,
}
ADVISERS = {"intuition": intuition_advice, "car-game": car_advice}
