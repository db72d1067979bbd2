"""The tables of the first release."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "episodes",
        sa.Column("code", sa.String(12), primary_key=True),
        sa.Column("setup", sa.Text, nullable=False),
        sa.Column("seed", sa.LargeBinary, nullable=False),
        sa.Column("host_token_hash", sa.String(64), nullable=False),
        sa.Column("status", sa.String(12), nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("due_at", sa.Double),
        sa.Column("season", sa.Text),
        sa.Index("episodes_by_status", "status", "created_at"),
        sa.Index("episodes_by_deadline", "due_at"),
    )
    op.create_table(
        "people",
        _episode(primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("role", sa.String(12), nullable=False),
        sa.Column("token_hash", sa.String(64)),
        sa.Column("team", sa.Integer),
        sa.Column("likeness", sa.Text, nullable=False, server_default=""),
        sa.Column("marks", sa.Text, nullable=False, server_default=""),
        sa.Index("people_by_token", "token_hash"),
    )
    op.create_table(
        "entries",
        _episode(primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("entry", sa.Text, nullable=False),
    )
    op.create_table(
        "seasons",
        sa.Column("key", sa.String(200), primary_key=True),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
    )
    op.create_table(
        "season_results",
        sa.Column("season", sa.String(200), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        _episode(primary_key=False),
        sa.Column("winnings", sa.BigInteger, nullable=False),
        sa.Column("won", sa.Boolean, nullable=False),
    )
    op.create_table("on_air", sa.Column("at", sa.Double, nullable=False))
    op.create_table(
        "channels",
        _episode(primary_key=True),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("entries_seen", sa.Integer, nullable=False),
        sa.Column("wake_at", sa.Double),
        sa.Column("claimed_until", sa.Double, nullable=False),
    )


def _episode(*, primary_key: bool) -> sa.Column[str]:
    episode = sa.ForeignKey("episodes.code", ondelete="CASCADE")
    return sa.Column("episode", sa.String(12), episode, primary_key=primary_key, nullable=False)
