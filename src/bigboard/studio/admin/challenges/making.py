"""Makes a challenge: checks what the host asks for, and deals its questions once for everyone."""

import secrets
from collections.abc import Callable
from datetime import datetime
from random import Random
from typing import Any

from msgspec.structs import replace
from pydantic import BaseModel, Field

from bigboard.engine import registry
from bigboard.engine.bot_player import BotPlayer
from bigboard.engine.chance import SEED_BYTES, CheckableChance
from bigboard.engine.episode import Episode
from bigboard.engine.errors import BadInput
from bigboard.engine.events import as_stored
from bigboard.engine.labels import has_name
from bigboard.engine.pace import Pace
from bigboard.engine.seats import Cast, as_plain_text
from bigboard.engine.show import Solo
from bigboard.engine.supplied_inputs import Supplies
from bigboard.engine.table import ScriptContext
from bigboard.questions.packs.catalog import PackCatalog
from bigboard.questions.picking.content_picker import ContentPicker
from bigboard.questions.picking.levels import Level
from bigboard.questions.picking.requests import FindingWanted
from bigboard.studio.admin.booking import Booking
from bigboard.studio.async_tools import in_thread
from bigboard.studio.model import tokens
from bigboard.studio.model.challenges import CODE_LENGTH, DAY, Challenge
from bigboard.studio.model.free_form import FreeForm
from bigboard.studio.model.setup import Setup
from bigboard.studio.runtime.studio import Studio
from bigboard.studio.store import challenges

USUAL_DAYS, MOST_DAYS = 7, 366
USUAL_RULES = {"minutes": 15}


class ChallengeBooking(BaseModel):
    title: str = Field(default="", max_length=60)
    packs: list[str] = Field(default=[], description="The packs to draw on, by name; or all of them.")
    rules: FreeForm = Field(default={}, description="House rules, such as `rounds` and `every_question`.")
    pace: Pace = Pace.BRISK
    level: Level = Field(default=Level.FAMILY, description="Who the built-in questions are for.")
    closes: datetime | None = Field(
        default=None, description="In ISO 8601, or as seconds since 1970. In a week."
    )
    makes_up_names: bool = Field(default=False, description="Give people names, in place of those they type.")


def solo_show() -> tuple[str, Solo]:
    return next((show.id, show.solo) for show in registry.shows().values() if show.solo)


async def make(studio: Studio, booking: ChallengeBooking, day: str | None = None) -> str:
    """Return its code."""
    now, code, seed = studio.clock.now(), tokens.new_code(CODE_LENGTH), secrets.token_bytes(SEED_BYTES)
    closes_at = _in_seconds(booking.closes) if booking.closes else now + USUAL_DAYS * DAY
    if not now < closes_at <= now + MOST_DAYS * DAY:
        raise BadInput("A challenge must close within a year from now. Give a time in that year.")
    if booking.pace is Pace.POST:
        raise BadInput("A challenge is not played by post. Choose relaxed, brisk or instant.")
    setup = await in_thread(_setup, booking, seed, studio.sources.catalog)
    title = as_plain_text(booking.title) or (setup.packs[0] if len(setup.packs) == 1 else "A challenge")
    challenge = Challenge(code, title, replace(setup, challenge=code), seed, now, closes_at, day)
    await studio.database.write(challenges.create, challenge)
    return code


def _in_seconds(moment: datetime) -> float:
    try:
        return moment.timestamp()
    except (OSError, OverflowError, ValueError):  # the system has no local time for a year so far off
        return 0


def _setup(booking: ChallengeBooking, seed: bytes, catalog: Callable[[], PackCatalog]) -> Setup:
    """No clock runs, so that anyone can stop and carry on, and the same replies always win the same."""
    show, solo = solo_show()
    asked = booking.model_dump(include={"packs", "pace", "level", "makes_up_names"})
    rules = {**USUAL_RULES, **booking.rules, **solo.rules}
    setup = Booking(show=show, rules=rules, untimed=True, **asked).setup(catalog)
    return replace(setup, most_seats=1, dealt=_deal(setup, seed, catalog()))


def _deal(setup: Setup, seed: bytes, catalog: PackCatalog) -> dict[str, Any]:
    """A bot plays it through, and what was fetched for it is kept. Editing a pack then changes nothing."""
    programme = registry.programme(setup.programme, setup.edition, setup.rules)
    picker, dealt = ContentPicker(catalog.remaining(setup.packs), seed, level=setup.level), dict[str, Any]()

    def pick(label: str, request: Any) -> Any:
        dealt[label] = picker(label, request)
        return dealt[label]

    context = ScriptContext(Cast.of(1, bots=0), CheckableChance(seed), supplies=Supplies(pick))
    Episode(programme, context).play_out(BotPlayer(programme.bot(setup.bots), Random()))
    return {label: as_stored(one) for label, one in dealt.items() if not has_name(label, FindingWanted.name)}
