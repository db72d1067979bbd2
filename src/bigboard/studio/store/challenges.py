"""Reads and writes challenges, and whether there is a daily deal."""

from collections.abc import Sequence
from typing import Any

import msgspec
from sqlalchemy import Connection, delete, func, insert, select, update

from bigboard.questions.picking.levels import Level
from bigboard.studio.model.challenges import Challenge
from bigboard.studio.model.setup import Setup
from bigboard.studio.store.schema import challenges, daily_deal, tries


def create(db: Connection, challenge: Challenge) -> None:
    setup = msgspec.json.encode(challenge.setup).decode()
    db.execute(insert(challenges), msgspec.structs.asdict(challenge) | {"setup": setup})


def load(db: Connection, code: str) -> Challenge | None:
    if (row := db.execute(select(challenges).where(challenges.c.code == code)).first()) is None:
        return None
    setup = msgspec.json.decode(row.setup, type=Setup)
    return Challenge(code, row.title, setup, row.seed, row.created_at, row.closes_at, row.day)


def of_day(db: Connection, day: str) -> str | None:
    code: str | None = db.scalar(select(challenges.c.code).where(challenges.c.day == day))
    return code


def listed(db: Connection, now: float) -> list[dict[str, Any]]:
    """Newest first."""
    about = (challenges.c[name] for name in ("code", "title", "created_at", "closes_at", "day"))
    counts = func.count(tries.c.episode).label("tries"), func.count(tries.c.winnings).label("finished")
    query = (
        select(*about, *counts, (challenges.c.closes_at > now).label("open"))
        .outerjoin(tries)
        .group_by(challenges.c.code)
    )
    return [dict(row) for row in db.execute(query.order_by(challenges.c.created_at.desc())).mappings()]


def close(db: Connection, code: str, now: float) -> None:
    still_open = challenges.c.code == code, challenges.c.closes_at > now
    db.execute(update(challenges).where(*still_open).values(closes_at=now))


def remove(db: Connection, code: str) -> None:
    """Its tries must have gone."""
    db.execute(delete(challenges).where(challenges.c.code == code))


def dailies_closed_before(db: Connection, time: float) -> Sequence[str]:
    old = challenges.c.day.is_not(None), challenges.c.closes_at < time
    return db.scalars(select(challenges.c.code).where(*old)).all()


def daily_level(db: Connection) -> Level | None:
    """None while the daily deal is off."""
    return Level(level) if (level := db.scalar(select(daily_deal.c.level))) else None


def set_the_daily_deal(db: Connection, level: Level | None) -> None:
    db.execute(delete(daily_deal))
    if level:
        db.execute(insert(daily_deal), {"level": level.value})
