"""Plays the real scripts many times over, with bots in every seat."""

import math
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any

from bigboard.engine import registry
from bigboard.engine.chance import QuickChance
from bigboard.engine.episode import Episode
from bigboard.engine.show import Goal
from bigboard.engine.supplies import Supplies
from bigboard.engine.table import Rig
from bigboard.engine.understudy import Skill, Understudy
from bigboard.questions.packs import built_in
from bigboard.questions.stockroom import Stockroom

# Each batch has a seed of its own, so the result is the same however batches are shared out.
BATCH = 1000


@dataclass(frozen=True)
class Experiment:
    """What to simulate, as plain data that can be sent to another process."""

    name: str
    seed: str
    edition: str | None = None
    rules: Mapping[str, Any] = field(default_factory=dict)
    bots: str = "perfect"
    goal: Goal = Goal.MONEY
    skill: Skill = Skill.REGULAR


@dataclass
class Tally:
    seats: int
    games: int = 0
    decisions: int = 0
    wins: Counter[int] = field(default_factory=Counter)
    prizes: int = 0
    prizes_squared: int = 0
    seconds: float = 0.0

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.decisions += other.decisions
        self.wins += other.wins
        self.prizes += other.prizes
        self.prizes_squared += other.prizes_squared

    @property
    def win(self) -> list[float]:
        """Each seat's share of the wins, in turn order."""
        return [self.wins[turn] / self.games for turn in range(self.seats)]

    @property
    def mean_prize(self) -> float:
        return self.prizes / self.games

    @property
    def mean_prize_se(self) -> float:
        if self.games < 2:
            return 0.0
        spread = self.games * self.prizes_squared - self.prizes**2
        return math.sqrt(spread / (self.games - 1)) / self.games


def simulate(experiment: Experiment, games: int, jobs: int = 1) -> Tally:
    total = _play_batch(experiment, (0, 0))  # an empty batch refuses a bad experiment at once
    batches = [(start, min(BATCH, games - start)) for start in range(0, games, BATCH)]
    started = time.perf_counter()
    for tally in _share_out(experiment, batches, min(jobs, len(batches))):
        total.add(tally)
    total.seconds = time.perf_counter() - started
    return total


def _share_out(experiment: Experiment, batches: list[tuple[int, int]], jobs: int) -> Iterator[Tally]:
    play = partial(_play_batch, experiment)
    if jobs <= 1:
        yield from map(play, batches)
        return
    with ProcessPoolExecutor(jobs) as pool:
        yield from pool.map(play, batches)


def _play_batch(experiment: Experiment, batch: tuple[int, int]) -> Tally:
    start, games = batch
    programme = registry.programme(experiment.name, experiment.edition, experiment.rules)
    cast, random = programme.cast(people=0), Random(f"{experiment.seed}/{start}")
    bots = Understudy(programme.bot(experiment.bots, experiment.goal), random, experiment.skill)
    packs = built_in() if programme.show.appetite(programme.edition) else ()
    chance, tally = QuickChance(random), Tally(len(cast.seats), games)
    for _ in range(games):
        supplies = Supplies(Stockroom(packs, random.randbytes(8)))
        episode = Episode(programme, Rig(cast, chance, supplies=supplies))
        tally.decisions += episode.play_out(bots)
        outcome = episode.outcome
        assert outcome
        if outcome.winner:
            tally.wins[outcome.players.index(outcome.winner)] += 1
        tally.prizes += outcome.prize
        tally.prizes_squared += outcome.prize**2
    return tally
