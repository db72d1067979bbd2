"""What a host asks for, and the checks that turn it into a room's setup."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from bigboard.engine import registry
from bigboard.engine.bot_player import Skill
from bigboard.engine.errors import BadInput
from bigboard.engine.events import as_stored
from bigboard.engine.pace import Pace
from bigboard.engine.prompts import Limit
from bigboard.odds.simulation import Experiment, simulate
from bigboard.questions.packs.catalog import PackCatalog
from bigboard.questions.picking.content_picker import ContentPicker
from bigboard.studio.model import names, tokens
from bigboard.studio.model.record import LIMITS, Hosting, Options, Person, Setup
from bigboard.studio.model.seasons import PASS_LENGTH, Season
from bigboard.studio.room.roster import CHAMPION
from bigboard.studio.room.turn_timer import LIVE_DEADLINE, POST_DEADLINE


@dataclass(frozen=True)
class Booking:
    """`show` is the id of a show, or of one game."""

    show: str
    edition: str | None = None
    rules: Mapping[str, Any] = field(default_factory=dict)
    pace: Pace = Pace.RELAXED
    deadline_seconds: float | None = None
    untimed: bool = False
    buzz_seconds: float = LIMITS[Limit.BUZZ]
    answer_seconds: float = LIMITS[Limit.ANSWER]
    typing_seconds: float = LIMITS[Limit.TYPING]
    bots: str = "casual"
    skill: Skill = Skill.REGULAR
    packs: Sequence[str] = ()
    season: str | None = None
    one_screen: bool = False
    hosting: Hosting = Hosting.AUTOMATIC
    hide_code: bool = False
    delay_seconds: float = 0.0
    coach: bool = False
    champion: str | None = None
    """With `standing` and `played`, starts a season that has been running elsewhere."""
    standing: Mapping[str, Any] = field(default_factory=dict)
    played: int = 0

    @property
    def joins_a_season(self) -> bool:
        return bool(self.champion or self.standing or self.played)

    def under_way(self, season: Season) -> tuple[Season, list[Person]]:
        """A new season as the host says that it stands, and its champion."""
        if season.played:
            raise BadInput(
                f"{season.name} is already on record. Continue it as it is, or choose another name."
            )
        kind = registry.shows()[season.show].standing
        carry = as_stored(kind.with_changes(self.standing).carry()) if kind else None
        season = replace(season, played=self.played, carry=carry)
        if not self.champion:
            return season, []
        crowned = replace(season, champion=CHAMPION, champions_pass=tokens.new_code(PASS_LENGTH))
        return crowned, [Person(CHAMPION, names.checked(self.champion, ()), "contestant")]

    def setup(self, catalog: Callable[[], PackCatalog]) -> Setup:
        programme = registry.programme(self.show, self.edition, self.rules)
        programme.bot(self.bots)
        if self.bots == "perfect":  # whatever they have to work out first must not hold a room up
            simulate(Experiment(self.show, edition=self.edition, rules=self.rules), games=1)
        if (self.season is not None or self.joins_a_season) and not programme.has_seasons:
            raise BadInput(f"{programme.title} is not played in seasons. Leave the season out.")
        hosting = Hosting(self.hosting)
        usual_deadline = POST_DEADLINE if self.pace == Pace.POST else LIVE_DEADLINE
        return Setup(
            show=programme.show.id,
            show_title=programme.show.title,
            programme=programme.id,
            title=programme.title,
            edition=programme.edition,
            rules=programme.rules.model_dump(mode="json"),
            most_seats=programme.seating.most,
            pace=Pace(self.pace),
            deadline_seconds=None if self.untimed else self.deadline_seconds or usual_deadline,
            limits={
                Limit.BUZZ: self.buzz_seconds,
                Limit.ANSWER: self.answer_seconds,
                Limit.TYPING: self.typing_seconds,
            },
            bots=self.bots,
            skill=Skill(self.skill),
            packs=tuple(pack.name for pack in catalog().choose(self.packs)) if self.packs else (),
            one_screen=self.one_screen,
            options=Options(
                hosting, hosting is not Hosting.AUTOMATIC, self.hide_code, self.delay_seconds, self.coach
            ),
            by_post=self.pace == Pace.POST,
            variety=secrets.randbelow(10_000),
        )


def warnings(setup: Setup, catalog: Callable[[], PackCatalog]) -> tuple[str, ...]:
    """What the host should know about the packs before the show starts."""
    if not (appetite := registry.shows()[setup.show].appetite(setup.edition)):
        return ()
    shelves = catalog()
    packs = shelves.remaining(setup.packs)
    running_low = ContentPicker(packs, used=setup.season.used if setup.season else None).warnings(appetite)
    return (
        *running_low,
        *(["A pack could not be read. `bigboard pack list` says why."] * bool(shelves.problems)),
    )
