"""Each person's avatar."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("people", sa.Column("avatar", sa.Integer, nullable=False, server_default="1"))
    op.execute("UPDATE people SET avatar = (number - 1) % 24 + 1")
