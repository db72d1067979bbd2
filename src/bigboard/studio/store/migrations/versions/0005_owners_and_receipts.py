"""Which process owns each room, and receipts for idempotency keys."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "receipts",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("episode", sa.String(12), sa.ForeignKey("episodes.code", ondelete="CASCADE")),
        sa.Column("receipt", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Index("receipts_by_episode", "episode"),
    )
    op.create_table("servers", sa.Column("address", sa.String(80), primary_key=True))
    op.create_table(
        "owners",
        sa.Column("name", sa.String(80), primary_key=True),
        sa.Column(
            "server", sa.String(80), sa.ForeignKey("servers.address", ondelete="CASCADE"), nullable=False
        ),
    )
