"""Finds prizes for what a script wants, and says what they are likely to be worth."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from random import Random

import msgspec

from bigboard.props.prizes import Prize, PrizesWanted
from bigboard.questions.packs.pack_format import PRIZE, Pack, built_in, entries_of

FINEST_SPREAD = 200


class PrizePicker:
    def __init__(self, packs: Sequence[Pack]) -> None:
        self._pools = lru_cache(maxsize=256)(partial(_find_pools, packs))

    def pick(self, wanted: PrizesWanted, random: Random) -> list[Prize]:
        picked, car = self._pick(wanted, random), wanted.rare_car
        if car and random.randrange(car.one_in) == 0:
            cars = PrizesWanted(1, car.least, car.most, ("car",), besides=wanted.besides)
            picked[:1] = self._pick(cars, random)
        return picked

    def _pick(self, wanted: PrizesWanted, random: Random) -> list[Prize]:
        pool, fits = random.choice(self._pools(wanted))
        picked = random.sample(pool, wanted.count)
        if fits:
            return picked
        return [
            msgspec.structs.replace(one, value=random.randint(wanted.least, wanted.most)) for one in picked
        ]

    def spread(self, wanted: PrizesWanted) -> dict[int, float]:
        """The chance of each value for one prize, a rare car aside. A priced band is taken in even steps."""
        pools, width = self._pools(wanted), wanted.most - wanted.least
        steps = min(width, FINEST_SPREAD)
        priced = [wanted.least + round(width * step / (steps or 1)) for step in range(steps + 1)]
        chances: dict[int, float] = {}
        for pool, fits in pools:
            for value in (values := [one.value for one in pool] if fits else priced):
                chances[value] = chances.get(value, 0.0) + 1 / len(values) / len(pools)
        return chances


def _find_pools(packs: Sequence[Pack], wanted: PrizesWanted) -> list[tuple[list[Prize], bool]]:
    """What to pick from, for each make if all must be of one, and whether its values are in the band."""
    stock = _of_kinds(entries_of(packs, (PRIZE,)), wanted)
    if len(stock) < wanted.count:
        stock = _of_kinds(stock + entries_of(built_in(), (PRIZE,)), wanted)
    counts = Counter(one.make for one in stock if wanted.one_make)
    makes = [[one for one in stock if one.make == make] for make in counts if counts[make] >= wanted.count]
    return [_pool(some, wanted) for some in makes or [stock]]


def _pool(stock: list[Prize], wanted: PrizesWanted) -> tuple[list[Prize], bool]:
    fitting = [one for one in stock if wanted.least <= one.value <= wanted.most]
    if len(fitting) >= wanted.count:
        return fitting, True
    # House rules can ask for a band that no pack covers. The nearest prizes are priced into it.
    nearest = sorted(stock, key=lambda one: max(wanted.least - one.value, one.value - wanted.most))
    return nearest[: 3 * wanted.count], False


def _of_kinds(stock: Iterable[Prize], wanted: PrizesWanted) -> list[Prize]:
    by_name = {one.name: one for one in stock if one.kind in wanted.kinds and one.name not in wanted.besides}
    return list(by_name.values())


@lru_cache(maxsize=256)
def usual_spread(wanted: PrizesWanted) -> dict[int, float]:
    """With the built-in prizes, as simulation has them."""
    return PrizePicker(()).spread(wanted)


def built_in_prizes() -> list[Prize]:
    """Every prize that a simulation can draw."""
    return entries_of(built_in(), (PRIZE,))
