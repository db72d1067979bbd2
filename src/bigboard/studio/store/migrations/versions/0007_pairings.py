"""Televisions that are waiting to be made a room's stage."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "pairings",
        sa.Column("code", sa.String(12), primary_key=True),
        sa.Column("secret_hash", sa.String(64), nullable=False),
        sa.Column("episode", sa.String(12), sa.ForeignKey("episodes.code", ondelete="CASCADE")),
        sa.Column("at", sa.Double, nullable=False),
    )
