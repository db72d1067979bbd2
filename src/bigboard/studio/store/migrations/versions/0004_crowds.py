"""Names and seasons that any database can search, and the marks by which someone is kept out."""

import json

import sqlalchemy as sa
from alembic import op

from bigboard.studio.model.names import likeness

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("episodes", sa.Column("season", sa.Text))
    op.add_column("people", sa.Column("likeness", sa.Text, nullable=False, server_default=""))
    op.add_column("people", sa.Column("marks", sa.Text, nullable=False, server_default=""))

    db = op.get_bind()
    liken = sa.text("UPDATE people SET likeness = :new WHERE episode = :code AND number = :number")
    for code, number, name in db.execute(sa.text("SELECT episode, number, name FROM people")).all():
        db.execute(liken, {"new": likeness(name), "code": code, "number": number})
    file_under = sa.text("UPDATE episodes SET season = :new WHERE code = :code")
    for code, setup in db.execute(sa.text("SELECT code, setup FROM episodes")).all():
        if season := json.loads(setup).get("season"):
            db.execute(file_under, {"new": season["name"].casefold(), "code": code})
