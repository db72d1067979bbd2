"""The database: SQLite or PostgreSQL through SQLAlchemy, kept up to date by Alembic."""

from bigboard.studio.store.database import NotStored, WriteConflict
from bigboard.studio.store.episodes import Changes, Listing
from bigboard.studio.store.store import Store

__all__ = ["Changes", "Listing", "NotStored", "Store", "WriteConflict"]
