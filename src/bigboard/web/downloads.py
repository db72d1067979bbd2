"""Answers with a spreadsheet, for the browser to save."""

import asyncio
from collections.abc import Iterable

from fastapi import Response

from bigboard.questions.spreadsheets import Row, rows_as_csv

UNCACHED = {"Cache-Control": "no-store"}
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def as_file(name: str, content: bytes, media_type: str) -> Response:
    headers = UNCACHED | {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, media_type=media_type, headers=headers)


async def as_csv(name: str, rows: Iterable[Row]) -> Response:
    return as_file(name, await asyncio.to_thread(rows_as_csv, rows), "text/csv")
