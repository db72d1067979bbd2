"""All that a show needs from Big Board.

These names keep working in every later release, in the ways that docs/writing-a-show.md describes.
"""

from bigboard.engine.elements import Box, Boxes, Lot, Lots, MoneyLine, Podiums, Row, Token
from bigboard.engine.events import Call, Cue, Guess
from bigboard.engine.host_lines import Moment
from bigboard.engine.house_rules import HouseRules, Money
from bigboard.engine.ledger import dollars
from bigboard.engine.palette import Palette
from bigboard.engine.prompts import Prompt, Script
from bigboard.engine.recorder import Picture
from bigboard.engine.reply_forms import Choice, Number, Wording
from bigboard.engine.sealed import Sealed
from bigboard.engine.seats import Seat
from bigboard.engine.show import Game, Seating, Show
from bigboard.engine.table import Outcome, Table
from bigboard.questions.asking.rounds import all_who_know, first_who_knows

__all__ = [
    "Box",
    "Boxes",
    "Call",
    "Choice",
    "Cue",
    "Game",
    "Guess",
    "HouseRules",
    "Lot",
    "Lots",
    "Moment",
    "Money",
    "MoneyLine",
    "Number",
    "Outcome",
    "Palette",
    "Picture",
    "Podiums",
    "Prompt",
    "Row",
    "Script",
    "Sealed",
    "Seat",
    "Seating",
    "Show",
    "Table",
    "Token",
    "Wording",
    "all_who_know",
    "dollars",
    "first_who_knows",
]
