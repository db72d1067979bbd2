"""Gathers the answers for a report, from a room or from every try at a challenge."""

from sqlalchemy import Connection

from bigboard.studio.model.challenges import Challenge, Try
from bigboard.studio.report.log_reader import questions_asked
from bigboard.studio.report.report import ReportBuilder
from bigboard.studio.runtime.studio import Studio
from bigboard.studio.store import episodes, tries
from bigboard.studio.views.snapshot import Snapshot


def of_room(now: Snapshot) -> ReportBuilder:
    """Anyone but the host gets only their own answers."""
    record, only = now.record, None if now.viewer.is_host else now.viewer.person
    title = packs[0] if len(packs := record.setup.packs) == 1 else record.setup.title
    return ReportBuilder(title, record.entries[0].at if record.entries else None).add(
        record, questions_asked(record, now.aired), only
    )


async def of_challenge(studio: Studio, challenge: Challenge) -> ReportBuilder:
    builder = ReportBuilder(challenge.title, challenge.created_at)

    def add(db: Connection, one: Try) -> None:
        if record := episodes.load(db, one.room):
            asked = questions_asked(record, until=challenge.closes_at)
            builder.add(record, asked, unfinished=one.winnings is None)

    for one in await studio.database.search(tries.at, challenge.code):
        await studio.database.search(add, one)
    return builder
