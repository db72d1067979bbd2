"""Puts the routes together."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from importlib.metadata import version
from urllib.parse import urlsplit

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from bigboard.post.notices import sending
from bigboard.studio.admin.challenges import clearing
from bigboard.studio.model.errors import NotStored
from bigboard.studio.runtime.deadline_scheduler import DeadlineScheduler
from bigboard.studio.runtime.studio import Studio
from bigboard.web.errors import handle_refusals
from bigboard.web.middleware.rate_limits import RateLimits
from bigboard.web.middleware.request_limits import RequestLimits
from bigboard.web.routes import (
    by_post,
    challenges,
    console,
    history,
    hosting,
    house_rules,
    imports,
    lab,
    media,
    pack_entries,
    packs,
    pages,
    playing,
    readings,
    reports,
    shows,
    sockets,
    televisions,
    voice,
)


@dataclass
class _WithoutPrefix:
    """A proxy may strip the public URL's path, or leave it on."""

    app: ASGIApp
    prefix: str

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("path", "").startswith(f"{self.prefix}/"):
            scope["path"] = scope["path"].removeprefix(self.prefix)
        await self.app(scope, receive, send)


def create_app(
    studio: Studio, addresses: Callable[[], list[str]] = list, public_url: str | None = None
) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        await studio.open()
        try:
            await (scheduler := DeadlineScheduler(studio)).start()
            studio.periodic.every(sending.ROUND_SECONDS, sending.NoticeSender(studio).send_all)
            studio.periodic.every(3600, studio.expire_receipts)
            studio.periodic.every(clearing.ROUND_SECONDS, lambda: clearing.clear_away(studio))
            yield
            with suppress(NotStored):
                await scheduler.mark_served()
        finally:
            await studio.close()

    # FastAPI's own API pages load from the internet, so /docs is one of ours.
    app = FastAPI(
        title="Big Board",
        version=version("bigboard"),
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
    )
    app.state.studio, app.state.limits = studio, RateLimits(studio.clock)
    app.state.addresses, app.state.public_url = addresses, public_url
    app.add_middleware(GZipMiddleware, minimum_size=8192, compresslevel=4)
    app.add_middleware(RequestLimits)
    app.add_middleware(_WithoutPrefix, prefix=urlsplit(public_url or "").path.rstrip("/"))
    handle_refusals(app)

    @app.head("/healthz", include_in_schema=False)
    @app.get("/healthz", tags=["Shows"])
    async def health() -> dict[str, str]:
        """Whether the studio is up, and can store moves. If it cannot, the answer is 503, and says why."""
        if trouble := studio.trouble:
            raise NotStored(trouble)
        return {"status": "ok"}

    for routes in (
        playing,  # the busiest are matched first
        sockets,
        hosting,
        televisions,
        shows,
        console,
        house_rules,
        packs,
        pack_entries,
        media,
        voice,
        imports,
        lab,
        history,
        reports,
        challenges,
        by_post,
        readings,
        pages,
    ):
        app.include_router(routes.router)
    return app
