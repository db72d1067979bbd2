"""Reads the deadlines of games by post, and keeps the time at which a studio was last serving."""

from sqlalchemy import Connection, func, insert, select, update

from bigboard.studio.store.schema import episodes, on_air


def by_room(db: Connection) -> dict[str, float]:
    query = select(episodes.c.code, episodes.c.due_at).where(episodes.c.due_at.is_not(None))
    return {row.code: row.due_at for row in db.execute(query)}


def last_served(db: Connection) -> float:
    return db.scalar(select(func.max(on_air.c.at))) or 0.0


def mark_served(db: Connection, now: float) -> None:
    if not db.execute(update(on_air), {"at": now}).rowcount:
        db.execute(insert(on_air), {"at": now})
