"""Free text beside the log, and the token by which someone is known in a sequel."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("people", sa.Column("last_token_hash", sa.String(64)))
    op.create_table(
        "notes",
        sa.Column(
            "episode", sa.String(12), sa.ForeignKey("episodes.code", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("text", sa.Text, nullable=False),
    )
