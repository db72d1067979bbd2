"""High Rollers' house rules. The defaults are the rule book's for 1987."""

from collections.abc import Mapping
from typing import Any, ClassVar

from pydantic import Field

from bigboard import kit
from bigboard.kit import Band, HouseRules, Money, RareCar, Whole

CAR_TIMES = 6
"""A car in a column is worth at most this many times the top of `column_prizes`."""


class Settings(HouseRules):
    headings: ClassVar[Mapping[str, str]] = {
        "insurance": "The match",
        "grand_prize": "The Big Numbers",
        "number_prizes": "The 1974 board",
        "column_prizes": "The columns of 1978 and 1987",
        "mini_game_every": "Mini-games and cars",
    }

    insurance: bool = Field(True, description="Doubles earn a marker that saves a bad roll.")
    unanswered_limit: Whole = Field(3, ge=1, le=10, description="Silent toss-ups before a coin decides.")
    least_win: Money = Field(100, description="What a game pays when its winner has no prize.")
    games_to_win: Whole = Field(2, ge=1, le=5, description="Games that win a match.")
    retire_after: Whole = Field(5, ge=0, le=100, description="Matches that end a reign; 0 is no limit.")

    grand_prize: Money = Field(10_000, description="The cash for clearing the Big Numbers.")
    grand_prize_car: bool = Field(False, description="A car comes with it.")
    per_number: Money = Field(100, description="What each number removed in the Big Numbers pays.")
    money_at_risk: bool = Field(False, description="A bad roll loses that money, and the champion may stop.")

    number_prizes: Band = Field((100, 2000), description="What a prize behind a number is worth, in 1974.")
    split_prizes: Band = Field((3000, 10_000), description="What a prize split between two numbers is worth.")
    split_one_game_in: Whole = Field(2, ge=1, le=20, description="How rare a split prize is.")

    column_prizes: Band = Field((500, 8000), description="What each of a column's prizes is worth.")
    column_car_one_in: Whole = Field(
        12, ge=0, le=100, description="How rare a car is among them; 0 is never."
    )
    column_limit: Whole = Field(5, ge=1, le=5, description="The most prizes that a column holds.")
    prizes_carry_over: bool = Field(True, description="Prizes that nobody wins stay for the next game.")
    hot_total: Whole = Field(12, ge=6, le=12, description="The most that a hot column's numbers add up to.")

    mini_game_every: Whole = Field(2, ge=0, le=20, description="Games between mini-games; 0 is never.")
    derby_steps: Whole = Field(4, ge=1, le=8, description="Steps that win the Dice Derby.")
    derby_cash: Money = Field(1000, description="What the Dice Derby's cash horse carries.")
    derby_trip: Band = Field((3000, 10_000), description="What the other horse's trip is worth.")
    wreck_value: Money = Field(100, description="What the Car Lot's wreck is worth.")
    cars: Band = Field((5001, 45_000), description="What a car is worth.")

    @property
    def column_car(self) -> RareCar | None:
        """Its price is capped, so that a game for small stakes stays small."""
        least, most = (min(price, CAR_TIMES * self.column_prizes[1]) for price in self.cars)
        return RareCar(self.column_car_one_in, least, most) if self.column_car_one_in else None


Table = kit.Table[Settings]

EDITIONS: dict[str, dict[str, Any]] = {
    "1974": {"money_at_risk": True, "retire_after": 0},
    "1974-faces": {"retire_after": 0},
    "1978": {"grand_prize": 5000, "grand_prize_car": True, "retire_after": 0},
    "1987": {},
}
