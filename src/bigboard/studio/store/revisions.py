"""The revisions of the tables that this release can open."""

from collections.abc import Sequence
from pathlib import Path

KNOWN = sorted(file.name[:4] for file in (Path(__file__).parent / "migrations" / "versions").glob("0*.py"))
NEWEST = KNOWN[-1]


def fault_of(tables: set[str], versions: Sequence[str]) -> str | None:
    """Why a database with these tables is not a studio that this release can run."""
    if not tables:
        return "empty"
    if len(versions) == 1 and versions[0] not in KNOWN and "episodes" in tables:
        return "newer"
    if not tables >= {"alembic_version", "episodes", "people", "entries"}:
        return "foreign"
    return None if len(versions) == 1 else "damaged"
