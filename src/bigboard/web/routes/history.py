"""The routes for what has been: past episodes and seasons, their results, backups and deletion."""

import asyncio
import tempfile
from collections.abc import AsyncIterator, Iterable
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from fastapi import APIRouter, Body, Depends, Query, Response
from fastapi.responses import FileResponse

from bigboard.engine import registry
from bigboard.engine.errors import WrongTime
from bigboard.questions.sheet_export import rows_as_csv
from bigboard.studio.admin import backup, deletion, results
from bigboard.studio.files.data_folder import data_folder
from bigboard.studio.model.record import Record
from bigboard.studio.model.seasons import standings
from bigboard.studio.model.summaries import Search
from bigboard.studio.room.room import Room
from bigboard.studio.views import replay_frames
from bigboard.web.auth import COSTLY, Anyone, Keyholder

router = APIRouter(prefix="/api", tags=["History"])

_UNCACHED = {"Cache-Control": "no-store"}
_Words = Annotated[str, Query(max_length=100)]
_Season = Annotated[str | None, Query(min_length=1, max_length=100)]


@router.get("/episodes")
async def episodes(
    studio: Keyholder,
    search: _Words = "",
    among: Literal["all", "finished", "unfinished"] = "all",
    season: _Season = None,
    skip: Annotated[int, Query(ge=0, le=10**9)] = 0,
    most: Annotated[int, Query(ge=1, le=100)] = 12,
) -> Response:
    """Episodes, newest first. `search` is part of a name, or a room's code. Takes the studio key."""
    found, total = await studio.store.history(Search(search, among, season), skip, most)
    return Response(msgspec.json.encode({"episodes": found, "total": total}), media_type="application/json")


@router.get("/seasons")
async def seasons(studio: Keyholder, most: Annotated[int, Query(ge=1, le=500)] = 30) -> dict[str, Any]:
    """The latest seasons, with their standings and records. Takes the studio key."""
    titles = {show.id: show.title for show in registry.shows().values()}
    listed = [
        {"name": season.name, "show": season.show, "edition": season.edition, "played": season.played}
        | {"title": titles.get(season.show, season.show), "currency": season.currency}
        | {"champion": champion, **standings(appearances)}
        for season, appearances, champion in await studio.store.seasons(most)
    ]
    return {"seasons": listed}


@router.get("/results.csv")
async def everybodys_results(studio: Keyholder, search: _Words = "", season: _Season = None) -> Response:
    """What each contestant won in each finished episode, oldest first. Takes the studio key."""
    found, _ = await studio.store.history(Search(search, "finished", season))
    return await _spreadsheet("bigboard-results.csv", results.winnings(reversed(found)))


@router.get("/rooms/{code}/payments.csv", dependencies=COSTLY)
async def payments(visit: Anyone) -> Response:
    """Every payment of a finished episode, with its reason."""
    record = await visit.live.look(_finished)
    return await _spreadsheet(f"bigboard-{record.code}.csv", results.payments(record))


@router.get("/rooms/{code}/replay", dependencies=COSTLY)
async def replay(visit: Anyone) -> Response:
    """Every scene of a finished episode, with how long it holds the stage, and where each game begins."""
    record = await visit.live.look(_finished)
    return Response(await asyncio.to_thread(replay_frames.film, record), media_type="application/json")


@router.delete("/episodes/{code}")
async def delete_an_episode(studio: Keyholder, code: str) -> dict[str, int]:
    """Delete an episode for good, even one that is on air. Takes the studio key."""
    await deletion.delete_episode(studio, code)
    return {"episodes": 1}


@router.delete("/seasons")
async def delete_a_season(studio: Keyholder, name: _Words) -> dict[str, int]:
    """Delete a season and all its episodes for good. Takes the studio key."""
    return {"episodes": await deletion.delete_season(studio, name)}


@router.post("/names/erase")
async def erase_a_name(
    studio: Keyholder, name: Annotated[str, Body(embed=True, max_length=100)]
) -> dict[str, Any]:
    """Replace a person's name with an `alias` in every episode, for good. Takes the studio key."""
    alias, episodes = await deletion.erase_name(studio, name)
    return {"alias": alias, "episodes": episodes}


async def _scratch(_: Keyholder) -> AsyncIterator[Path]:
    """A private folder that lasts until the response has been sent, or abandoned."""
    with tempfile.TemporaryDirectory(dir=data_folder(), prefix=".backup-") as folder:
        yield Path(folder)


@router.get("/backup")
def download_a_backup(studio: Keyholder, scratch: Annotated[Path, Depends(_scratch)]) -> Response:
    """The zip that `bigboard backup` makes. Takes the studio key."""
    file = backup.back_up(data_folder(), studio.store.url, scratch)
    return FileResponse(file, filename=file.name, media_type="application/zip", headers=_UNCACHED)


def _finished(room: Room) -> Record:
    """Until the curtain has aired, the record runs ahead of the stage."""
    if room.status != "finished":
        raise WrongTime("This episode is not over yet. Finish it first.")
    return room.record.copy()


async def _spreadsheet(name: str, rows: Iterable[results.Row]) -> Response:
    headers = _UNCACHED | {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(await asyncio.to_thread(rows_as_csv, rows), media_type="text/csv", headers=headers)
