"""Televisions that are waiting to be made a room's stage. Each shows a code, and keeps a secret."""

import secrets
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from bigboard.studio.store.schema import episodes, pairings

LASTS_SECONDS = 15 * 60
MOST_WAITING = 100
DIGITS = 6


class Pairing(NamedTuple):
    code: str
    episode: str | None = None
    host_token_hash: str | None = None


def find(db: Connection, secret_hash: str, now: float) -> Pairing | None:
    known = select(pairings.c.code, pairings.c.episode, episodes.c.host_token_hash).outerjoin(episodes)
    is_theirs = (pairings.c.secret_hash == secret_hash) & (pairings.c.at > now - LASTS_SECONDS)
    row = db.execute(known.where(is_theirs).order_by(pairings.c.code)).first()
    return Pairing(*row) if row else None


def add(db: Connection, secret_hash: str, now: float) -> Pairing:
    """The oldest make way, so that strangers cannot fill the table."""
    newest = select(pairings.c.code).order_by(pairings.c.at.desc()).limit(MOST_WAITING - 1)
    taken = db.scalars(newest).all()
    db.execute(delete(pairings).where(pairings.c.code.not_in(taken)))
    while (code := f"{secrets.randbelow(10**DIGITS):0{DIGITS}}") in taken:
        pass
    db.execute(insert(pairings), {"code": code, "secret_hash": secret_hash, "at": now})
    return Pairing(code)


def approve(db: Connection, code: str, episode: str, now: float) -> bool:
    """Whether a television is showing that code, and no other room has taken it."""
    is_free = pairings.c.episode.is_(None) | (pairings.c.episode == episode)
    waiting = update(pairings).where(pairings.c.code == code, pairings.c.at > now - LASTS_SECONDS, is_free)
    return bool(db.execute(waiting.values(episode=episode, at=now)).rowcount)
