"""Challenges, the tries at them, and the daily deal."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "challenges",
        sa.Column("code", sa.String(12), primary_key=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("setup", sa.Text, nullable=False),
        sa.Column("seed", sa.LargeBinary, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("closes_at", sa.Double, nullable=False),
        sa.Column("day", sa.String(10), unique=True),
    )
    op.create_table(
        "tries",
        sa.Column(
            "episode", sa.String(12), sa.ForeignKey("episodes.code", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("challenge", sa.String(12), sa.ForeignKey("challenges.code"), nullable=False),
        sa.Column("device", sa.String(16), nullable=False),
        sa.Column("address", sa.String(16), nullable=False),
        sa.Column("streak", sa.Integer, nullable=False),
        sa.Column("winnings", sa.BigInteger),
        sa.Column("finished_at", sa.Double),
    )
    op.create_index("tries_by_challenge", "tries", ["challenge"])
    op.create_table("daily_deal", sa.Column("level", sa.String(12), nullable=False))
