"""The eight jackpots (GH-7 to GH-14)."""

from enum import StrEnum

from msgspec import Struct

from bigboard.kit import Lot, Lots, Prize, Seat, cash, fetch_prize, value_of
from bigboard.shows.gambit_hour.lines import evening as lines
from bigboard.shows.gambit_hour.settings import Table


class Jackpot(StrEnum):
    """A cash jackpot's value is the name of its setting."""

    FIRST_HALF_21 = "first_half_21"
    INTUITION = "intuition"
    ANY_21 = "any_21"
    BLACKJACK = "blackjack_bonus"
    LUCKY_7 = "lucky_7"
    HIT_ME = "hit_me"
    DELUXE = "deluxe_bonus"
    PACKAGE = "package"


TITLES = {
    Jackpot.FIRST_HALF_21: "First-half 21",
    Jackpot.INTUITION: "Intuition",
    Jackpot.ANY_21: "Any 21",
    Jackpot.BLACKJACK: "Blackjack",
    Jackpot.LUCKY_7: "Lucky 7",
    Jackpot.HIT_ME: "Hit Me",
    Jackpot.DELUXE: "Deluxe Blackjack",
    Jackpot.PACKAGE: "Grand Package",
}


class Jackpots(Struct):
    holdings: dict[Jackpot, list[Prize]] = {}
    """What each holds now. Cash comes first."""
    lucky_7_misses: int = 0

    def stock_up(self, table: Table) -> None:
        for jackpot in Jackpot:
            if jackpot not in self.holdings:
                self.holdings[jackpot] = _start(table, jackpot)

    def value(self, jackpot: Jackpot) -> int:
        return value_of(*self.holdings[jackpot])

    def claim(self, table: Table, seat: Seat, jackpot: Jackpot) -> list[Prize]:
        """Return what it held."""
        held, won = self.holdings[jackpot], self.value(jackpot)
        table.falls(TITLES[jackpot])
        table.pay(seat, won, f"the {TITLES[jackpot]} jackpot")
        table.announce(
            lines.BIG_JACKPOT if won >= 10_000 else lines.JACKPOT, who=seat, name=TITLES[jackpot], prize=won
        )
        self.holdings[jackpot] = _start(table, jackpot)
        self.lucky_7_misses *= jackpot is not Jackpot.LUCKY_7
        return held

    def grow(self, table: Table, jackpot: Jackpot) -> None:
        rules, holding = table.rules, self.holdings[jackpot]
        besides = tuple(one.name for one in holding[-20:])
        if jackpot is Jackpot.PACKAGE:
            holding.append(fetch_prize(table, rules.package_prizes, besides=besides))
        elif jackpot is Jackpot.LUCKY_7:
            holding.append(fetch_prize(table, rules.lucky_7_prizes, besides=besides))
            self.lucky_7_misses += 1
            if self.lucky_7_misses % rules.lucky_7_cash_every == 0:
                holding[0] = cash(holding[0].value + rules.lucky_7_cash[1])
        else:
            holding[0] = cash(holding[0].value + getattr(rules, jackpot)[1])

    def marquee(self, *shown: Jackpot) -> Lots:
        return Lots(tuple(Lot(jackpot, TITLES[jackpot], self.value(jackpot)) for jackpot in shown), "marquee")


def _start(table: Table, jackpot: Jackpot) -> list[Prize]:
    rules = table.rules
    if jackpot is Jackpot.PACKAGE:
        return [fetch_prize(table, rules.package_trip, kinds=("trip",))]
    if jackpot is Jackpot.LUCKY_7:
        return [cash(rules.lucky_7_cash[0]), fetch_prize(table, rules.lucky_7_car, kinds=("car",))]
    return [cash(getattr(rules, jackpot)[0])]
