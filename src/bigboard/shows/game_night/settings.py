"""Game Night's house rules. The defaults are the rule book's."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from bigboard import kit
from bigboard.kit import HouseRules, Money, Whole

RoundId = Literal[
    "night-crazy-eights",
    "night-lucky-dice",
    "night-hit-me",
    "night-high-rollers",
    "night-top-card",
    "night-gambit",
    "night-faces",
    "night-million",
]


def _as_a_number(value: Any) -> Any:
    return int(value) if isinstance(value, str) and value.strip().isdecimal() else value


def _as_a_list(value: Any) -> Any:
    return re.findall(r"[^\s,]+", value) if isinstance(value, str) else value


class Settings(HouseRules):
    headings: ClassVar[Mapping[str, str]] = {
        "minutes": "The night",
        "eights_boxes": "Crazy Eights",
        "dice_boards": "Lucky Dice",
        "hit_me_boards": "Hit Me",
        "rollers_questions": "High Rollers",
        "top_card_point": "Top Card",
        "gambit_cards": "Gambit",
        "faces_pictures": "Famous Faces",
        "million_percent": "The Million",
    }

    minutes: Annotated[Literal[15, 30, 45, 60, 90], BeforeValidator(_as_a_number)] = Field(
        30, description="How long the night runs."
    )
    rounds: Annotated[tuple[RoundId, ...], BeforeValidator(_as_a_list)] = Field(
        (), max_length=30, description="Play these rounds, and then The Million, whatever the length."
    )
    every_question: bool = Field(
        False, description="Ask each question of the chosen packs once, whatever the length."
    )
    in_pack_order: bool = Field(False, description="When every question is asked, keep their order.")
    hide_foot: bool = Field(False, description="Show only the top of the standings.")
    fewest_players: Whole = Field(3, ge=1, le=100, description="Bots bring the room up to this many.")
    starting_bank: Money = Field(1000, description="What everyone starts with.")
    right_answer: Money = Field(300, description="What any right answer pays.")
    call_money: Money = Field(50, description="What calling a draw pays on average, with nothing at stake.")
    late_rate: Whole = Field(2, ge=1, le=10, description="Rounds in the last third pay this many times over.")

    eights_boxes: Whole = Field(18, ge=5, le=28, description="Boxes on the board, with the four 8s.")
    eights_opened: Whole = Field(10, ge=1, le=28, description="How many of them are opened.")
    eights_pot: Money = Field(300, description="A success shares this much for each person in the room.")
    eights_most: Money = Field(1200, description="The most that one person gets from a success.")
    eights_strike: Money = Field(400, description="What a strike costs.")

    dice_boards: Whole = Field(3, ge=1, le=10, description="How many boards are played.")
    dice_sevens: Whole = Field(10, ge=3, le=20, description="Boxes that hide a 7, beside the other ten.")
    dice_start: Money = Field(100, description="Where each pot starts.")
    dice_step: Money = Field(50, description="What the sum grows by, for each person, with each safe box.")
    dice_risky_step: Money = Field(300, description="The same, once two 7s are out.")
    dice_most_shares: Whole = Field(
        4, ge=1, le=100, description="Nobody gets more people's shares than this."
    )

    hit_me_boards: Whole = Field(3, ge=1, le=10, description="How many boards are played.")
    hit_me_win: Money = Field(600, description="For beating or tying the House.")
    hit_me_21: Money = Field(1200, description="For 21.")

    rollers_questions: Whole = Field(8, ge=1, le=30, description="Each is followed by one roll.")
    rollers_number: Money = Field(
        100, description="What a board's first number pays. The second pays twice that, and so on."
    )
    rollers_clear: Money = Field(1000, description="What clearing a board adds.")

    top_card_point: Money = Field(50, description="What each point of a hand pays at the end.")
    top_card_pot: Money = Field(
        400, description="The best hands share this much for each person in the room."
    )
    top_card_most: Money = Field(1500, description="The most that one best hand gets.")
    top_card_bust: Money = Field(500, description="What going over 21 costs.")

    gambit_cards: Whole = Field(6, ge=2, le=12, description="Each comes after a word puzzle.")
    gambit_freeze: Whole = Field(12, ge=2, le=20, description="The least on which a hand may freeze.")
    gambit_win: Money = Field(1200, description="For beating your House.")
    gambit_21: Money = Field(2000, description="For 21.")

    faces_pictures: Whole = Field(3, ge=1, le=10, description="How many faces are shown.")
    faces_piece: Money = Field(
        100, description="A right guess pays this for each covered piece, and once more."
    )

    million_percent: Whole = Field(
        10, ge=1, le=100, description="Each dollar sign's share of the leader's bank."
    )
    million_comeback: Whole = Field(
        20, ge=0, le=100, description="A risked dollar sign also adds this share of the gap to the leader."
    )
    million_signs: Whole = Field(7, ge=2, le=10, description="Dollar signs among the letters, beside two Xs.")
    million: Money = Field(1_000_000, description="For every bank, if they all come out before an X.")

    @property
    def has_rivals(self) -> bool:
        return self.fewest_players > 1

    @model_validator(mode="after")
    def _playable(self) -> Self:
        if self.eights_opened > self.eights_boxes:
            raise ValueError("eights_opened must be no more than eights_boxes")
        return self


Table = kit.Table[Settings]
