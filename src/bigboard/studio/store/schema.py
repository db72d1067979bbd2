"""The tables as they are today. Every change here needs a migration beside it."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, LargeBinary, MetaData, String, Table, Text

metadata = MetaData()

episodes = Table(
    "episodes",
    metadata,
    Column("code", String(12), primary_key=True),
    Column("setup", Text, nullable=False),
    Column("seed", LargeBinary, nullable=False),
    Column("host_token_hash", String(64), nullable=False),
    Column("status", String(12), nullable=False),
    Column("created_at", Double, nullable=False),
    Index("episodes_by_status", "status", "created_at"),
)

people = Table(
    "people",
    metadata,
    Column("episode", ForeignKey("episodes.code", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("role", String(12), nullable=False),
    Column("token_hash", String(64)),
)

# The primary key is the arbiter: of two writers with the same next entry, one loses.
entries = Table(
    "entries",
    metadata,
    Column("episode", ForeignKey("episodes.code", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("entry", Text, nullable=False),
)
