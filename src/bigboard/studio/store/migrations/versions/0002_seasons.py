"""Seasons and their results, and teams."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("people", sa.Column("team", sa.Integer))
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
        sa.Column(
            "episode", sa.String(12), sa.ForeignKey("episodes.code", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("winnings", sa.BigInteger, nullable=False),
        sa.Column("won", sa.Boolean, nullable=False),
    )
