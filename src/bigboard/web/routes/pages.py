"""The pages and all that they load. Every URL in them is relative, so any path prefix works."""

import gzip
from functools import cache, lru_cache
from pathlib import Path

import segno
from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import FileResponse

from bigboard.engine import registry
from bigboard.web import fonts, stylesheets
from bigboard.web.schemas import Link

_STATIC = Path(__file__).parents[1] / "static"
# Windows takes these from its registry, where they are often wrong.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".mp4": "video/mp4",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".txt": "text/plain",
    ".woff2": "font/woff2",
}
_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob:; media-src 'self' blob:; "
        "base-uri 'none'; object-src 'none'; form-action 'self'; frame-ancestors 'self'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}

router = APIRouter(include_in_schema=False)


@cache
def _assets() -> dict[str, Path]:
    """Every file that may be served, by its URL. Nothing else on the disk can be asked for."""
    folders = [("static", _STATIC)]
    for show in registry.shows().values():
        # Its own files take the place of the plain theme's.
        folders += [(f"themes/{show.id}", theme) for theme in (_STATIC / "plain", show.theme) if theme]
    assets = {
        f"{url}/{file.relative_to(folder).as_posix()}": file
        for url, folder in folders
        for file in folder.rglob("*")
        if file.suffix in _TYPES
    }
    assets |= {f"fonts/{name}.ttf": file for name, file in fonts.WHOLE.items()}
    pages = {page.stem: page for page in _STATIC.glob("*.html")}
    return assets | pages | {"": pages["home"]}


@lru_cache(maxsize=512)
def _content(file: Path, _version: str, *, compressed: bool) -> bytes:
    content = stylesheets.lowered(file).encode() if file.suffix == ".css" else file.read_bytes()
    return gzip.compress(content, compresslevel=6) if compressed else content


@router.post("/api/qr")
def qr_code(body: Link) -> dict[str, list[str]]:
    """A link may hold a token, so it comes in the body, which no proxy logs."""
    matrix = segno.make_qr(body.link.encode(errors="replace"), error="m").matrix
    return {"rows": ["".join(map(str, row)) for row in matrix]}


@router.get("/{url:path}")
def asset(url: str, request: Request) -> Response:
    if (file := _assets().get(url)) is None:
        raise HTTPException(404, "There is nothing at this address. Start from the studio's home page.")
    response = FileResponse(file, headers=_HEADERS, media_type=_TYPES[file.suffix], stat_result=file.stat())
    version = response.headers["etag"]
    if request.headers.get("if-none-match", "").removeprefix("W/") == version:
        return Response(status_code=304, headers=_HEADERS)
    if file.suffix in (".mp4", ".woff2"):
        return response
    # Most files are too small for the middleware, and it would compress the large ones for every phone.
    headers = _HEADERS | {"ETag": f"W/{version}", "Vary": "Accept-Encoding"}
    if compressed := "gzip" in request.headers.get("accept-encoding", ""):
        headers["Content-Encoding"] = "gzip"
    return Response(_content(file, version, compressed=compressed), 200, headers, response.media_type)
