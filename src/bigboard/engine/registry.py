"""Finds the installed shows, through the entry point group `bigboard.shows`."""

import logging
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from bigboard.engine.errors import unknown
from bigboard.engine.show import Game, Programme, Show

_log = logging.getLogger(__name__)


@cache
def shows() -> dict[str, Show[Any]]:
    """The studio's own, the easiest to start with first. Then other packages'."""
    entries = sorted(entry_points(group="bigboard.shows"), key=lambda entry: entry.name)
    own = [entry for entry in entries if entry.module.startswith("bigboard.")]
    found = sorted(
        (entry.load() for entry in own), key=lambda show: (not show.everyone_plays, len(show.games))
    )
    for entry in entries:
        if entry not in own:
            try:
                found.append(_guest(entry, found))
            except Exception as fault:  # one broken package must not close the studio
                _log.warning(
                    "The show %s is left out. Mend or uninstall its package. %s: %s",
                    entry.value,
                    type(fault).__name__,
                    fault,
                )
    return {show.id: show for show in found}


def _guest(entry: EntryPoint, others: Iterable[Show[Any]]) -> Show[Any]:
    if not isinstance(show := entry.load(), Show):
        raise TypeError("Its entry point should name a bigboard.kit.Show.")
    for other in others:
        if taken := _ids(show) & _ids(other):
            raise ValueError(f"{other.title} already has the id {min(taken)!r}.")
    return show


def _ids(show: Show[Any]) -> set[str]:
    return {show.id, *(game.id for game in show.games)}


def playable() -> dict[str, tuple[Show[Any], Game[Any] | None]]:
    """Every show and every game, by id."""
    return {
        (game or show).id: (show, game) for show in shows().values() for game in (None, *show.separate_games)
    }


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
