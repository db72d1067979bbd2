"""High Rollers: two contestants answer questions for the dice, and play shut-the-box against each other."""

from pathlib import Path

from bigboard.kit import Show
from bigboard.shows.high_rollers import big_numbers, by_post, game, mini_games
from bigboard.shows.high_rollers.palette import PALETTE, SEVENTIES
from bigboard.shows.high_rollers.payout_notes import payout_notes
from bigboard.shows.high_rollers.running_order import running_order
from bigboard.shows.high_rollers.settings import EDITIONS, Settings
from bigboard.shows.high_rollers.strategy import load_strategy
from bigboard.shows.high_rollers.strategy.bots import Perfect, casual

SHOW = Show(
    id="high-rollers",
    title="High Rollers",
    tagline="Buzz in for the dice. Then roll them, or pass them and hope.",
    rules=Settings,
    games=(game.GAME, big_numbers.GAME, *mini_games.GAMES),
    seating=game.GAME.seating,
    running_order=running_order,
    casual=casual,
    bots={"perfect": Perfect},
    strategy=load_strategy,
    jackpots=(big_numbers.GAME.title,),
    folder=Path(__file__).parent,
    palette=PALETTE,
    edition_palettes={"1974": SEVENTIES, "1974-faces": SEVENTIES},
    editions=EDITIONS,
    default_edition="1987",
    has_seasons=True,
    own_orders=by_post.ORDERS,
    plans=by_post.PLANS,
    payout_notes=payout_notes,
    standing=by_post.Standing,
    colour="green",
    appetite=lambda edition: {"question": 30} | ({"face": 3} if edition == "1974-faces" else {}),
    reusable_content=lambda edition: {"prize": 30 if edition in ("1974", "1974-faces") else 12},
)
