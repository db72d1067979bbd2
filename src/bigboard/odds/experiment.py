"""Plays the real scripts many times over, with bots in every seat."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

from bigboard.engine import registry
from bigboard.engine.bot_player import BotPlayer, Skill
from bigboard.engine.chance import QuickChance
from bigboard.engine.episode import Episode, opening
from bigboard.engine.errors import BadInput
from bigboard.engine.events import as_stored
from bigboard.engine.pace import Pace
from bigboard.engine.prompts import Prompt
from bigboard.engine.recorder import Recorder
from bigboard.engine.reply_forms import Reply
from bigboard.engine.seats import Cast, Seat
from bigboard.engine.show import Programme
from bigboard.engine.solver_interface import Goal
from bigboard.engine.supplied_inputs import Supplies
from bigboard.engine.table import ScriptContext
from bigboard.odds.own_bot import Decide, OwnBot
from bigboard.odds.tally import Tally
from bigboard.questions.packs.pack_format import built_in
from bigboard.questions.picking.content_picker import ContentPicker

OWN_SEAT = Seat(1)
TIMED_EPISODES = 20
SECONDS_A_MOVE = 1.4


@dataclass(frozen=True)
class Experiment:
    """What to simulate, as plain data that can be sent to another process."""

    name: str
    seed: str = "0"
    edition: str | None = None
    rules: Mapping[str, Any] = field(default_factory=dict)
    bots: str | Decide = "perfect"
    goal: Goal = Goal.MONEY
    skill: Skill = Skill.REGULAR
    rivals: str | Decide | None = None
    """If given, `bots` plays only one seat, and these play the rest."""
    season: int = 1
    """How many episodes run on from one another, with their champion and jackpots."""

    @property
    def programme(self) -> Programme:
        programme = registry.programme(self.name, self.edition, self.rules)
        if self.season > 1 and not programme.has_seasons:
            raise BadInput(f"{programme.title} is not played in seasons. Leave the season's length out.")
        return programme

    def play(self, start: int, games: int) -> Tally:
        """One batch. It has a seed of its own, so it comes out the same wherever it is played."""
        programme, random = self.programme, Random(f"{self.seed}/{start}")
        bots, chance, cast = BotLineup(self, programme, random), QuickChance(random), programme.cast(people=0)
        supplies = _supplies(programme, random)
        tally, context = Tally(len(cast.seats), games), ScriptContext(cast, chance, supplies=supplies)
        fresh = context
        for number in range(1, games + 1):
            episode = Episode(programme, context)
            tally.decisions += episode.play_out(bots.at(episode))
            _count(episode, tally)
            context = _next_time(episode, fresh) if number % self.season else fresh
        return tally

    def minutes(self) -> float:
        """How long it runs at the relaxed pace, when everyone is as quick as a bot."""
        programme, random, seconds = self.programme, Random(self.seed), 0.0
        bots, supplies = BotLineup(self, programme, random), _supplies(programme, random)
        for _ in range(TIMED_EPISODES):
            context = ScriptContext(programme.cast(0), QuickChance(random), Recorder([opening()]), supplies)
            episode = Episode(programme, context)
            while prompt := episode.prompt:
                seconds += Pace.RELAXED.reading(prompt.letters) + SECONDS_A_MOVE * (not prompt.trivial)
                episode.play_a_prompt(bots.at(episode))
            seconds += sum(map(Pace.RELAXED.length, episode.events))
        return seconds / TIMED_EPISODES / 60


class BotLineup:
    """An experiment's bots."""

    def __init__(self, experiment: Experiment, programme: Programme, random: Random) -> None:
        own, rivals = (
            programme.bot(style, experiment.goal)
            if isinstance(style, str)
            else OwnBot(style, programme, experiment.goal)
            for style in (experiment.bots, experiment.rivals or experiment.bots)
        )

        def by_seat(prompt: Prompt, seat: Seat, random: Random) -> Reply:
            return (own if seat == OWN_SEAT else rivals)(prompt, seat, random)

        self._own_bots = [bot for bot in (own, rivals) if isinstance(bot, OwnBot)]
        self._bot_player = BotPlayer(by_seat if experiment.rivals else own, random, experiment.skill)

    def at(self, episode: Episode) -> BotPlayer:
        for bot in self._own_bots:
            bot.table = episode.table
        return self._bot_player


def _supplies(programme: Programme, random: Random) -> Supplies:
    packs = built_in() if programme.show.appetite(programme.edition) else ()
    return Supplies(ContentPicker(packs, random=random), keeps_a_log=False)


def _count(episode: Episode, tally: Tally) -> None:
    outcome, table = episode.outcome, episode.table
    assert outcome
    if outcome.winner:
        tally.wins[outcome.players.index(outcome.winner)] += 1
    tally.note_prize(outcome.prize)
    tally.own_wins.note(outcome.winner == OWN_SEAT)
    tally.own_money.note(table.ledger.total(OWN_SEAT))
    if table.fallen:
        tally.jackpots.update(table.fallen)


def _next_time(episode: Episode, fresh: ScriptContext) -> ScriptContext:
    assert episode.outcome
    cast = Cast(fresh.cast.people, fresh.cast.bots, episode.outcome.champion)
    return ScriptContext(cast, fresh.chance, supplies=fresh.supplies, carry=as_stored(episode.outcome.carry))
