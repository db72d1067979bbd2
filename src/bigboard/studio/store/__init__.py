"""The database: SQLite or PostgreSQL through SQLAlchemy. A query is a function of an open transaction."""
