"""Deletes challenges, and clears away the tries that strangers leave behind."""

from bigboard.studio.admin import deletion
from bigboard.studio.model.challenges import DAY
from bigboard.studio.runtime.studio import Studio
from bigboard.studio.store import challenges, tries

ROUND_SECONDS = 600
UNPLAYED_SECONDS = 3600
UNFINISHED_DAYS = DAILY_DAYS = 30


async def delete(studio: Studio, code: str) -> int:
    """Return how many tries went with it."""
    await studio.database.write(challenges.close, code, studio.clock.now())
    deleted = await deletion.delete(studio, [one.room for one in await studio.database.read(tries.at, code)])
    await studio.database.write(challenges.remove, code)
    return deleted


async def clear_away(studio: Studio) -> None:
    now, search = studio.clock.now(), studio.database.search
    if codes := await search(tries.abandoned, now - UNPLAYED_SECONDS, now - UNFINISHED_DAYS * DAY):
        await deletion.delete(studio, codes)
    for code in await search(challenges.dailies_closed_before, now - DAILY_DAYS * DAY):
        await delete(studio, code)
