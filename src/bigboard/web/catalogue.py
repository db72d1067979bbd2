"""What is on: the installed shows and their rule books, the packs, and the seasons."""

import re
from typing import Any

from fastapi import APIRouter, HTTPException
from markdown_it import MarkdownIt

from bigboard.engine import registry
from bigboard.studio.seasons import standings
from bigboard.web.door import Keyholder

MOST_SEASONS = 30

router = APIRouter(prefix="/api", tags=["Shows"])


@router.get("/shows")
async def shows() -> dict[str, Any]:
    """Every show, with its editions and games."""
    return {"shows": [show.describe() for show in registry.shows().values()]}


@router.get("/shows/{show}/rules")
def rule_book(show: str) -> dict[str, str]:
    """A show's full rules, as HTML."""
    if show not in registry.shows():
        raise HTTPException(404, "There is no such show. /api/shows lists them.")
    rules = (registry.shows()[show].folder / "rules.md").read_text(encoding="utf-8")
    # The ids in its headings are for the command line, and mean nothing to a player.
    for_players = re.sub(r"(?m)^(#.*) \(`[\w-]+`\)$", r"\1", rules)
    return {"html": MarkdownIt("js-default").render(for_players)}


@router.get("/packs")
def packs(studio: Keyholder) -> dict[str, Any]:
    """The packs that a room can draw on. Takes the studio key."""
    library = studio.sources.library()
    return {"packs": [pack.describe() for pack in library.packs], "problems": library.problems}


@router.get("/seasons")
async def seasons(studio: Keyholder) -> dict[str, Any]:
    """The latest seasons, with their standings and records. Takes the studio key."""
    listed = [
        {"name": season.name, "show": season.show, "edition": season.edition, "played": season.played}
        | {"champion": champion, **standings(appearances)}
        for season, appearances, champion in await studio.store.seasons(MOST_SEASONS)
    ]
    return {"seasons": listed}
