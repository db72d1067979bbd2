"""Looks through stored episodes, and erases from them."""

from collections.abc import Collection, Sequence
from itertools import count

import msgspec
from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, or_, select, update

from bigboard.engine.events import Event
from bigboard.studio.model.log import Entry, Sequel
from bigboard.studio.model.names import likeness, once_erased
from bigboard.studio.model.notes import without
from bigboard.studio.model.people import Person
from bigboard.studio.model.setup import Setup
from bigboard.studio.model.summaries import Search, Summary, summary
from bigboard.studio.store import seasons
from bigboard.studio.store.schema import entries, episodes, notes, people, tries

_IS_HUMAN = people.c.role != "bot"
# Built once, since a spreadsheet of results runs them for every episode.
_EPISODE = select(episodes).where(episodes.c.code == bindparam("code"))
_CAST = select(people).where(people.c.episode == bindparam("code")).order_by(people.c.number)
_BACKWARDS = (
    select(entries.c.entry).where(entries.c.episode == bindparam("code")).order_by(entries.c.number.desc())
)


def page(db: Connection, search: Search, skip: int, most: int | None) -> tuple[list[Summary], int]:
    """Some of the episodes that match, newest first, and how many match in all."""
    wanted = _conditions(search)
    total = db.scalar(select(func.count()).select_from(episodes).where(*wanted)) or 0
    # Sorting codes alone keeps every other episode's setup out of memory.
    newest = select(episodes.c.code).where(*wanted).order_by(episodes.c.created_at.desc(), episodes.c.code)
    codes = db.scalars(newest.offset(skip).limit(most)).all()
    return [_summary(db, code) for code in codes], total


def cast(db: Connection, code: str) -> list[Person]:
    rows = db.execute(_CAST, {"code": code})
    return [
        Person(
            row.number,
            row.name,
            row.role,
            row.token_hash,
            row.team,
            row.marks,
            row.last_token_hash,
            row.avatar,
        )
        for row in rows
    ]


def abandoned(db: Connection, since: float) -> list[str]:
    """Unfinished episodes in which nothing has happened since then, oldest first."""
    old = select(episodes.c.code).where(episodes.c.status != "finished", episodes.c.created_at < since)
    codes = db.scalars(old.order_by(episodes.c.created_at)).all()
    return [code for code in codes if is_still_since(db, code, since)]


def is_still_since(db: Connection, code: str, since: float) -> bool:
    latest = db.scalar(_BACKWARDS.limit(1), {"code": code})
    return not latest or msgspec.json.decode(latest)["at"] < since


def codes_of_season(db: Connection, name: str) -> Sequence[str]:
    return db.scalars(select(episodes.c.code).where(_of_season(name))).all()


def prequels(db: Connection, code: str) -> Sequence[str]:
    """The episodes that have named this one as their sequel. A sequel keeps its host's token."""
    host = select(episodes.c.host_token_hash).where(episodes.c.code == code).scalar_subquery()
    same_host = select(episodes.c.code).where(episodes.c.host_token_hash == host)
    names_it = entries.c.entry.contains(msgspec.json.encode(Sequel(code)).decode(), autoescape=True)
    return db.scalars(select(entries.c.episode).where(entries.c.episode.in_(same_host), names_it)).all()


def delete_episodes(db: Connection, codes: Collection[str]) -> int:
    """People, entries and season results go with their episode. Return how many there were."""
    deleted = sum(db.execute(delete(episodes).where(episodes.c.code == code)).rowcount for code in codes)
    seasons.forget_episodes(db, codes)
    return deleted


def erase_name(db: Connection, name: str) -> tuple[str, list[str]]:
    """Give everyone of that name one new name that nobody has. Return it, and their episodes."""
    taken = set(db.scalars(select(people.c.likeness).distinct()))
    alias = next(one for number in count(1) if likeness(one := f"Mystery Guest {number}") not in taken)
    is_called_so = _IS_HUMAN & (people.c.likeness == likeness(name))
    theirs = notes.join(people, people.c.episode == notes.c.episode)
    for row in db.execute(select(notes, people.c.name).select_from(theirs).where(is_called_so)).all():
        this = (notes.c.episode == row.episode) & (notes.c.number == row.number)
        db.execute(update(notes).where(this).values(text=without(row.name, alias, row.text)))
    codes = select(people.c.episode).where(is_called_so).distinct()
    changed = list(db.scalars(codes))
    for row in db.execute(select(people).where(_IS_HUMAN, people.c.episode.in_(codes))).all():
        if (new := once_erased(row.name, name, alias)) != row.name:
            this = (people.c.episode == row.episode) & (people.c.number == row.number)
            db.execute(update(people).where(this).values(name=new, likeness=likeness(new), marks=""))
    db.execute(update(tries).where(tries.c.episode.in_(changed)).values(device="", address=""))
    return alias, changed


def _conditions(search: Search) -> list[ColumnElement[bool]]:
    wanted: list[ColumnElement[bool]] = [episodes.c.code.not_in(select(tries.c.episode))]
    if search.among != "all":
        statuses = ["finished"] if search.among == "finished" else ["lobby", "playing"]
        wanted.append(episodes.c.status.in_(statuses))
    if search.season is not None:
        wanted.append(_of_season(search.season))
    if words := likeness(search.words):
        came = _IS_HUMAN & (people.c.role != "expected")
        named = select(people.c.episode).where(came, people.c.likeness.contains(words, autoescape=True))
        wanted.append(or_(episodes.c.code == words.upper(), episodes.c.code.in_(named)))
    return wanted


def _of_season(name: str) -> ColumnElement[bool]:
    return func.coalesce(episodes.c.season, "") == name.casefold()


def _summary(db: Connection, code: str) -> Summary:
    row = db.execute(_EPISODE, {"code": code}).one()
    closing_event = _closing_event(db, code) if row.status == "finished" else None
    setup = msgspec.json.decode(row.setup, type=Setup)
    return summary(code, row.status, row.created_at, setup, cast(db, code), closing_event)


def _closing_event(db: Connection, code: str) -> Event:
    with db.scalars(_BACKWARDS, {"code": code}) as log:
        latest = (msgspec.json.decode(entry, type=Entry) for entry in log)
        return next(entry.events[-1] for entry in latest if entry.events)
