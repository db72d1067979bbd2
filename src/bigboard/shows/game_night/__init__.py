"""Game Night: the three shows' games, recast so that a whole room plays every round at once."""

from pathlib import Path

from bigboard.kit import Show
from bigboard.shows.game_night import bots
from bigboard.shows.game_night.palette import PALETTE
from bigboard.shows.game_night.rounds.million import JACKPOT
from bigboard.shows.game_night.running_order import GAMES, running_order, seating
from bigboard.shows.game_night.settings import Settings

SHOW = Show(
    id="game-night",
    title="Game Night",
    tagline="Everyone plays every round, for one score. From 3 to 100 people.",
    rules=Settings,
    games=GAMES,
    seating=seating,
    running_order=running_order,
    casual=bots.casual,
    perfect=bots.perfect,
    jackpots=(JACKPOT,),
    folder=Path(__file__).parent,
    palette=PALETTE,
    has_seasons=True,
    everyone_plays=True,
    dials={"minutes": "Minutes"},
    colour="magenta",
    appetite=lambda _: {
        "question": 16,
        "board question": 18,
        "double-definition": 6,
        "missing-link": 6,
        "face": 6,
    },
    reusable_content=lambda _: {"grocery": 18},
)
