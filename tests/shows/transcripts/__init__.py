"""Seeded episodes as text, which shows any change to how a show plays. tests/README.md says how to read it.

To write them all afresh: python -m tests.shows.transcripts
"""

from pathlib import Path

from bigboard.engine import registry
from tests.shows.transcripts.playing import play
from tests.shows.transcripts.settings import settings_of
from tests.shows.transcripts.writers import RulesWriter, WordingWriter

FOLDER = Path(__file__).parent
SHOWS = ("gambit-hour", "game-night", "high-rollers", "instant-millionaire")
SEEDS = {"deluxe-board": 60, "bonanza": 20, "gambit-plus": 20, "millionaire-bonus": 20, "car-game": 20}
SEEDS_FOR_A_GAME, SEEDS_FOR_A_SHOW = 8, 4


def programmes():
    """Every show in every edition, and every game, as "ID" or "ID EDITION"."""
    for name, (show, game) in registry.playable().items():
        if show.id in SHOWS:
            varies = game is None or name in ("high-rollers-game", "big-numbers")
            for edition in show.editions if varies and show.editions else [""]:
                yield f"{name} {edition}".strip()


def transcripts(name):
    """The text that each of a programme's two files should hold."""
    programme, rules, wording = registry.programme(*name.split()), RulesWriter(), WordingWriter()
    for seed in range(SEEDS.get(name, SEEDS_FOR_A_GAME if programme.game else SEEDS_FOR_A_SHOW)):
        play(name, seed, (rules, wording))
    stem = FOLDER / programme.show.id / name.replace(" ", "-")
    return {Path(f"{stem}.rules.txt"): rules.text, Path(f"{stem}.wording.txt"): wording.text}


def settings(show):
    return {FOLDER / show / "settings.txt": settings_of(registry.shows()[show])}
