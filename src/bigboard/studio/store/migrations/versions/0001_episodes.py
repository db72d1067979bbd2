"""Episodes, the people in them, and their logs."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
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
    )
    op.create_index("episodes_by_status", "episodes", ["status", "created_at"])
    op.create_table(
        "people",
        *_numbered_within_an_episode(),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("role", sa.String(12), nullable=False),
        sa.Column("token_hash", sa.String(64)),
    )
    op.create_table("entries", *_numbered_within_an_episode(), sa.Column("entry", sa.Text, nullable=False))


def _numbered_within_an_episode() -> tuple[sa.Column[str], sa.Column[int]]:
    episode = sa.ForeignKey("episodes.code", ondelete="CASCADE")
    return (
        sa.Column("episode", sa.String(12), episode, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
    )
