"""What is on: the installed shows and their rule books."""

import re
from typing import Any

from fastapi import APIRouter, HTTPException
from markdown_it import MarkdownIt

from bigboard.engine import registry
from bigboard.engine.show import Show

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
    rules = _in_markdown(registry.shows()[show])
    # The ids in its headings are for the command line, and mean nothing to a player.
    for_players = re.sub(r"(?m)^(#.*) \(`[\w-]+`\)$", r"\1", rules)
    return {"html": MarkdownIt("js-default").render(for_players)}


def _in_markdown(show: Show[Any]) -> str:
    """A show with no rule book has its title cards."""
    if show.folder and (book := show.folder / "rules.md").is_file():
        return book.read_text(encoding="utf-8")
    lines, rules = [f"# {show.title}", show.tagline], registry.programme(show.id).rules
    for game in show.games:
        lines += [f"## {game.title}", *(f"- {line}" for line in game.how_to_play(rules))]
    return "\n".join(lines)
