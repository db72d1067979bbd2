"""The routes for the report of who knew what. A room's and a challenge's have the same forms."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Annotated

import msgspec
from fastapi import APIRouter, Depends, Response

from bigboard.studio.admin import reports
from bigboard.studio.commands.amending import Regrade
from bigboard.studio.commands.base import Role
from bigboard.studio.files import data_folder
from bigboard.studio.report import spreadsheets
from bigboard.studio.report.missed_pack import missed_pack
from bigboard.studio.report.report import ReportBuilder
from bigboard.web.auth import COSTLY, Anyone, FoundChallenge, Host, Keyholder, as_response, require_the_key
from bigboard.web.downloads import XLSX, as_csv, as_file
from bigboard.web.idempotency import Attempt

router = APIRouter(prefix="/api", tags=["Reports"])


async def _of_room(room: Host) -> ReportBuilder:
    return await asyncio.to_thread(reports.of_room, await room.snapshot())


async def _of_challenge(studio: Keyholder, challenge: FoundChallenge) -> ReportBuilder:
    return await reports.of_challenge(studio, challenge)


@router.get("/rooms/{code}/report", dependencies=COSTLY)
async def report_of_a_room(room: Anyone) -> Response:
    """Each question that is over, and who answered what. Only the host gets other people's answers."""
    Role.IN_THE_ROOM.check((now := await room.snapshot()).viewer)
    return await _as_json(await asyncio.to_thread(reports.of_room, now))


@router.get("/challenges/{code}/report")
async def report_of_a_challenge(builder: Annotated[ReportBuilder, Depends(_of_challenge)]) -> Response:
    """The same, for every try. Answers that came after it closed are left out. Takes the studio key."""
    return await _as_json(builder)


@router.post("/rooms/{code}/regrade")
async def regrade(room: Host, command: Regrade) -> Response:
    """Count some people's answers as right or wrong in the report. Winnings stay as they are."""
    return await room.do(command)


def _add_the_files(path: str, gather: Callable[..., Awaitable[ReportBuilder]]) -> None:
    gathered = Depends(gather)

    @router.get(f"{path}/answers.csv")
    async def answers_as_csv(builder: Annotated[ReportBuilder, gathered]) -> Response:
        """For the host: a row for each person, and each question that was put to them."""
        return await as_csv("answers.csv", spreadsheets.answers(await asyncio.to_thread(builder.report)))

    @router.get(f"{path}/answers.xlsx")
    async def answers_as_a_workbook(builder: Annotated[ReportBuilder, gathered]) -> Response:
        """For the host: those rows, a grid of marks, and how each question went."""
        return as_file(
            "answers.xlsx", await asyncio.to_thread(lambda: spreadsheets.workbook(builder.report())), XLSX
        )

    @router.post(f"{path}/missed", dependencies=[Depends(require_the_key)])
    async def make_a_pack_of_the_missed(
        attempt: Attempt, builder: Annotated[ReportBuilder, gathered]
    ) -> dict[str, str | int]:
        """Make a pack of the questions that more than half missed. Takes the studio key."""

        def make() -> dict[str, str | int]:
            packs, missed = data_folder.user_packs(), builder.most_missed()
            pack = packs.add(missed_pack(f"Missed: {builder.title}"[:70], missed, packs.catalog()))
            return {"name": pack.name, "questions": sum(map(len, pack.entries.values()))}

        return await attempt.change_files(make)


async def _as_json(builder: ReportBuilder) -> Response:
    return as_response(await asyncio.to_thread(lambda: msgspec.json.encode(builder.report())))


_add_the_files("/rooms/{code}", _of_room)
_add_the_files("/challenges/{code}", _of_challenge)
