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
    PrizeFace,
    Row,
    Rung,
    Side,
    Tally,
    Throw,
    Token,
)
from bigboard.engine.events import Call, Cue, Guess
from bigboard.engine.host_lines import Moment
from bigboard.engine.house_rules import Amounts, Band, HouseRules, Money, SeasonStart, Whole
from bigboard.engine.ledger import dollars
from bigboard.engine.outcome import Outcome
from bigboard.engine.palette import Palette
from bigboard.engine.plans import Plans, PlanWord, one_of
from bigboard.engine.prompts import Ask, Limit, Prompt, Script
from bigboard.engine.recorder import Picture
from bigboard.engine.reply_forms import NO_IDEA, Choice, Number, Numbers, Reply, Several, Wording, just
from bigboard.engine.sealed import Sealed
from bigboard.engine.seats import HOST, Seat, joined, listed, mention, top_half
from bigboard.engine.show import Game, Seating, Show, Solo
from bigboard.engine.solver_interface import (
    Advice,
    Appraisal,
    Goal,
    Problem,
    Solution,
    SolverCache,
    Strategy,
    Unsolved,
    Worth,
)
from bigboard.engine.standing_orders import Order
from bigboard.engine.table import Table
from bigboard.props import blackjack, nine_numbers
from bigboard.props.box_contents import Hidden, letter_board
from bigboard.props.boxes import Board
from bigboard.props.cards import Card, Suit
from bigboard.props.dice import Dice, boxed_dice, roll_two
from bigboard.props.groceries import Shelf, likely_cards
from bigboard.props.hidden_ten import hide_ten
from bigboard.props.prizes import (
    Prize,
    PrizesWanted,
    RareCar,
    cash,
    fetch_prize,
    fetch_prizes,
    pay_prizes,
    value_of,
)
from bigboard.props.suit_line import SuitLine, hide_the_eights
from bigboard.questions.asking import question_list
from bigboard.questions.asking.ahead import ask_ahead
from bigboard.questions.asking.quiz import Quiz
from bigboard.questions.asking.room_quiz import Answer, RoomQuiz
from bigboard.questions.asking.rounds import all_who_know, first_who_knows
from bigboard.questions.packs.entry_types import Portrait, Question
from bigboard.questions.picking.prize_picker import built_in_prizes, usual_spread
from bigboard.questions.picking.requests import (
    CategoriesWanted,
    GroceriesWanted,
    PortraitWanted,
    QuestionWanted,
)

__all__ = [
    "HOST",
    "NO_IDEA",
    "Advice",
    "Amounts",
    "Answer",
    "Appraisal",
    "Ask",
    "Award",
    "Band",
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
    "Goal",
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
    "Numbers",
    "Order",
    "Outcome",
    "Palette",
    "Picture",
    "Piece",
    "Placard",
    "Place",
    "PlanWord",
    "Plans",
    "Podium",
    "Podiums",
    "Portrait",
    "PortraitWanted",
    "Prize",
    "PrizeFace",
    "PrizesWanted",
    "Problem",
    "Prompt",
    "Question",
    "QuestionWanted",
    "Quiz",
    "RareCar",
    "Reply",
    "RoomQuiz",
    "Row",
    "Rung",
    "Script",
    "Sealed",
    "SeasonStart",
    "Seat",
    "Seating",
    "Several",
    "Shelf",
    "Show",
    "Side",
    "Solo",
    "Solution",
    "SolverCache",
    "Strategy",
    "Suit",
    "SuitLine",
    "Table",
    "Tally",
    "Throw",
    "Token",
    "Unsolved",
    "Whole",
    "Wording",
    "Worth",
    "all_who_know",
    "ask_ahead",
    "blackjack",
    "boxed_dice",
    "built_in_prizes",
    "cash",
    "counted",
    "dollars",
    "fetch_prize",
    "fetch_prizes",
    "first_who_knows",
    "for_answers",
    "hand_out",
    "hide_ten",
    "hide_the_eights",
    "joined",
    "just",
    "letter_board",
    "likely_cards",
    "listed",
    "mention",
    "nine_numbers",
    "one_of",
    "pay_prizes",
    "question_list",
    "roll_two",
    "top_half",
    "usual_spread",
    "value_of",
]
