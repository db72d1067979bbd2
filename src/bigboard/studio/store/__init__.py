"""The database: SQLite through SQLAlchemy, kept up to date by Alembic."""

from bigboard.studio.store.episodes import Listing, NotStored, Store

__all__ = ["Listing", "NotStored", "Store"]
