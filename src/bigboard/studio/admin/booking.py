"""What a host asks for, and the checks that turn it into a room's setup."""

import secrets
from collections.abc import Callable
from typing import Annotated

from msgspec.structs import replace
from pydantic import BaseModel, Field

from bigboard.engine import registry
from bigboard.engine.bot_player import Skill
from bigboard.engine.errors import BadInput
from bigboard.engine.events import as_stored
from bigboard.engine.pace import Pace
from bigboard.engine.prompts import Limit
from bigboard.odds.simulation import Experiment, simulate
from bigboard.questions.packs.catalog import PackCatalog
from bigboard.questions.picking.content_picker import ContentPicker
from bigboard.questions.picking.every_question import every_question
from bigboard.questions.picking.levels import Level
from bigboard.studio.model import names, tokens
from bigboard.studio.model.free_form import FreeForm
from bigboard.studio.model.people import Person
from bigboard.studio.model.seasons import PASS_LENGTH, Season
from bigboard.studio.model.setup import (
    LIMITS,
    LIVE_DEADLINE,
    LONGEST_DEADLINE,
    LONGEST_DELAY,
    POST_DEADLINE,
    POST_FORMAT,
    Hosting,
    Options,
    Setup,
)
from bigboard.studio.room.roster import CHAMPION

_Seconds = Annotated[float, Field(gt=0, le=600)]


class Booking(BaseModel):
    show: str = Field(description="The id of a show, or of one game.")
    edition: str | None = None
    pace: Pace = Pace.RELAXED
    deadline_seconds: float | None = Field(
        default=None, gt=0, le=LONGEST_DEADLINE, description="30, or a day by post."
    )
    untimed: bool = Field(default=False, description="Wait for people however long they take.")
    buzz_seconds: _Seconds = Field(default=LIMITS[Limit.BUZZ], description="To buzz, after the reading.")
    answer_seconds: _Seconds = Field(default=LIMITS[Limit.ANSWER], description="To answer after a buzz.")
    typing_seconds: _Seconds = Field(default=LIMITS[Limit.TYPING], description="For any other answer.")
    choice_seconds: _Seconds = Field(
        default=LIMITS[Limit.ROOM_CHOICE], description="For a choice that everyone makes at once."
    )
    rules: FreeForm = Field(default={}, description="House rules, by name.")
    bots: str = Field(default="casual", description="The style in which bots play.")
    skill: Skill = Field(default=Skill.REGULAR, description="How much bots know.")
    level: Level = Field(default=Level.FAMILY, description="Who the built-in questions are for.")
    packs: list[str] = Field(default=[], description="The packs to draw on, by name; or all of them.")
    season: str | None = Field(default=None, description="The season to continue, or to start.")
    new_season: bool = Field(default=False, description="Refuse the name of a season that exists.")
    one_screen: bool = Field(default=False, description="Resume this episode on the one-screen page.")
    hosting: Hosting = Field(default=Hosting.AUTOMATIC, description="How much say the console has.")
    hide_code: bool = Field(default=False, description="Keep the room's code off the stage and the overlay.")
    delay_seconds: float = Field(default=0, ge=0, le=LONGEST_DELAY, description="Added to every time limit.")
    coach: bool = Field(default=False, description="Show contestants the odds of each choice.")
    teams: bool = Field(default=False, description="Deal those who have no seat into teams.")
    holds_answers: bool = Field(default=False, description="Each answer stays up until the host goes on.")
    makes_up_names: bool = Field(default=False, description="Give guests names, in place of those they type.")
    step_by_step: bool = Field(default=False, description="By post, send each question only as it comes up.")
    champion: str | None = Field(default=None, description="Of a season that has been run elsewhere.")
    standing: FreeForm = Field(default={}, description="Its figures: see the show's `standing`.")
    played: int = Field(default=0, ge=0, le=100_000, description="How many episodes it has had.")

    @property
    def joins_a_season(self) -> bool:
        return bool(self.champion or self.standing or self.played)

    def under_way(self, season: Season) -> tuple[Season, list[Person]]:
        """A new season as the host says that it stands, and its champion."""
        if season.played:
            raise BadInput(
                f"{season.name} is already on record. Continue it as it is, or choose another name."
            )
        if not self.joins_a_season:
            return season, []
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
        if self.bots == "perfect":  # so that they have solved the game before the show starts
            simulate(Experiment(self.show, edition=self.edition, rules=self.rules), games=1)
        if (self.season is not None or self.joins_a_season) and not programme.has_seasons:
            raise BadInput(f"{programme.title} is not played in seasons. Leave the season out.")
        if getattr(programme.rules, "every_question", False):
            if programme.game:
                raise BadInput(
                    "One round cannot ask every question. Play the whole show, and list its rounds."
                )
            every_question(catalog().choose(self.packs))
        sees_answers = self.hosting is not Hosting.AUTOMATIC
        usual_deadline = POST_DEADLINE if self.pace == Pace.POST else LIVE_DEADLINE
        return Setup(
            show=programme.show.id,
            show_title=programme.show.title,
            programme=programme.id,
            title=programme.title,
            edition=programme.edition,
            rules=programme.rules.model_dump(mode="json"),
            most_seats=programme.seating.most,
            pace=self.pace,
            deadline_seconds=None if self.untimed else self.deadline_seconds or usual_deadline,
            limits=LIMITS
            | {
                Limit.BUZZ: self.buzz_seconds,
                Limit.ANSWER: self.answer_seconds,
                Limit.TYPING: self.typing_seconds,
                Limit.ROOM_CHOICE: self.choice_seconds,
                Limit.ROOM_TYPING: self.typing_seconds,
            },
            bots=self.bots,
            skill=self.skill,
            level=self.level,
            packs=tuple(pack.name for pack in catalog().choose(self.packs)) if self.packs else (),
            one_screen=self.one_screen,
            options=Options(
                self.hosting,
                sees_answers,
                self.hide_code,
                self.delay_seconds,
                self.coach,
                teams=self.teams and not programme.show.everyone_plays,
                holds_answers=self.holds_answers,
                makes_up_names=self.makes_up_names,
            ),
            by_post=self.pace == Pace.POST,
            asks_ahead=self.pace == Pace.POST and not self.step_by_step,
            post_format=POST_FORMAT,
            everyone_plays=programme.show.everyone_plays,
            has_coach=programme.show.has_coach,
            variety=secrets.randbelow(10_000),
        )


def warnings(setup: Setup, catalog: Callable[[], PackCatalog]) -> tuple[str, ...]:
    """What the host should know about the packs before the show starts."""
    if not (appetite := registry.shows()[setup.show].appetite(setup.edition)):
        return ()
    found = catalog()
    packs = found.remaining(setup.packs)
    picker = ContentPicker(packs, used=setup.season.used if setup.season else None, level=setup.level)
    running_low = () if setup.rules.get("every_question") else picker.warnings(appetite)
    return (
        *(
            f"The pack {name} has been deleted, so its questions cannot be asked."
            for name in setup.packs
            if not found.remaining([name])
        ),
        *running_low,
        *(
            ["A pack, or part of one, could not be read. `bigboard pack list` says why."]
            * bool(found.problems)
        ),
    )
