"""What a show tells the engine about itself."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, Generic, NamedTuple

from msgspec.structs import replace

from bigboard.engine import rules_form
from bigboard.engine.errors import unknown
from bigboard.engine.house_rules import SeasonStart
from bigboard.engine.outcome import Outcome
from bigboard.engine.palette import Palette
from bigboard.engine.plans import Plans
from bigboard.engine.prompts import Bot, Prompt, Script
from bigboard.engine.reply_forms import Reply
from bigboard.engine.seats import Cast, Seat
from bigboard.engine.solver_interface import NO_STRATEGY, Goal, Strategy
from bigboard.engine.standing_orders import PICK_FOR_ME, PLAY_FOR_ME, Order
from bigboard.engine.table import Rules, Table

RANDOM = "random"


def _at_random(prompt: Prompt, seat: Seat, random: Random) -> Reply:
    return prompt.form_for(seat).any_reply(random)


def _no_strategy() -> Strategy:
    return NO_STRATEGY


class Seating(NamedTuple):
    """Bots fill the seats up to `least`. People beyond `most` join the audience."""

    least: int
    most: int
    enough: int | None = None
    """With this many people, no bot joins."""


@dataclass(frozen=True)
class Game(Generic[Rules]):
    id: str
    title: str
    how_to_play: Callable[[Rules], Sequence[str]]
    """At most three short lines. The host reads out the first."""
    seating: Callable[[Rules], Seating]
    on_its_own: Callable[[Table[Rules]], Script[Outcome]]


@dataclass(frozen=True)
class Solo:
    """How one person plays a show, as a challenge. What it fetches must not depend on their replies."""

    rules: Mapping[str, Any]
    """The house rules that give it one seat."""
    games: tuple[str, ...]
    """Those that a host can list as `rounds`."""
    daily: tuple[Mapping[str, Any], ...]
    """House rules that make it last about three minutes. The days take turns with them."""
    worths: Callable[[Prompt, Seat], Mapping[str, float]]
    """What the coach thinks each reply is worth, by its id. Nothing, if there is no real choice."""


@dataclass(frozen=True)
class Show(Generic[Rules]):
    id: str
    title: str
    tagline: str
    rules: type[Rules]
    games: tuple[Game[Rules], ...]
    seating: Callable[[Rules], Seating] | None = None
    """Without it, as many as every game can seat."""
    running_order: Callable[[Table[Rules]], Script[Outcome]] | None = None
    """Does nothing but `table.play` its parts, and hand on their results. Without it, each game in turn."""
    casual: Bot = _at_random
    perfect: Bot | None = None
    """Without it, the casual bot stands in."""
    bots: Mapping[str, Callable[[Goal], Bot]] = field(default_factory=dict)
    """Styles that depend on the goal, and any others, by name."""
    folder: Path | None = None
    """Holds any of `rules.md`, `theme/theme.css` and `theme/poster.svg`."""
    editions: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """Each edition, with the settings in which it differs from the rule book's defaults."""
    default_edition: str | None = None
    has_seasons: bool = False
    everyone_plays: bool = False
    """All at once, so it needs no teams, and a latecomer gets a seat for `table.take_attendance` to find."""
    solo: Solo | None = None
    switches: Mapping[str, str] = field(default_factory=dict)
    """Yes-or-no settings that the home page offers, with their labels."""
    dials: Mapping[str, str] = field(default_factory=dict)
    """Likewise, settings that have a few values to choose from."""
    colour: str = "blue"
    """Of its set in a terminal, and of its pictures for posts if it has no palette."""
    appetite: Callable[[str | None], Mapping[str, int]] = lambda edition: {}
    """How much of each kind of content a long episode takes."""
    reusable_content: Callable[[str | None], Mapping[str, int]] = lambda edition: {}
    """The same for prizes and groceries, which a season does not use up."""
    own_orders: tuple[Order, ...] = ()
    plans: Plans = field(default_factory=Plans)
    payout_notes: Callable[[Rules, str | None], Mapping[str, tuple[str, ...]]] = lambda rules, edition: {}
    """By game: what a reader of posts needs in order to add up its money."""
    standing: type[SeasonStart] | None = None
    strategy: Callable[[], Strategy] = _no_strategy
    """A function, so that solvers are imported only when they are wanted."""
    jackpots: tuple[str, ...] = ()
    """The top prizes, as its scripts name them to `table.falls`."""
    palette: Palette | None = None
    edition_palettes: Mapping[str, Palette] = field(default_factory=dict)
    """For editions that look different."""

    def __post_init__(self) -> None:
        ids = [game.id for game in self.games]
        for name in (self.id, *ids):
            if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name):
                raise ValueError(f"The id {name!r} goes in URLs. Use lower-case letters, digits and hyphens.")
        if not ids:
            raise ValueError(f"{self.title} has no games. Give it at least one.")
        if len(set(ids)) < len(ids) or (self.id in ids and len(ids) > 1):
            raise ValueError(f"{self.title} uses an id twice. Only an only game may have its show's id.")

    @property
    def styles(self) -> Mapping[str, Callable[[Goal], Bot]]:
        """Every show has `casual` and `perfect`."""
        return {
            "casual": lambda _: self.casual,
            "perfect": lambda _: self.perfect or self.casual,
            **self.bots,
        }

    @property
    def has_coach(self) -> bool:
        return self.strategy is not _no_strategy

    @property
    def theme(self) -> Path | None:
        return self.folder / "theme" if self.folder else None

    @property
    def separate_games(self) -> tuple[Game[Rules], ...]:
        """Those that can be played apart from the show. A game with the show's own id is the show."""
        return tuple(game for game in self.games if game.id != self.id)

    @property
    def orders(self) -> tuple[Order, ...]:
        """The standing orders that a contestant can give, in play by post."""
        return *self.own_orders, PICK_FOR_ME, PLAY_FOR_ME

    def describe(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "title": self.title,
            "tagline": self.tagline,
            "editions": list(self.editions),
            "default_edition": self.default_edition,
            "has_seasons": self.has_seasons,
            "asks_questions": bool(self.appetite(self.default_edition)),
            "switches": [
                {"name": name, "label": label, "on": self.rules.model_fields[name].default}
                for name, label in self.switches.items()
            ],
            "dials": [
                one | {"label": self.dials[one["name"]]}
                for one in rules_form.fields(self.rules.with_changes({}))
                if one["name"] in self.dials
            ],
            "everyone_plays": self.everyone_plays,
            "solo_games": list(self.solo.games) if self.solo else [],
            "has_coach": self.has_coach,
            "standing": list(rules_form.fields(self.standing())) if self.standing else [],
            "games": [game.id for game in self.separate_games],
            "game_titles": {game.id: game.title for game in self.separate_games},
        }


