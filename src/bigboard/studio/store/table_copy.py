"""Copies every row of a studio from one database to another."""

from sqlalchemy import Connection, MetaData, func, insert, select

from bigboard.engine.errors import BadInput

_ROWS_AT_ONCE = 2000
_NOT_COPIED = ("alembic_version", "servers", "owners")


def copy(source: Connection, target: Connection) -> dict[str, int]:
    """Both have tables of the same version. Return how many rows each table had."""
    (tables := MetaData()).reflect(target, only=lambda name, _: name not in _NOT_COPIED)
    counts = {}
    for table in tables.sorted_tables:
        if table.name == "on_air":  # a server that was started and never used leaves this
            target.execute(table.delete())
        count = select(func.count()).select_from(table)
        if target.scalar(count):
            raise BadInput("There is already a studio in that database. Give an empty one.")
        for rows in (
            source.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE)).mappings().partitions()
        ):
            target.execute(insert(table), [dict(row) for row in rows])
        counts[table.name] = target.scalar(count) or 0
    return counts
