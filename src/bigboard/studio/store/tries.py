"""Reads and writes people's tries at a challenge."""

from collections.abc import Sequence
from datetime import date, timedelta

from sqlalchemy import Connection, case, func, insert, select

from bigboard.studio.model import names
from bigboard.studio.model.challenges import MOST_FROM_AN_ADDRESS, MOST_TRIES, Challenge, Try
from bigboard.studio.model.errors import TooMany
from bigboard.studio.model.log import Moved
from bigboard.studio.model.record import Record
from bigboard.studio.store import episodes, history
from bigboard.studio.store.schema import challenges, entries, people, tries

_MOVED = f'"kind":"{Moved.__struct_config__.tag}"'


def create(db: Connection, challenge: Challenge, record: Record, marks: tuple[str, str], now: float) -> None:
    """`marks` are those of its device and its address. Either may be empty."""
    (device, address), of_this = marks, tries.c.challenge == challenge.code
    count = select(func.count()).select_from(tries).where(of_this)
    if db.scalars(count).one() >= MOST_TRIES:
        raise TooMany(f"This challenge is full, at {MOST_TRIES:,} tries. Ask its host for another.")
    if address and db.scalars(count.where(tries.c.address == address)).one() >= MOST_FROM_AN_ADDRESS:
        raise TooMany(f"{MOST_FROM_AN_ADDRESS} tries have come from this address. Use another network.")
    (person,) = record.people
    looks_alike = people.c.likeness == names.likeness(person.name)
    namesakes = (
        select(people.c.name).join(tries, tries.c.episode == people.c.episode).where(of_this, looks_alike)
    )
    names.checked(person.name, db.scalars(namesakes))
    episodes.create(db, record, now)
    streak = 1 + _streak_before(db, challenge.day, device)
    row = {"challenge": challenge.code, "device": device, "address": address, "streak": streak}
    db.execute(insert(tries), row | {"episode": record.code})


def at(db: Connection, challenge: str) -> list[Try]:
    """The biggest winnings first, and of those the first to finish. Unfinished tries come last."""
    in_time = case((tries.c.finished_at <= challenges.c.closes_at, tries.c.winnings))
    rows = db.execute(
        select(tries.c.episode, people.c.name, people.c.token_hash, tries.c.streak, in_time)
        .join(challenges)
        .join(people, people.c.episode == tries.c.episode)
        .where(tries.c.challenge == challenge)
        .order_by(in_time.desc().nulls_last(), tries.c.finished_at, tries.c.episode)
    )
    return [Try(*row) for row in rows]


def abandoned(db: Connection, unplayed_since: float, still_since: float) -> Sequence[str]:
    """Unfinished tries that have had no move at all since the first time, or no more since the second."""
    has_moved = select(entries.c.episode).where(
        entries.c.episode == tries.c.episode, entries.c.entry.contains(_MOVED)
    )
    unfinished = db.execute(select(tries.c.episode, has_moved.exists()).where(tries.c.finished_at.is_(None)))
    return [
        code
        for code, is_begun in unfinished.all()
        if history.is_still_since(db, code, still_since if is_begun else unplayed_since)
    ]


def _streak_before(db: Connection, day: str | None, device: str) -> int:
    if not (day and device):
        return 0
    yesterday = challenges.c.day == str(date.fromisoformat(day) - timedelta(days=1))
    finished = tries.c.device == device, tries.c.finished_at <= challenges.c.closes_at
    return db.scalar(select(tries.c.streak).join(challenges).where(yesterday, *finished)) or 0