def _among_those_present(table: Table[Rules], game: Game[Rules]) -> Script[Outcome]:
    """Who they are is logged, since a latecomer has a seat by the time that the game is replayed."""
    yield from table.take_attendance()
    return (yield from table.play(game.on_its_own(table), Outcome))


@dataclass(frozen=True)
class Programme:
    """What is to be played: a whole show or one of its games, under these house rules."""

    show: Show[Any]
    game: Game[Any] | None
    edition: str | None
    rules: Any

    @property
    def id(self) -> str:
        return (self.game or self.show).id

    @property
    def title(self) -> str:
        return (self.game or self.show).title

    @property
    def has_seasons(self) -> bool:
        return self.show.has_seasons and not self.game

    @property
    def seating(self) -> Seating:
        if seating := (self.game or self.show).seating:
            return seating(self.rules)
        each = [game.seating(self.rules) for game in self.show.games]
        return Seating(max(one.least for one in each), min(one.most for one in each))

    def cast(self, people: int) -> Cast:
        least, _, enough = self.seating
        return Cast.of(people, bots=0 if people >= (enough or least) else least - people)

    def script(self, table: Table[Any]) -> Script[Outcome]:
        if self.game and not self.show.everyone_plays:
            return table.play(self.game.on_its_own(table), Outcome)
        if self.game:
            return _among_those_present(table, self.game)
        return (self.show.running_order or self._each_game_in_turn)(table)

    def _each_game_in_turn(self, table: Table[Any]) -> Script[Outcome]:
        """Whoever wins the last game wins the show."""
        for game in self.show.games:
            last = yield from table.play(game.on_its_own(table), Outcome)
        return replace(last, prize=table.ledger.paid)

    def bot(self, style: str, goal: Goal = Goal.MONEY) -> Bot:
        if style == RANDOM:
            return _at_random
        if style not in (styles := self.show.styles):
            raise unknown("bot style", style, [*styles, RANDOM])
        return styles[style](goal)
