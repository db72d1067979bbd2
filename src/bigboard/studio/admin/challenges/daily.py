"""The daily deal: a short challenge that is made when it is first asked for, and closes at midnight."""

import contextlib
from datetime import date, datetime, time, timedelta

from bigboard.questions.packs.pack_format import built_in
from bigboard.studio.admin.challenges.making import ChallengeBooking, make, solo_show
from bigboard.studio.model.errors import WriteConflict
from bigboard.studio.runtime.studio import Studio
from bigboard.studio.store import challenges


async def todays_code(studio: Studio) -> str | None:
    """None while it is off. Days are by the studio's clock."""
    read, today = studio.database.read, date.fromtimestamp(studio.clock.now())
    if (level := await read(challenges.daily_level)) is None:
        return None
    if await read(challenges.of_day, str(today)) is None:
        _, solo = solo_show()
        booking = ChallengeBooking(
            title="The daily deal",
            packs=[pack.name for pack in built_in()],  # strangers must not be shown the host's own
            rules=dict(solo.daily[today.toordinal() % len(solo.daily)]),
            level=level,
            closes=datetime.combine(today + timedelta(days=1), time()),
        )
        with contextlib.suppress(WriteConflict):  # someone else came first
            await make(studio, booking, str(today))
    return await read(challenges.of_day, str(today))
