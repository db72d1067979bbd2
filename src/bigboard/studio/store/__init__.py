"""The database: SQLite through SQLAlchemy, kept up to date by Alembic."""

from bigboard.studio.store.episodes import Changes, Listing, NotStored, Store

__all__ = ["Changes", "Listing", "NotStored", "Store"]
