"""The routes for what has been: past episodes and seasons, their results, backups and deletion."""

import asyncio
import tempfile
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from fastapi import APIRouter, Body, Depends, Query, Response
from fastapi.responses import FileResponse

from bigboard.engine import registry
from bigboard.studio.admin import backup, deletion, private_links, result_sheets
from bigboard.studio.files.data_folder import data_folder
from bigboard.studio.model import tokens
from bigboard.studio.model.seasons import standings
from bigboard.studio.model.summaries import Search
from bigboard.studio.store import history
from bigboard.studio.store.seasons import latest
from bigboard.studio.views import replay_frames
from bigboard.web.auth import COSTLY, Anyone, Keyholder, as_response
from bigboard.web.downloads import UNCACHED, as_csv
from bigboard.web.idempotency import Attempt

router = APIRouter(prefix="/api", tags=["History"])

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
    found, total = await studio.database.search(history.page, Search(search, among, season), skip, most)
    return as_response(
        msgspec.json.encode({"episodes": await private_links.with_tokens(studio, found), "total": total})
    )


@router.get("/seasons")
async def seasons(studio: Keyholder, most: Annotated[int, Query(ge=1, le=500)] = 30) -> dict[str, Any]:
    """The latest seasons, with their standings and records. Takes the studio key."""
    titles = {show.id: show.title for show in registry.shows().values()}
    # When a whole room shares a jackpot, money says little about who is best.
    by_wins = {show.id for show in registry.shows().values() if show.everyone_plays}
    listed = [
        {"name": season.name, "show": season.show, "edition": season.edition, "played": season.played}
        | {"title": titles.get(season.show, season.show), "currency": season.currency}
        | {"champion": champion, **standings(appearances, by_wins=season.show in by_wins)}
        for season, appearances, champion in await studio.database.search(latest, most)
    ]
    return {"seasons": listed}


@router.get("/results.csv")
async def everybodys_results(studio: Keyholder, search: _Words = "", season: _Season = None) -> Response:
    """What each contestant won in each finished episode, oldest first. Takes the studio key."""
    found, _ = await studio.database.search(history.page, Search(search, "finished", season), 0, None)
    return await as_csv("bigboard-results.csv", result_sheets.winnings(reversed(found)))


@router.get("/rooms/{code}/payments.csv", dependencies=COSTLY)
async def payments(room: Anyone) -> Response:
    """Every payment of a finished episode, with its reason."""
    record = (await room.snapshot()).finished_record()
    return await as_csv(f"bigboard-{record.code}.csv", result_sheets.payments(record))


@router.get("/rooms/{code}/replay", dependencies=COSTLY)
async def replay(room: Anyone) -> Response:
    """Every scene of a finished episode, with how long it holds the stage, and where each game begins."""
    record = (await room.snapshot()).finished_record()
    return as_response(await asyncio.to_thread(replay_frames.replay_json, record))


@router.delete("/episodes/{code}")
async def delete_an_episode(studio: Keyholder, attempt: Attempt, code: str) -> dict[str, int]:
    """Delete an episode for good, even one that is on air. Takes the studio key."""
    return {"episodes": await attempt.once(lambda: deletion.delete_episode(studio, tokens.as_code(code)))}


@router.delete("/seasons")
async def delete_a_season(studio: Keyholder, attempt: Attempt, name: _Words) -> dict[str, int]:
    """Delete a season and all its episodes for good. Takes the studio key."""
    return {"episodes": await attempt.once(lambda: deletion.delete_season(studio, name))}


@router.post("/names/erase")
async def erase_a_name(
    studio: Keyholder, attempt: Attempt, name: Annotated[str, Body(embed=True, max_length=100)]
) -> dict[str, Any]:
    """Replace a person's name with an `alias` in every episode, for good. Takes the studio key."""
    alias, episodes = await attempt.once(lambda: deletion.erase_name(studio, name))
    return {"alias": alias, "episodes": episodes}


async def _scratch(_: Keyholder) -> AsyncIterator[Path]:
    """A private folder that lasts until the response has been sent, or abandoned."""
    with tempfile.TemporaryDirectory(dir=data_folder(), prefix=".backup-") as folder:
        yield Path(folder)


@router.get("/backup")
def download_a_backup(studio: Keyholder, scratch: Annotated[Path, Depends(_scratch)]) -> Response:
    """The zip that `bigboard backup` makes. Takes the studio key."""
    file = backup.back_up(data_folder(), studio.database.url, scratch)
    return FileResponse(file, filename=file.name, media_type="application/zip", headers=UNCACHED)
