"""Reads and writes the receipts of requests that came with an idempotency key."""

from collections.abc import Iterable

import msgspec
from sqlalchemy import Connection, delete, insert, select

from bigboard.studio.model.receipts import Receipt
from bigboard.studio.store.schema import receipts

_RECEIPT = msgspec.json.Decoder(Receipt)


def add(db: Connection, new: Iterable[Receipt], now: float, episode: str | None = None) -> None:
    rows = [{"id": one.key.id, "receipt": msgspec.json.encode(one).decode()} for one in new]
    db.execute(insert(receipts), [row | {"episode": episode, "at": now} for row in rows])


def find(db: Connection, id_: str) -> Receipt | None:
    found = db.scalar(select(receipts.c.receipt).where(receipts.c.id == id_))
    return _RECEIPT.decode(found) if found else None


def of_episode(db: Connection, code: str) -> list[Receipt]:
    return list(
        map(_RECEIPT.decode, db.scalars(select(receipts.c.receipt).where(receipts.c.episode == code)))
    )


def expire(db: Connection, before: float) -> None:
    db.execute(delete(receipts).where(receipts.c.at < before))
