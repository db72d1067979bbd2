"""Instant Millionaire's house rules. The defaults are the rule book's."""

from collections.abc import Mapping
from typing import ClassVar, Self

from pydantic import Field, model_validator

from bigboard import kit
from bigboard.kit import HouseRules, Money, Whole

LARGEST_LINE = 100_000_000
FEWEST = 7
"""Two games of three, and one for Quick Pick."""


class Settings(HouseRules):
    headings: ClassVar[Mapping[str, str]] = {
        "gallery_size": "The gallery",
        "strikes": "Control and strikes",
        "crazy_eights_boxes": "Crazy Eights and Lucky Dice",
        "quick_pick_money": "Quick Pick and the semi-final",
        "stake": "The bonus game",
    }

    gallery_size: Whole = Field(
        13, ge=FEWEST, le=53, description="With under seven people, bots fill the gallery up to this."
    )
    people_first: bool = Field(True, description="People are drawn for the first two games before bots.")

    strikes: Whole = Field(3, ge=1, le=6, description="This many strikes put a contestant out.")
    starting_money: Money = Field(1000, description="Each contestant's start in the first two games.")
    success_money: Money = Field(100, description="What a success adds in the first two games.")
    money_line_rate: Money = Field(1000, description="What a Money Line pays for each 1,000 on it.")

    crazy_eights_boxes: Whole = Field(18, ge=4, le=28, description="Boxes in Crazy Eights, with the 8s.")

    dice_sevens: Whole = Field(10, ge=0, le=20, description="Boxes that hide a 7, beside the other ten.")
    dice_line_start: Whole = Field(
        1000, ge=0, le=LARGEST_LINE, description="Where the dice game's Money Line starts."
    )
    dice_line_step: Whole = Field(
        1000, ge=0, le=LARGEST_LINE, description="What a success adds to it, besides the total."
    )
    dice_target: Whole = Field(40, ge=1, le=70, description="The last two digits that win the dice game.")

    quick_pick_money: Money = Field(1000, description="What everyone in Quick Pick gets.")

    semi_final_boxes: Whole = Field(13, ge=1, le=30, description="Boxes in the semi-final.")
    semi_final_balls: Whole = Field(5, ge=1, le=10, description="Powerballs among them.")

    stake: Money = Field(1000, description="The semi-final's prize, and the bonus game's opening stake.")
    dollar_signs: Whole = Field(7, ge=1, le=10, description="Dollar signs in the bonus game, beside two Xs.")
    million: Money = Field(1_000_000, description="The prize for every dollar sign with no X.")
    second_x_percent: Whole = Field(50, ge=0, le=100, description="How much of the prize a second X pays.")
    double_x_prize: Money = Field(100_000, description="The prize for two Xs on the first two picks.")

    def prize_for(self, money_line: int) -> int:
        return (money_line * self.money_line_rate + 500) // 1000

    @model_validator(mode="after")
    def _playable(self) -> Self:
        if self.semi_final_balls > self.semi_final_boxes:
            raise ValueError("semi_final_balls must be no more than semi_final_boxes")
        if self.dice_line_start % 100 or self.dice_line_step % 100:
            raise ValueError(
                "dice_line_start and dice_line_step must be whole hundreds, "
                "because the Money Line's last two digits count the dice"
            )
        return self


Table = kit.Table[Settings]
