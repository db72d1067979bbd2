"""Reads and writes episodes: their setup, their people and their log."""

from collections.abc import Sequence
from itertools import chain

import msgspec
from sqlalchemy import Connection, bindparam, insert, select, update

from bigboard.studio.model.errors import Damaged
from bigboard.studio.model.log import Entry
from bigboard.studio.model.names import likeness
from bigboard.studio.model.people import Person
from bigboard.studio.model.receipts import Receipt
from bigboard.studio.model.record import Record, Status
from bigboard.studio.model.seasons import Handover
from bigboard.studio.model.setup import Setup
from bigboard.studio.store import history, receipts, seasons
from bigboard.studio.store.schema import challenges, entries, episodes, notes, tries

_ROWS_AT_ONCE = 1000
_APPEND = "INSERT INTO entries (episode, number, entry) VALUES {}"
_UPSERT_PEOPLE = """
    INSERT INTO people
    (episode, number, name, role, token_hash, team, likeness, marks, last_token_hash, avatar)
    VALUES {}
    ON CONFLICT (episode, number) DO UPDATE SET name = excluded.name, role = excluded.role,
    token_hash = excluded.token_hash, team = excluded.team, likeness = excluded.likeness,
    marks = excluded.marks, last_token_hash = excluded.last_token_hash, avatar = excluded.avatar"""
_UPSERT_NOTES = """
    INSERT INTO notes (episode, number, text) VALUES {}
    ON CONFLICT (episode, number) DO UPDATE SET text = excluded.text"""
_UPDATE_STATUS = update(episodes).where(episodes.c.code == bindparam("this"))
_ENTRY = msgspec.json.Decoder(Entry)


class Changes(msgspec.Struct, frozen=True):
    """What one transaction adds to a record."""

    code: str
    status: Status
    people: list[Person]
    first_entry: int
    entries: list[Entry]
    handover: Handover | None = None
    due_at: float | None = None
    updates_status: bool = True
    """Whether the status or the deadline may have changed."""
    receipts: Sequence[Receipt] = ()
    at: float = 0.0
    notes: Sequence[str] = ()
    """All of them, if any has changed."""
    winnings: int | None = None
    """Of a try at a challenge, as it ends."""


def create(db: Connection, record: Record, now: float) -> None:
    setup = record.setup
    row = {"code": record.code, "setup": _json(setup), "seed": record.seed, "status": record.status}
    season = setup.season.name.casefold() if setup.season else None
    db.execute(
        insert(episodes),
        row | {"host_token_hash": record.host_token_hash, "created_at": now, "season": season},
    )
    _insert(db, _UPSERT_PEOPLE, [_row(record.code, person) for person in record.people])


def save(db: Connection, batch: Sequence[Changes]) -> None:
    rows: list[tuple[str, int, str]] = []
    for changes in (one for one in batch if one.entries):
        numbered = enumerate(changes.entries, start=changes.first_entry)
        rows += [(changes.code, number, _json(entry)) for number, entry in numbered]
    _insert(db, _APPEND, rows)
    _insert(
        db, _UPSERT_PEOPLE, [_row(changes.code, person) for changes in batch for person in changes.people]
    )
    _insert(
        db,
        _UPSERT_NOTES,
        [(changes.code, *note) for changes in batch for note in enumerate(changes.notes, 1)],
    )
    for changes in batch:
        if changes.receipts:
            receipts.add(db, changes.receipts, changes.at, changes.code)
        if changes.updates_status:
            db.execute(
                _UPDATE_STATUS, {"this": changes.code, "status": changes.status, "due_at": changes.due_at}
            )
        if changes.handover:
            seasons.hand_over(db, changes.code, changes.handover, changes.entries[-1].at)
            _forget_the_used_questions(db, changes.code)
        if changes.winnings is not None:
            result = {"winnings": changes.winnings, "finished_at": changes.entries[-1].at}
            db.execute(update(tries).where(tries.c.episode == changes.code), result)


def _forget_the_used_questions(db: Connection, code: str) -> None:
    """The season has them now. A copy in each of its episodes would grow with the square of their number."""
    this = episodes.c.code == code
    setup = msgspec.json.decode(db.scalars(select(episodes.c.setup).where(this)).one())
    setup["season"]["used"] = {}
    db.execute(update(episodes).where(this).values(setup=_json(setup)))


def exists(db: Connection, code: str) -> bool:
    return db.scalar(select(episodes.c.code).where(episodes.c.code == code)) is not None


def is_sealed(db: Connection, code: str, now: float) -> bool:
    """Whether it is a try at a challenge that is still open."""
    closes_at = db.scalar(select(challenges.c.closes_at).join(tries).where(tries.c.episode == code))
    return closes_at is not None and now < closes_at


def is_open_to_its_code(db: Connection, code: str, since: float) -> bool:
    """Whether it exists, and is unfinished, or ended after that time, or was played by post, in public."""
    if (status := db.scalar(select(episodes.c.status).where(episodes.c.code == code))) != "finished":
        return status is not None
    last = select(entries.c.entry).where(entries.c.episode == code).order_by(entries.c.number.desc())
    if _ENTRY.decode(db.scalars(last.limit(1)).one()).at > since:
        return True
    setup = db.scalars(select(episodes.c.setup).where(episodes.c.code == code)).one()
    return msgspec.json.decode(setup, type=Setup).by_post


def host_token_hashes(db: Connection, codes: Sequence[str]) -> dict[str, str]:
    rows = db.execute(select(episodes.c.code, episodes.c.host_token_hash).where(episodes.c.code.in_(codes)))
    return {row.code: row.host_token_hash for row in rows}


def load(db: Connection, code: str) -> Record | None:
    row = db.execute(select(episodes).where(episodes.c.code == code)).first()
    if row is None:
        return None
    rows = db.scalars(
        select(entries.c.entry).where(entries.c.episode == code).order_by(entries.c.number)
    ).all()
    try:
        setup, log = msgspec.json.decode(row.setup, type=Setup), [_ENTRY.decode(one) for one in rows]
    except msgspec.DecodeError:
        raise Damaged(f"Episode {code} is damaged in the database. Restore it from a backup.") from None
    texts = db.scalars(select(notes.c.text).where(notes.c.episode == code).order_by(notes.c.number))
    return Record(code, setup, row.seed, row.host_token_hash, history.cast(db, code), log, list(texts))


def _insert(db: Connection, statement: str, rows: Sequence[tuple[object, ...]]) -> None:
    """Many to a statement: between one row and the next, a driver has to queue for the interpreter again."""
    mark = "?" if db.dialect.name == "sqlite" else "%s"
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        some = rows[start : start + _ROWS_AT_ONCE]
        places = ", ".join([f"({', '.join([mark] * len(some[0]))})"] * len(some))
        db.exec_driver_sql(statement.format(places), tuple(chain(*some)))


def _row(code: str, one: Person) -> tuple[object, ...]:
    return (
        code,
        one.number,
        one.name,
        one.role,
        one.token_hash,
        one.team,
        likeness(one.name),
        one.marks,
        one.last_token_hash,
        one.avatar,
    )


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
