"""Reads and writes which processes are running, and which of them owns each room or lock."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, insert, select, text

from bigboard.studio.store.schema import owners, servers

# Claiming what is taken changes nothing, and answers with its owner.
_CLAIM = text("""
    INSERT INTO owners (name, server) VALUES (:name, :server)
    ON CONFLICT (name) DO UPDATE SET server = owners.server RETURNING server""")


def addresses(db: Connection) -> set[str]:
    return set(db.scalars(select(servers.c.address)))


def add_server(db: Connection, address: str) -> None:
    db.execute(insert(servers), {"address": address})


def remove_servers(db: Connection, gone: Collection[str]) -> None:
    """Whatever they owned is then free."""
    db.execute(delete(servers).where(servers.c.address.in_(gone)))


def claim(db: Connection, name: str, address: str) -> str:
    owner: str = db.scalar(_CLAIM, {"name": name, "server": address})
    return owner


def release(db: Connection, names: Collection[str], address: str) -> None:
    db.execute(delete(owners).where(owners.c.name.in_(names), owners.c.server == address))


def owned(db: Connection) -> set[str]:
    return set(db.scalars(select(owners.c.name)))
