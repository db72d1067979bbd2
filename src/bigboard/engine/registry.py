"""Finds the installed shows, through the entry point group `bigboard.shows`."""

from collections.abc import Mapping
from functools import cache
from importlib.metadata import entry_points
from typing import Any

from bigboard.engine.errors import unknown
from bigboard.engine.show import Game, Programme, Show


@cache
def shows() -> dict[str, Show[Any]]:
    """Shortest first, as the easiest to start with."""
    found = (entry.load() for entry in entry_points(group="bigboard.shows"))
    return {show.id: show for show in sorted(found, key=lambda show: len(show.games))}


def playable() -> dict[str, tuple[Show[Any], Game[Any] | None]]:
    """Every show and every game, by id."""
    return {(game or show).id: (show, game) for show in shows().values() for game in (None, *show.games)}


def programme(name: str, edition: str | None = None, rules: Mapping[str, Any] | None = None) -> Programme:
    """Look up a show or a game, and check its edition and house rules."""
    known = playable()
    if name not in known:
        raise unknown("show or game", name, known)
    show, game = known[name]
    if edition is not None and edition not in show.editions:
        raise unknown(f"{show.title} edition", edition, show.editions)
    edition = edition or show.default_edition
    changes = {**show.editions.get(edition or "", {}), **(rules or {})}
    return Programme(show, game, edition, show.rules.with_changes(changes))
