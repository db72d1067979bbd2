"""Perfect play, boiled down to rules that a person can learn. Each says how often it is right."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from bigboard.kit import Advice, Goal, Problem, dollars, usual_spread
from bigboard.shows.high_rollers.strategy import game_solver
from bigboard.shows.high_rollers.strategy.big_numbers_solver import ONLY_THE_ONE, Policy, Stakes, policy_for
from bigboard.shows.high_rollers.strategy.prize_distributions import mean, wanted
from bigboard.shows.high_rollers.strategy.roll_outcomes import at_least, boards_after, numbers_of, risk, turn

_INSURED = ("Neither of you", "One of you", "Both of you")
_PLACES = ("Take off", "If you cannot", "Failing that")


class Dilemma(NamedTuple):
    """Whether to roll, in a position that perfect play comes to."""

    chance: float
    risk: float
    rolls: bool


class Pick(NamedTuple):
    """Which numbers to take off. Each group is a mask."""

    chance: float
    groups: set[int]
    best: set[int]


def _when_not_to_roll(dilemmas: Sequence[Dilemma]) -> tuple[str, float]:
    """The limit on the risk that agrees most with perfect play, and how often it agrees."""

    def agreement(limit: float) -> float:
        return sum(one.chance for one in dilemmas if one.rolls == (one.risk < limit))

    never = float("inf")
    limit = max((never, *sorted({one.risk for one in dilemmas})), key=agreement)
    when = "Never" if limit == never else f"{limit:.0%} or more" if limit else "Always"
    return when, agreement(limit) / sum(one.chance for one in dilemmas)


def when_to_pass(problem: Problem) -> Advice:
    dilemmas: defaultdict[int, list[Dilemma]] = defaultdict(list)
    for position, chance in game_solver.visits(problem.rules.insurance).items():
        insured = bool(position.mine) + bool(position.theirs)
        dilemmas[insured].append(Dilemma(chance, risk(position.board), game_solver.rolls(position)))
    limits = {_INSURED[insured]: _when_not_to_roll(dilemmas[insured]) for insured in sorted(dilemmas)}
    note = (
        "The risk is that of a bad roll, and later toss-ups are taken as even. This leaves out which numbers "
        "to take off: short of clearing the board, that matters only when one of you has more markers."
    )
    if problem.edition == "1974-faces":
        note += " It leaves out the face, so in this edition it is only a guide."
    rows = [(who, when, f"{right:.1%}") for who, (when, right) in limits.items()]
    return Advice(
        "When to pass", ("Who has a marker", "Pass at a risk of", "How often that is right"), rows, note
    )


def big_numbers(problem: Problem) -> Advice:
    rules = problem.rules
    car = round(mean(usual_spread(wanted(1, rules.cars, ("car",))))) if rules.grand_prize_car else 0
    policy = policy_for(Stakes.under(rules, rules.grand_prize + car, problem.goal))
    return (
        _when_to_stop(policy) if rules.money_at_risk and problem.goal is Goal.MONEY else _what_to_take(policy)
    )


def _when_to_stop(policy: Policy) -> Advice:
    dilemmas: defaultdict[tuple[int, bool], list[Dilemma]] = defaultdict(list)
    for (board, markers), chance in policy.visits().items():
        if board > ONLY_THE_ONE and policy.may_stop(board):
            dilemma = Dilemma(chance, risk(board), policy.goes_on(board, markers))
            dilemmas[board.bit_count(), bool(markers)].append(dilemma)
    limits = {case: _when_not_to_roll(some) for case, some in dilemmas.items()}
    weights = {case: sum(one.chance for one in some) for case, some in dilemmas.items()}
    right = sum(weights[case] * limits[case][1] for case in limits) / sum(weights.values())
    columns = {False: "Stop at a risk of"} | ({True: "With a marker"} if policy.stakes.insurance else {})
    rows = [
        (
            str(left),
            dollars(policy.stakes.per_number * (9 - left)),
            *(limits[left, insured][0] if (left, insured) in limits else "" for insured in columns),
        )
        for left in sorted({left for left, _ in limits}, reverse=True)
    ]
    note = (
        f"Playing for {dollars(policy.stakes.clearing)}, this is right {right:.0%} of the time. "
        "It leaves out which numbers to take off: as a rule, the highest."
    )
    return Advice("When to stop", ("Numbers left", "In hand", *columns.values()), rows, note)


def _what_to_take(policy: Policy) -> Advice:
    rows, right, every = [], 0.0, 0.0
    for total, picks in sorted(_picks(policy).items()):
        every += sum(pick.chance for pick in picks)
        order: list[str] = []
        while picks and len(order) < len(_PLACES):
            group = _surest(picks)
            order.append(" + ".join(map(str, reversed(numbers_of(group)))))
            right += sum(pick.chance for pick in picks if group in pick.best)
            picks = [pick for pick in picks if group not in pick.groups]
        rows.append((str(total), *order, *[""] * (len(_PLACES) - len(order))))
    note = (
        f"This settles {right / every:.0%} of choices as perfect play does. "
        "It leaves out the rarer ones, and the exceptions on a nearly empty board."
    )
    return Advice("What to take off", ("Roll", *_PLACES), rows, note)


def _picks(policy: Policy) -> dict[int, list[Pick]]:
    """For each total, the choices that it brings."""
    picks: defaultdict[int, list[Pick]] = defaultdict(list)
    for (board, markers), chance in policy.visits().items():
        for step, total, held in turn(board, markers, policy.stakes.insurance).good:
            values = {
                board ^ left: policy.value(policy.after_a_roll(left, held))
                for left in boards_after(board, total)
            }
            if len(values) > 1:
                best = {group for group, value in values.items() if at_least(value, max(values.values()))}
                picks[total].append(Pick(chance * step, set(values), best))
    return picks


def _surest(picks: Sequence[Pick]) -> int:
    """The group that is most often best when it is there to be taken. Of equals, the one there most often."""
    offered: defaultdict[int, float] = defaultdict(float)
    best: defaultdict[int, float] = defaultdict(float)
    for pick in picks:
        for group in pick.groups:
            offered[group] += pick.chance
            best[group] += pick.chance * (group in pick.best)
    return max(offered, key=lambda group: (round(best[group] / offered[group], 2), offered[group]))


ADVISERS = {"high-rollers-game": when_to_pass, "big-numbers": big_numbers}
