"""The bonus game, solved exactly. It shares no logic with the script, so each checks the other."""

from fractions import Fraction
from functools import cache

from bigboard.shows.instant_millionaire.settings import Settings


def worth_going_on(rules: Settings, signs: int, xs: int) -> bool:
    """Whether another pick is worth at least the prize in hand."""
    return value_of_a_pick(rules, signs, xs) >= rules.stake << signs


@cache
def value_of_a_pick(rules: Settings, signs: int = 0, xs: int = 0) -> Fraction:
    """The mean prize for picking now, and playing for money afterwards."""
    signs_left, xs_left = rules.dollar_signs - signs, 2 - xs
    total = signs_left * _value(rules, signs + 1, xs) + xs_left * _value(rules, signs, xs + 1)
    return total / (signs_left + xs_left)


def _value(rules: Settings, signs: int, xs: int) -> Fraction:
    prize = rules.stake << signs
    if xs == 2:
        return Fraction(prize * rules.second_x_percent // 100 if signs else rules.double_x_prize)
    if signs == rules.dollar_signs:
        return Fraction(prize if xs else rules.million)
    return max(Fraction(prize), value_of_a_pick(rules, signs, xs))
