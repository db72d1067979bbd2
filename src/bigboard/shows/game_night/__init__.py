"""Game Night: the three shows' games, recast so that a whole room plays every round at once."""

from pathlib import Path

from bigboard.kit import Show, Solo
from bigboard.shows.game_night import bots
from bigboard.shows.game_night.palette import PALETTE
from bigboard.shows.game_night.round_order import ROUNDS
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
    solo=Solo(
        rules={"fewest_players": 1},
        games=tuple(one.id for one in ROUNDS.values() if not one.needs_company),
        daily=(
            {"rounds": ["night-high-rollers"], "rollers_questions": 5},
            {"rounds": ["night-gambit"], "gambit_cards": 5},
            {"rounds": ["night-high-rollers", "night-hit-me"], "rollers_questions": 3, "hit_me_boards": 1},
        ),
        worths=bots.options,
    ),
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
