"""The numbers 1 to 9, which come off the board in sets that add up to a roll of two dice."""

from functools import cache, partial
from itertools import combinations

from bigboard.engine.elements import Lamps
from bigboard.engine.reply_forms import Choice, Wording

NINE = frozenset(range(1, 10))
TOTALS = range(2, 13)


class Removal(tuple[int, ...]):
    """Numbers that come off together."""

    def __str__(self) -> str:
        return "+".join(map(str, self))


@cache
def removals(left: frozenset[int], total: int) -> tuple[Removal, ...]:
    groups = (group for size in range(1, 5) for group in combinations(sorted(left), size))
    return tuple(Removal(group) for group in groups if sum(group) == total)


@cache
def bad_roll_chance(left: frozenset[int]) -> float:
    return sum(6 - abs(total - 7) for total in TOTALS if not removals(left, total)) / 36


@cache
def good_totals(left: frozenset[int]) -> Lamps:
    lamps = tuple((str(total), bool(removals(left, total))) for total in TOTALS)
    return Lamps(
        "Good rolls", lamps, f"{bad_roll_chance(left):.0%} risk of a bad roll" if left else "Cleared!"
    )


def removal_choice(left: frozenset[int], total: int, on: str) -> Choice[Removal]:
    """Each option previews the element named "totals"."""
    return Choice(removals(left, total), partial(_wording, left), on)


def _wording(left: frozenset[int], removal: Removal) -> Wording:
    after = good_totals(left - set(removal))
    risk = f"Then: {after.note}" if left - set(removal) else "Clears the board"
    return Wording(f"Remove {' + '.join(map(str, removal))}", risk, {"totals": after})
