"""Reads and writes seasons."""

from collections.abc import Collection

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, delete, insert, select, update

from bigboard.studio.model.people import GONE
from bigboard.studio.model.seasons import Appearance, Handover, Season
from bigboard.studio.model.setup import SeasonSnapshot, Setup
from bigboard.studio.store.schema import episodes, people, season_results, seasons


def load(db: Connection, name: str) -> Season | None:
    state = db.scalar(select(seasons.c.state).where(seasons.c.key == name.casefold()))
    return None if state is None else msgspec.json.decode(state, type=Season)


def on_air(db: Connection, name: str) -> str | None:
    """The room in which a season is being played."""
    playing = (episodes.c.status == "playing") & (episodes.c.season == name.casefold())
    code: str | None = db.scalar(select(episodes.c.code).where(playing))
    return code


def awaited_by(db: Connection, code: str) -> SeasonSnapshot | None:
    """The season of a room that has yet to start, as the room found it."""
    in_lobby = (episodes.c.code == code) & (episodes.c.status == "lobby") & episodes.c.season.is_not(None)
    setup = db.scalar(select(episodes.c.setup).where(in_lobby))
    return msgspec.json.decode(setup, type=Setup).season if setup else None


def hand_over(db: Connection, code: str, handover: Handover, now: float) -> None:
    season, key = handover.season, handover.season.name.casefold()
    before = load(db, season.name)
    if before and before.played != season.played - 1:
        # Stored rooms can have started from the same point. The later one counts, but passes nothing on.
        season = replace(before, played=before.played + 1)
    db.execute(delete(seasons).where(seasons.c.key == key))
    db.execute(
        insert(seasons), {"key": key, "state": msgspec.json.encode(season).decode(), "updated_at": now}
    )
    where = {"season": key, "number": season.played, "episode": code}
    db.execute(insert(season_results), [where | result._asdict() for result in handover.results])


def forget_episodes(db: Connection, deleted: Collection[str]) -> None:
    """After episodes are deleted, drop seasons that have none left, and champions whose episode went."""
    db.execute(delete(seasons).where(seasons.c.key.not_in(select(season_results.c.season))))
    for key, state in db.execute(select(seasons.c.key, seasons.c.state)).all():
        season = msgspec.json.decode(state, type=Season)
        if season.last_episode in deleted:
            vacant = msgspec.json.encode(replace(season.vacated(), last_episode=None))
            db.execute(update(seasons).where(seasons.c.key == key), {"state": vacant.decode()})


def latest(db: Connection, most: int) -> list[tuple[Season, list[Appearance], str | None]]:
    """Each season, with its appearances and its champion's name."""
    states = db.scalars(select(seasons.c.state).order_by(seasons.c.updated_at.desc()).limit(most)).all()
    found = [msgspec.json.decode(state, type=Season) for state in states]
    return [(season, _appearances(db, season), _champion(db, season)) for season in found]


def _appearances(db: Connection, season: Season) -> list[Appearance]:
    results = season_results.c
    named = season_results.join(
        people, (people.c.episode == results.episode) & (people.c.number == results.seat)
    )
    query = select(results.number, people.c.name, results.winnings, results.won).select_from(named)
    rows = db.execute(
        query.where(results.season == season.name.casefold()).order_by(results.number, results.seat)
    )
    return [Appearance(*row) for row in rows]


def _champion(db: Connection, season: Season) -> str | None:
    seat = (people.c.episode == season.last_episode) & (people.c.number == season.champion)
    name: str | None = db.scalar(select(people.c.name).where(seat, people.c.marks != GONE))
    return name
