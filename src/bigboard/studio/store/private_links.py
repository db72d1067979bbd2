"""Finds and revokes a token across episodes, since a private link lasts a whole season."""

from sqlalchemy import Connection, select, update

from bigboard.studio.store.schema import episodes, people


def latest_episode(db: Connection, token_hash: str) -> str | None:
    holding = select(episodes.c.code).join(people).where(people.c.token_hash == token_hash)
    code: str | None = db.scalar(holding.order_by(episodes.c.created_at.desc()))
    return code


def revoke(db: Connection, token_hash: str) -> list[str]:
    """Return the episodes that knew it."""
    revoking = update(people).where(people.c.token_hash == token_hash).values(token_hash=None)
    return list(db.scalars(revoking.returning(people.c.episode)))
