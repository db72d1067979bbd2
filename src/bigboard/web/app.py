"""Puts the routes together."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from importlib.metadata import version
from urllib.parse import urlsplit

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from bigboard.studio.building import Studio
from bigboard.web import catalogue, hosting, pages, rooms, sockets
from bigboard.web.guards import BodyLimit, Guesses
from bigboard.web.refusals import handle_refusals


def create_app(
    studio: Studio, addresses: Callable[[], list[str]] = list, public_url: str | None = None
) -> FastAPI:
    """A proxy that serves the studio under `public_url` may strip that URL's path, or leave it on."""

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        await studio.close()

    # FastAPI's own API pages load from the internet, so /docs is one of ours.
    app = FastAPI(
        title="Big Board",
        version=version("bigboard"),
        docs_url=None,
        redoc_url=None,
        root_path=urlsplit(public_url or "").path.rstrip("/"),
        lifespan=lifespan,
    )
    app.state.studio, app.state.guesses = studio, Guesses(studio.clock)
    app.state.addresses, app.state.public_url = addresses, public_url
    app.add_middleware(GZipMiddleware, minimum_size=8192, compresslevel=4)
    app.add_middleware(BodyLimit)
    handle_refusals(app)

    @app.get("/healthz", tags=["Shows"])
    async def health() -> dict[str, str]:
        """Whether the studio is up."""
        return {"status": "ok"}

    for routes in (catalogue, hosting, rooms, sockets, pages):
        app.include_router(routes.router)
    return app
