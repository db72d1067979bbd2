"""All that a show needs from Big Board.

These names keep working in every later release, in the ways that docs/guides/writing-a-show.md describes.
"""

from bigboard.engine.awards import Award, counted, for_answers, hand_out
from bigboard.engine.elements import (
    Box,
    Boxes,
    CardFace,
    Column,
    Columns,
    Crowd,
    DiceFace,
    Element,
    Gallery,
    Ladder,
    Lamps,
    Leaderboard,
    Lot,
    Lots,
    Member,
    MoneyLine,
    Piece,
    Placard,
    Place,
    Podium,
    Podiums,
    Row,
    Rung,
    Side,
    Tally,
    Throw,
    Token,
)
from bigboard.engine.events import Call, Cue, Guess
from bigboard.engine.host_lines import Moment
from bigboard.engine.house_rules import HouseRules, Money, Whole
from bigboard.engine.ledger import dollars
from bigboard.engine.palette import Palette
from bigboard.engine.prompts import Ask, Limit, Prompt, Script
from bigboard.engine.recorder import Picture
from bigboard.engine.reply_forms import NO_IDEA, Choice, Number, Reply, Several, Wording
from bigboard.engine.sealed import Sealed
from bigboard.engine.seats import Seat, listed, top_half
from bigboard.engine.show import Game, Seating, Show, Solo
from bigboard.engine.table import Outcome, Table
from bigboard.props import blackjack, nine_numbers
from bigboard.props.box_contents import Hidden, letter_board
from bigboard.props.boxes import Board
from bigboard.props.cards import Card
from bigboard.props.dice import Dice, boxed_dice, roll_two
from bigboard.props.groceries import Shelf, likely_cards
from bigboard.props.hidden_ten import hide_ten
from bigboard.props.suit_line import SuitLine, hide_the_eights
from bigboard.questions.asking import question_list
from bigboard.questions.asking.room_quiz import Answer, RoomQuiz
from bigboard.questions.asking.rounds import all_who_know, first_who_knows
from bigboard.questions.packs.entry_types import Question
from bigboard.questions.picking.requests import (
    CategoriesWanted,
    GroceriesWanted,
    PortraitWanted,
    QuestionWanted,
)

__all__ = [
    "NO_IDEA",
    "Answer",
    "Ask",
    "Award",
    "Board",
    "Box",
    "Boxes",
    "Call",
    "Card",
    "CardFace",
    "CategoriesWanted",
    "Choice",
    "Column",
    "Columns",
    "Crowd",
    "Cue",
    "Dice",
    "DiceFace",
    "Element",
    "Gallery",
    "Game",
    "GroceriesWanted",
    "Guess",
    "Hidden",
    "HouseRules",
    "Ladder",
    "Lamps",
    "Leaderboard",
    "Limit",
    "Lot",
    "Lots",
    "Member",
    "Moment",
    "Money",
    "MoneyLine",
    "Number",
    "Outcome",
    "Palette",
    "Picture",
    "Piece",
    "Placard",
    "Place",
    "Podium",
    "Podiums",
    "PortraitWanted",
    "Prompt",
    "Question",
    "QuestionWanted",
    "Reply",
    "RoomQuiz",
    "Row",
    "Rung",
    "Script",
    "Sealed",
    "Seat",
    "Seating",
    "Several",
    "Shelf",
    "Show",
    "Side",
    "Solo",
    "SuitLine",
    "Table",
    "Tally",
    "Throw",
    "Token",
    "Whole",
    "Wording",
    "all_who_know",
    "blackjack",
    "boxed_dice",
    "counted",
    "dollars",
    "first_who_knows",
    "for_answers",
    "hand_out",
    "hide_ten",
    "hide_the_eights",
    "letter_board",
    "likely_cards",
    "listed",
    "nine_numbers",
    "question_list",
    "roll_two",
    "top_half",
]
