"""Deletes episodes, seasons and names, from the tables and from any room that is loaded."""

from collections.abc import Collection

from bigboard.studio.commands.upkeep import AnnounceSequel, EraseName
from bigboard.studio.model import seasons
from bigboard.studio.model.errors import NoSuchRoom, NotStored
from bigboard.studio.runtime.studio import Studio
from bigboard.studio.store import history

NAMES_LOCK = "names"
"""Held to delete, and to open a room that copies names, so that nothing copies what is being deleted."""


async def delete_episode(studio: Studio, code: str) -> int:
    async with studio.cluster.lock(NAMES_LOCK):
        await _call_off(studio, code)
        if not (deleted := await delete(studio, [code])):
            raise NoSuchRoom("There is no episode with that code. It may have been deleted already.")
        return deleted


async def delete_season(studio: Studio, name: str) -> int:
    """A season goes with all its episodes, finished or not. Return how many they were."""
    async with studio.cluster.lock(NAMES_LOCK):
        if not (codes := await studio.database.search(history.codes_of_season, seasons.checked_name(name))):
            raise NoSuchRoom("There is no season with that name. It may have been deleted already.")
        return await delete(studio, codes)


async def tidy(studio: Studio, days: int, *, for_real: bool) -> list[str]:
    """Return the codes of the unfinished rooms that have been still for so long."""
    codes = await studio.database.search(history.abandoned, studio.clock.now() - days * 24 * 3600)
    if for_real:
        for code in codes:
            await _call_off(studio, code)
        await delete(studio, codes)
    return codes


async def _call_off(studio: Studio, sequel: str) -> None:
    """Unlink a sequel from the episode before it, which can then have another."""
    for prequel in await studio.database.search(history.prequels, sequel):
        await studio.rooms.send(prequel, AnnounceSequel(code="", in_place_of=sequel))


async def delete(studio: Studio, codes: Collection[str]) -> int:
    deleted = await studio.database.write(history.delete_episodes, codes)
    await studio.rooms.unload_deleted(codes)
    await studio.database.scrub()  # if a backup holds this up, the log is overwritten in time
    return deleted


async def erase_name(studio: Studio, name: str) -> tuple[str, int]:
    """Return what the person is now called, and in how many episodes."""
    async with studio.cluster.lock(NAMES_LOCK):
        alias, codes = await studio.database.write(history.erase_name, name)
        await studio.rooms.send_if_loaded(codes, EraseName(name=name, alias=alias))
        # Even with no match: the name may linger from before its owner was renamed.
        if not await studio.database.scrub(names=True):
            raise NotStored(
                "The name is gone from every episode, but traces may be left in the database's file. "
                "Let any backup finish, check that the disk has room, and erase the name again."
            )
    if not codes:
        raise NoSuchRoom("Nobody in any episode has that name. Give the whole name, as the stage showed it.")
    return alias, len(codes)
