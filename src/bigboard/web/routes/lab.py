"""The odds lab: reports, made one at a time in another process."""

import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, Any

from fastapi import APIRouter, Depends, FastAPI, HTTPException, Request
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from bigboard.engine import registry
from bigboard.engine.show import RANDOM, Goal
from bigboard.odds.experiment import Experiment
from bigboard.odds.report.job import Job
from bigboard.odds.report.study import check
from bigboard.studio.files.presets import LONGEST_NAME
from bigboard.web.auth import Keyholder
from bigboard.web.schemas import FreeForm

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


class Commission(BaseModel):
    show: str = Field(description="The id of a show or a game.")
    edition: str | None = None
    bots: str = "perfect"
    goal: Goal = Goal.MONEY
    seed: str = Field("0", max_length=100)
    games: int | None = Field(None, ge=1, le=MOST_GAMES, description="How many of each thing to simulate.")
    sides: list[Side] = Field([Side(name="The rule book")], min_length=1, max_length=2)


class Bench:
    """Holds the latest job, and ends whichever was before it."""

    def __init__(self) -> None:
        self.job: Job | None = None
        self._turn = threading.Lock()

    def begin(self, asked: Commission) -> Job:
        sides = [
            Experiment(asked.show, asked.seed, asked.edition, side.rules, asked.bots, asked.goal)
            for side in asked.sides
        ]
        check(sides)
        with self._turn:
            if self.job:
                self.job.stop()
            self.job = Job(sides, [side.name for side in asked.sides], asked.games)
            return self.job

    def stop(self) -> None:
        with self._turn:
            if self.job:
                self.job.stop()


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.bench = bench = Bench()
    yield
    bench.stop()


async def _bench(request: Request) -> Bench:
    bench: Bench = request.app.state.bench
    return bench


AtTheBench = Annotated[Bench, Depends(_bench)]

router = APIRouter(prefix="/api/lab", tags=["Odds"], lifespan=_lifespan)


def _described(job: Job | None) -> dict[str, Any]:
    told = ("id", "name", "state", "share", "doing", "problem")
    return {"job": job and {name: getattr(job, name) for name in told}}


@router.get("")
def latest(_: Keyholder, bench: AtTheBench) -> dict[str, Any]:
    """How the latest report is coming on, and each show's styles of bot. Takes the studio key."""
    styles = {show.id: [*show.styles, RANDOM] for show in registry.shows().values()}
    return _described(bench.job) | {"bots": styles}


@router.post("")
def begin(_: Keyholder, bench: AtTheBench, body: Commission) -> dict[str, Any]:
    """Start a report on one set of house rules or two, in place of the last. Takes the studio key."""
    return _described(bench.begin(body))


@router.delete("")
def stop(_: Keyholder, bench: AtTheBench) -> dict[str, Any]:
    """Stop work on the report. Takes the studio key."""
    bench.stop()
    return _described(bench.job)


@router.get("/{job}/report", response_class=HTMLResponse)
def read(bench: AtTheBench, job: str) -> HTMLResponse:
    """The finished page. A frame cannot send the key, so the job's secret id stands in for it."""
    if not ((found := bench.job) and found.id == job and found.page):
        raise HTTPException(
            404, "That report is not ready, or a newer one has replaced it. Ask for it again."
        )
    return HTMLResponse(found.page.encode(errors="replace"), headers=_REPORT_HEADERS)
