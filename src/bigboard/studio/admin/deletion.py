"""Deletes from a studio's history, and keeps the rooms that are awake in step."""

from collections.abc import Collection
from functools import partial

from bigboard.studio.model import names, seasons
from bigboard.studio.room.room import Room
from bigboard.studio.runtime.studio import NoSuchRoom, Studio
from bigboard.studio.store import NotStored
from bigboard.studio.store.intercom import EVERY_ROOM, Word


async def delete_episode(studio: Studio, code: str) -> None:
    code = code.strip().upper()
    async with studio.paperwork:
        for prequel in await studio.store.prequels(code):
            await (await studio.room(prequel)).act(partial(_call_off_sequel, code))
        if not await _delete(studio, [code]):
            raise NoSuchRoom("There is no episode with that code. It may have been deleted already.")


async def delete_season(studio: Studio, name: str) -> int:
    """A season goes with all its episodes, finished or not. Return how many they were."""
    async with studio.paperwork:
        if not (codes := await studio.store.codes_of_season(seasons.checked_name(name))):
            raise NoSuchRoom("There is no season with that name. It may have been deleted already.")
        return await _delete(studio, codes)


async def erase_name(studio: Studio, name: str) -> tuple[str, int]:
    """Return what the person is now called, and in how many episodes."""
    async with studio.paperwork:
        alias, episodes = await studio.store.erase_name(name)
        for live in studio.awake:
            if live.room.roster.called(name):
                await live.act(partial(_rename, name, alias))
        await studio.store.tell([Word(EVERY_ROOM)])
        # Even with no match: the name may linger from before its owner was renamed.
        if not await studio.store.scrub(names=True):
            raise NotStored(
                "The name is gone from every episode, but traces may be left in the database's file. "
                "Let any backup finish, check that the disk has room, and erase the name again."
            )
    if not episodes:
        raise NoSuchRoom("Nobody in any episode has that name. Give the whole name, as the stage showed it.")
    return alias, episodes


async def _delete(studio: Studio, codes: Collection[str]) -> int:
    deleted = await studio.store.delete(codes)
    for code in codes:
        await studio.shut_room(code)
    await studio.store.scrub()  # if a backup holds this up, the log is overwritten in time
    return deleted


def _call_off_sequel(code: str, room: Room, now: float) -> None:
    """The log only grows, so a later entry says that there is none. The host can then open another."""
    if room.sequel == code:
        room.announce_sequel("", now)


def _rename(name: str, alias: str, room: Room, _: float) -> None:
    for person in room.roster.people:
        if person.role != "bot" and names.are_twins(person.name, name):
            room.roster.change(person.number, name=alias, marks="")
