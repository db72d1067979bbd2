"""Reads and writes the chat channels to which games by post send their notices."""

import msgspec
from sqlalchemy import Connection, delete, func, insert, select, update

from bigboard.studio.store.schema import channels, entries, episodes

CLAIM_SECONDS = 120.0


class Channel(msgspec.Struct, frozen=True):
    """Where an episode's posts go, and how far they have got. Stored, so a field may only be added."""

    address: str
    site: str | None = None
    post: int = 0
    part: int = 0
    reminded: float | None = None
    """Of which deadline."""
    failures: int = 0
    failure: str = ""


def load(db: Connection, code: str) -> Channel | None:
    state = db.scalar(select(channels.c.state).where(channels.c.episode == code))
    return None if state is None else msgspec.json.decode(state, type=Channel)


def save(db: Connection, code: str, channel: Channel | None) -> None:
    db.execute(delete(channels).where(channels.c.episode == code))
    if channel:
        row = {"episode": code, "state": _json(channel), "entries_seen": -1, "claimed_until": 0}
        db.execute(insert(channels), row)


def carry_over(db: Connection, code: str, sequel: str) -> None:
    if old := load(db, code):
        save(db, sequel, Channel(old.address, old.site))


def behind(db: Connection, now: float) -> list[tuple[str, Channel, float | None]]:
    """Those with news, a reminder that is due or a failure, oldest first, and when each is to wake."""
    length = select(func.count()).where(entries.c.episode == channels.c.episode).scalar_subquery()
    is_behind = (channels.c.entries_seen < length) | (channels.c.wake_at <= now)
    rows = db.execute(select(channels).join(episodes).where(is_behind).order_by(episodes.c.created_at))
    return [(row.episode, msgspec.json.decode(row.state, type=Channel), row.wake_at) for row in rows]


def claim(db: Connection, code: str, now: float) -> Channel | None:
    """Two processes must not both send the same notice."""
    free = update(channels).where(channels.c.episode == code, channels.c.claimed_until <= now)
    return load(db, code) if db.execute(free, {"claimed_until": now + CLAIM_SECONDS}).rowcount else None


def progress(db: Connection, /, code: str, before: Channel, after: Channel, **columns: float | None) -> bool:
    """Return False if the host has changed the channel meanwhile."""
    same = update(channels).where(channels.c.episode == code, channels.c.state == _json(before))
    return db.execute(same, {"state": _json(after), **columns}).rowcount > 0


def _json(channel: Channel) -> str:
    return msgspec.json.encode(channel).decode()
