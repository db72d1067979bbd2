"""The tables as they are today. Every change here needs a migration beside it."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
)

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
    Column("due_at", Double),
    Column("season", Text),
    Index("episodes_by_status", "status", "created_at"),
    Index("episodes_by_deadline", "due_at"),
)

people = Table(
    "people",
    metadata,
    Column("episode", ForeignKey("episodes.code", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("role", String(12), nullable=False),
    Column("token_hash", String(64)),
    Column("team", Integer),
    Column("likeness", Text, nullable=False, server_default=""),
    Column("marks", Text, nullable=False, server_default=""),
    Column("last_token_hash", String(64)),
    Column("avatar", Integer, nullable=False, server_default="1"),
    Index("people_by_token", "token_hash"),
)

notes = Table(
    "notes",
    metadata,
    Column("episode", ForeignKey("episodes.code", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("text", Text, nullable=False),
)

# The primary key is the fence: an owner that has been replaced cannot write the next entry too.
entries = Table(
    "entries",
    metadata,
    Column("episode", ForeignKey("episodes.code", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("entry", Text, nullable=False),
)

seasons = Table(
    "seasons",
    metadata,
    Column("key", String(200), primary_key=True),
    Column("state", Text, nullable=False),
    Column("updated_at", Double, nullable=False),
)

season_results = Table(
    "season_results",
    metadata,
    Column("season", String(200), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("episode", ForeignKey("episodes.code", ondelete="CASCADE"), nullable=False),
    Column("winnings", BigInteger, nullable=False),
    Column("won", Boolean, nullable=False),
)

# One row: when a studio was last known to be serving.
on_air = Table("on_air", metadata, Column("at", Double, nullable=False))

channels = Table(
    "channels",
    metadata,
    Column("episode", ForeignKey("episodes.code", ondelete="CASCADE"), primary_key=True),
    Column("state", Text, nullable=False),
    Column("entries_seen", Integer, nullable=False),
    Column("wake_at", Double),
    Column("claimed_until", Double, nullable=False),
)

receipts = Table(
    "receipts",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("episode", ForeignKey("episodes.code", ondelete="CASCADE")),
    Column("receipt", Text, nullable=False),
    Column("at", Double, nullable=False),
    Index("receipts_by_episode", "episode"),
)

# Televisions that are showing a code, and the rooms to which hosts have sent them.
pairings = Table(
    "pairings",
    metadata,
    Column("code", String(12), primary_key=True),
    Column("secret_hash", String(64), nullable=False),
    Column("episode", ForeignKey("episodes.code", ondelete="CASCADE")),
    Column("at", Double, nullable=False),
)

challenges = Table(
    "challenges",
    metadata,
    Column("code", String(12), primary_key=True),
    Column("title", Text, nullable=False),
    Column("setup", Text, nullable=False),
    Column("seed", LargeBinary, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("closes_at", Double, nullable=False),
    Column("day", String(10), unique=True),
)

tries = Table(
    "tries",
    metadata,
    Column("episode", ForeignKey("episodes.code", ondelete="CASCADE"), primary_key=True),
    Column("challenge", ForeignKey("challenges.code"), nullable=False),
    Column("device", String(16), nullable=False),
    Column("address", String(16), nullable=False),
    Column("streak", Integer, nullable=False),
    Column("winnings", BigInteger),
    Column("finished_at", Double),
    Index("tries_by_challenge", "challenge"),
)

# One row, while the host has it turned on.
daily_deal = Table("daily_deal", metadata, Column("level", String(12), nullable=False))

# The running processes, and what each owns. Neither table means anything in a copy of the database.
servers = Table("servers", metadata, Column("address", String(80), primary_key=True))

owners = Table(
    "owners",
    metadata,
    Column("name", String(80), primary_key=True),
    Column("server", ForeignKey("servers.address", ondelete="CASCADE"), nullable=False),
)
