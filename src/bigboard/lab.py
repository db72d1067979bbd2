"""Big Board from Python: play, simulate and solve, with the studio's bots or one of your own.

docs/programming.md names all of it that is public.
"""

import hashlib
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import Any, TypeVar

from bigboard.engine.bot_player import Skill
from bigboard.engine.chance import CheckableChance
from bigboard.engine.episode import Episode, opening, public_log
from bigboard.engine.errors import BadInput, unknown
from bigboard.engine.events import as_stored
from bigboard.engine.recorder import Recorder
from bigboard.engine.seats import with_names
from bigboard.engine.solver_interface import Goal
from bigboard.engine.supplied_inputs import Supplies
from bigboard.engine.table import ScriptContext
from bigboard.odds import cache, simulation, solving
from bigboard.odds.experiment import BotLineup, Experiment
from bigboard.odds.own_bot import Decide, Turn
from bigboard.odds.solving import Odds
from bigboard.odds.tally import Tally
from bigboard.questions.packs.pack_format import built_in
from bigboard.questions.picking.content_picker import ContentPicker

__all__ = ["BadInput", "Odds", "Played", "Tally", "Turn", "play", "simulate", "solve"]

_Named = TypeVar("_Named", bound=StrEnum)


@dataclass(frozen=True)
class Played:
    winner: int | None
    winnings: dict[int, int]
    lines: list[str]
    log: dict[str, Any]

    def __repr__(self) -> str:
        return f"Played(winner={self.winner}, winnings={self.winnings})"


def play(name: str, *, seed: object = None, **how: Any) -> Played:
    """Play a show or a game once. `how` is as for `simulate`."""
    experiment = _experiment(name, secrets.token_hex() if seed is None else seed, **how)
    programme, key = experiment.programme, hashlib.sha256(experiment.seed.encode()).digest()
    cache.use_the_data_folder()
    context = ScriptContext(
        programme.cast(people=0),
        CheckableChance(key),
        Recorder([opening()]),
        Supplies(ContentPicker(built_in(), key)),
    )
    episode = Episode(programme, context)
    episode.play_out(BotLineup(experiment, programme, Random(experiment.seed)).at(episode))
    assert episode.outcome
    return Played(
        episode.outcome.winner,
        {seat: episode.table.ledger.total(seat) for seat in context.cast.seats},
        [with_names(event.line, "Seat {}".format) for event in episode.events if event.line],
        as_stored(public_log(key, episode.events)),
    )


def simulate(
    name: str,
    games: int = 10_000,
    *,
    seed: object = 0,
    jobs: int | None = None,
    scheduler: str | None = None,
    **how: Any,
) -> Tally:
    """Play it many times. `how` takes `edition`, `rules`, `bots`, `rivals`, `goal`, `skill`, `season`."""
    experiment = _experiment(name, seed, **how)
    return simulation.simulate(
        experiment, _at_least_one(games), jobs or _usual_jobs(experiment), scheduler=scheduler
    )


def solve(name: str, games: int | None = None, *, seed: object = 0, **how: Any) -> Odds:
    """Work its odds out exactly or, where that cannot be done, simulate so many `games`."""
    experiment = _experiment(name, seed, **how)
    return solving.work_out(experiment, games and _at_least_one(games), _usual_jobs(experiment))


def _experiment(
    name: str,
    seed: object,
    *,
    edition: str | int | None = None,
    rules: Mapping[str, Any] | None = None,
    bots: str | Decide = "perfect",
    rivals: str | Decide | None = None,
    goal: str = "money",
    skill: str = "regular",
    season: int = 1,
) -> Experiment:
    edition = None if edition is None else str(edition)
    how = _named(Goal, goal), _named(Skill, skill), rivals, _at_least_one(season)
    return Experiment(name, str(seed), edition, rules or {}, bots, *how)


def _named(kind: type[_Named], name: str) -> _Named:
    if name not in list(kind):
        raise unknown(kind.__name__.lower(), name, map(str, kind))
    return kind(name)


def _at_least_one(count: int) -> int:
    if count < 1:
        raise BadInput(f"{count} is too few. Give 1 or more.")
    return int(count)


def _usual_jobs(experiment: Experiment) -> int:
    """A function from a notebook cannot be sent to another process."""
    return 1 if callable(experiment.bots) or callable(experiment.rivals) else simulation.every_core()
