"""The routes of the odds page: reports, made one at a time in another process."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import APIRouter, FastAPI, HTTPException, Request
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from bigboard.engine import registry
from bigboard.engine.show import RANDOM
from bigboard.engine.solver_interface import Goal
from bigboard.odds.experiment import Experiment
from bigboard.odds.report.background_job import Job
from bigboard.odds.report.study import check
from bigboard.studio.files.presets import LONGEST_NAME
from bigboard.studio.model.free_form import FreeForm
from bigboard.web.auth import Keyholder
from bigboard.web.idempotency import Attempt

LAB = "lab"
MOST_GAMES = 10_000

_REPORT_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'self'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class Side(BaseModel):
    name: str = Field(min_length=1, max_length=LONGEST_NAME)
    rules: FreeForm = Field(default_factory=dict, description="House rules, by name.")


class NewReport(BaseModel):
    show: str = Field(description="The id of a show or a game.")
    edition: str | None = None
    bots: str = "perfect"
    goal: Goal = Goal.MONEY
    seed: str = Field("0", max_length=100)
    games: int | None = Field(None, ge=1, le=MOST_GAMES, description="How many of each thing to simulate.")
    sides: list[Side] = Field([Side(name="The rule book")], min_length=1, max_length=2)


class Reports:
    """Holds the latest job, in the one process that owns the name `lab`."""

    def __init__(self) -> None:
        self._job: Job | None = None
        self._changing = asyncio.Lock()

    async def begin(self, asked: NewReport) -> dict[str, Any]:
        sides = [
            Experiment(asked.show, asked.seed, asked.edition, side.rules, asked.bots, asked.goal)
            for side in asked.sides
        ]
        await asyncio.to_thread(check, sides)
        async with self._changing:
            await self.stop()
            self._job = await asyncio.to_thread(Job, sides, [side.name for side in asked.sides], asked.games)
            return await self.latest()

    async def stop(self) -> dict[str, Any]:
        if self._job:
            await asyncio.to_thread(self._job.stop)
        return await self.latest()

    async def latest(self) -> dict[str, Any]:
        told = ("id", "name", "state", "share", "doing", "problem")
        return {"job": self._job and {name: getattr(self._job, name) for name in told}}

    async def page(self, job: str) -> bytes:
        return self._job.page.encode(errors="replace") if self._job and self._job.id == job else b""


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    reports = Reports()
    app.state.studio.cluster.expose(reports, Reports.begin, Reports.stop, Reports.latest, Reports.page)
    yield
    await reports.stop()


router = APIRouter(prefix="/api/lab", tags=["Odds"], lifespan=_lifespan)


@router.get("")
async def latest(studio: Keyholder) -> dict[str, Any]:
    """How the latest report is coming on, and each show's styles of bot. Takes the studio key."""
    styles = {show.id: [*show.styles, RANDOM] for show in registry.shows().values()}
    return await studio.cluster.call(LAB, Reports.latest) | {"bots": styles}


@router.post("")
async def begin(studio: Keyholder, attempt: Attempt, body: NewReport) -> dict[str, Any]:
    """Start a report on one set of house rules or two, in place of the last. Takes the studio key."""
    return await attempt.once(lambda: studio.cluster.call(LAB, Reports.begin, body))


@router.delete("")
async def stop(studio: Keyholder, attempt: Attempt) -> dict[str, Any]:
    """Stop work on the report. Takes the studio key."""
    return await attempt.once(lambda: studio.cluster.call(LAB, Reports.stop))


@router.get("/{job}/report", response_class=HTMLResponse)
async def read(request: Request, job: str) -> HTMLResponse:
    """The finished page. A frame cannot send the key, so the job's secret id stands in for it."""
    if not (page := await request.app.state.studio.cluster.call(LAB, Reports.page, job)):
        raise HTTPException(
            404, "That report is not ready, or a newer one has replaced it. Ask for it again."
        )
    return HTMLResponse(page, headers=_REPORT_HEADERS)
