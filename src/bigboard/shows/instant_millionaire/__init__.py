"""Instant Millionaire: three qualifying games, a semi-final and a bonus game. All luck and nerve."""

from pathlib import Path

from bigboard.kit import Seating, Show
from bigboard.shows.instant_millionaire import (
    bonus,
    by_post,
    crazy_eights,
    lucky_dice,
    quick_pick,
    semi_final,
)
from bigboard.shows.instant_millionaire.gallery_places import STATES
from bigboard.shows.instant_millionaire.palette import PALETTE
from bigboard.shows.instant_millionaire.payout_notes import payout_notes
from bigboard.shows.instant_millionaire.running_order import running_order
from bigboard.shows.instant_millionaire.settings import FEWEST, Settings
from bigboard.shows.instant_millionaire.strategy import load_strategy
from bigboard.shows.instant_millionaire.strategy.bots import STYLES

SHOW = Show(
    id="instant-millionaire",
    title="Instant Millionaire",
    tagline="No questions. All luck and nerve, from the gallery to the million.",
    rules=Settings,
    games=(crazy_eights.GAME, lucky_dice.GAME, quick_pick.GAME, semi_final.GAME, bonus.GAME),
    seating=lambda rules: Seating(rules.gallery_size, len(STATES), enough=FEWEST),
    running_order=running_order,
    bots=STYLES,
    strategy=load_strategy,
    jackpots=(bonus.MILLION,),
    own_orders=by_post.ORDERS,
    plans=by_post.PLANS,
    payout_notes=payout_notes,
    folder=Path(__file__).parent,
    palette=PALETTE,
)
