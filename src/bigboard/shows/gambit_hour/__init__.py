"""The Big Gambit Hour: an hour of blackjack, questions and word puzzles."""

from pathlib import Path

from bigboard.kit import Seating, Show
from bigboard.shows.gambit_hour import (
    bonanza,
    by_post,
    car_game,
    championship,
    deluxe_board,
    gambit_plus,
    half_and_half,
    hit_me,
    intuition,
    match,
    sudden_death,
    top_card,
)
from bigboard.shows.gambit_hour.jackpots import TITLES
from bigboard.shows.gambit_hour.palette import PALETTE
from bigboard.shows.gambit_hour.payout_notes import payout_notes
from bigboard.shows.gambit_hour.plans import PLANS
from bigboard.shows.gambit_hour.running_order import running_order
from bigboard.shows.gambit_hour.settings import Settings
from bigboard.shows.gambit_hour.strategy import load_strategy
from bigboard.shows.gambit_hour.strategy.bots import LooksAhead, RuleOfThumb

_IN_ORDER = (
    top_card,
    intuition,
    gambit_plus,
    championship,
    match,
    hit_me,
    sudden_death,
    deluxe_board,
    bonanza,
    half_and_half,
    car_game,
)


SHOW = Show(
    id="gambit-hour",
    title="The Big Gambit Hour",
    tagline="Blackjack, questions and eight jackpots. Can you last five nights?",
    rules=Settings,
    games=tuple(module.GAME for module in _IN_ORDER),
    seating=lambda _: Seating(4, 4),
    running_order=running_order,
    bots={"casual": RuleOfThumb, "perfect": LooksAhead},
    strategy=load_strategy,
    jackpots=(*TITLES.values(), car_game.CAR, car_game.MILLION),
    folder=Path(__file__).parent,
    palette=PALETTE,
    has_seasons=True,
    own_orders=by_post.ORDERS,
    plans=PLANS,
    payout_notes=payout_notes,
    standing=by_post.Standing,
    colour="red",
    appetite=lambda _: {"board question": 30, "double-definition": 8, "missing-link": 8, "in-other-words": 8},
    reusable_content=lambda _: {"prize": 35, "grocery": 6},
    switches={"typed_answers": "Type the answers", "buzz_codes": "Buzz codes, not buzzers"},
)
