"""Opens a new room, or the sequel to a finished one."""

import contextlib
import logging
import secrets
from collections.abc import Sequence

from msgspec.structs import replace

from bigboard.engine import registry
from bigboard.engine.chance import SEED_BYTES
from bigboard.engine.errors import BadInput
from bigboard.studio.admin.booking import Booking, warnings
from bigboard.studio.admin.deletion import NAMES_LOCK
from bigboard.studio.admin.starting import check_off_air
from bigboard.studio.async_tools import in_thread
from bigboard.studio.commands.people import SeatWithoutPhone
from bigboard.studio.commands.upkeep import AnnounceSequel
from bigboard.studio.model import seasons, tokens
from bigboard.studio.model.errors import WriteConflict
from bigboard.studio.model.people import Person
from bigboard.studio.model.record import Record
from bigboard.studio.model.seasons import Season
from bigboard.studio.model.setup import Setup
from bigboard.studio.runtime.studio import Studio
from bigboard.studio.store import channels, episodes, history
from bigboard.studio.store import seasons as stored_seasons

_log = logging.getLogger(__name__)


async def open_room(studio: Studio, booking: Booking, host_token: str) -> str:
    """Return its code."""
    if booking.season is not None and not (booking.edition or booking.new_season):
        season = await studio.database.read(stored_seasons.load, seasons.checked_name(booking.season))
        if season and season.show == booking.show:
            booking = booking.model_copy(update={"edition": season.edition})
    setup = await in_thread(booking.setup, studio.sources.catalog)
    await in_thread(warnings, setup, studio.sources.catalog)  # reads the packs before the lock is taken
    async with contextlib.nullcontext() if booking.season is None else studio.cluster.lock(NAMES_LOCK):
        return await _open(studio, setup, tokens.hashed(host_token), booking.season, booking=booking)


async def open_sequel(studio: Studio, code: str) -> str:
    """The next episode is a new room, with a new seed, the same settings and the same host."""
    async with studio.cluster.lock(NAMES_LOCK):
        last = await studio.rooms.snapshot(code)
        record, setup = last.finished_record(), last.sequel_setup
        if setup.challenge:
            raise BadInput("A try at a challenge has no next episode. Make another challenge.")
        if last.sequel:
            return last.sequel
        season = setup.season.name if setup.season else None
        sequel = await _open(studio, setup, record.host_token_hash, season, record.people)
        await studio.database.write(channels.carry_over, code, sequel)
        for person in record.people if setup.everyone_plays else ():
            if person.role == "contestant" and not (person.token_hash or person.is_a_bot):
                await studio.rooms.send(sequel, SeatWithoutPhone(name=person.name))
        await studio.rooms.send(code, AnnounceSequel(code=sequel))
        return sequel


async def _open(
    studio: Studio,
    setup: Setup,
    host_token_hash: str,
    season_name: str | None,
    last_cast: Sequence[Person] = (),
    booking: Booking | None = None,
) -> str:
    season = None
    if registry.programme(setup.programme).has_seasons:
        season = await _season(studio, setup, season_name)
        last_cast = (
            await studio.database.read(history.cast, season.last_episode) if season.last_episode else ()
        )
        if season_name is not None:
            await check_off_air(studio, season.name)
        if season.champion and last_cast[season.champion - 1].has_left:
            season = season.vacated()
        if booking and (booking.new_season or booking.joins_a_season):
            season, last_cast = booking.under_way(season)
    expected = seasons.line_up(last_cast, season.champion if season else None, with_links=setup.by_post)
    if season:
        setup = replace(setup, season=season.start({old: one.number for old, one in expected.items()}))
    setup = replace(setup, warnings=await in_thread(warnings, setup, studio.sources.catalog))
    while True:
        code = tokens.new_code(tokens.POST_CODE_LENGTH if setup.by_post else tokens.CODE_LENGTH)
        record = Record(code, setup, secrets.token_bytes(SEED_BYTES), host_token_hash, [*expected.values()])
        with contextlib.suppress(WriteConflict):  # the code is taken
            await studio.database.write(episodes.create, record, studio.clock.now())
            break
    _log.info("Room %s is open: %s", code, setup.title)
    return code


async def _season(studio: Studio, setup: Setup, name: str | None) -> Season:
    """A season is first stored when its first episode ends."""
    read = studio.database.read
    if name is None:
        # The name is long, since a season whose first episode is still playing cannot be looked up.
        while await read(stored_seasons.load, fresh := f"Season {tokens.new_code()}-{tokens.new_code()}"):
            pass
        return Season(fresh, setup.show, setup.edition)
    name = seasons.checked_name(name)
    season = await read(stored_seasons.load, name) or Season(name, setup.show, setup.edition)
    if (season.show, season.edition) != (setup.show, setup.edition):
        theirs = " ".join(filter(None, (season.show, season.edition)))
        raise BadInput(f"{season.name} is a season of {theirs}. Play that, or choose another name.")
    return season
