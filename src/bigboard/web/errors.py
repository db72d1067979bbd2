"""Gives every refusal its status and a readable `detail`."""

from collections.abc import Sequence
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exception_handlers import http_exception_handler
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from bigboard.engine.errors import BadInput, NotYours, Refusal, WrongTime
from bigboard.engine.plain_faults import what_is_wrong
from bigboard.studio.model.errors import NoSuchRoom, NotStored, TooMany, UnknownToken


class TooLarge(Refusal):
    pass


class TooSlow(Refusal):
    pass


_STATUS = {
    UnknownToken: 401,
    NotYours: 403,
    NoSuchRoom: 404,
    TooSlow: 408,
    WrongTime: 409,
    TooLarge: 413,
    BadInput: 422,
    TooMany: 429,
    NotStored: 503,
}
# What the pages call the fields that people type in.
_CALLED = {
    "amount": "The amount",
    "delay_seconds": "The stream's delay, in seconds,",
    "games": "The number of games",
    "mix": "What is mixed into the seed",
    "name": "The name",
    "played": "The number of episodes so far",
    "reason": "The reason",
    "reply": "The reply",
    "seconds": "The extra time, in seconds,",
}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "10"}}


def status_of(refusal: Refusal) -> int:
    return next(status for kind, status in _STATUS.items() if isinstance(refusal, kind))


def respond(refusal: Refusal) -> JSONResponse:
    status = status_of(refusal)
    detail = str(refusal).encode(errors="replace").decode()
    return JSONResponse({"detail": detail}, status, _HEADERS.get(status))


def malformed(faults: Sequence[Any]) -> BadInput:
    """Say in one sentence what pydantic found wrong with a request."""
    fault = faults[0]
    field = next((part for part in fault["loc"] if part not in ("body", "query", "path")), None)
    if not isinstance(field, str):
        return BadInput("Send a JSON object, with the header Content-Type: application/json.")
    return BadInput(f"{_CALLED.get(field) or f'The field {field[:40]!r}'} {what_is_wrong(fault)}.")


def handle_refusals(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(_: Request, refusal: Refusal) -> JSONResponse:
        return respond(refusal)

    @app.exception_handler(RequestValidationError)
    async def unreadable(_: Request, error: RequestValidationError) -> JSONResponse:
        return respond(malformed(error.errors()))

    @app.exception_handler(HTTPException)
    async def unparsed(request: Request, error: HTTPException) -> Response:
        """FastAPI answers 400, and gives no cause, when the JSON parser gives up."""
        if error.status_code != 400:
            return await http_exception_handler(request, error)
        return respond(
            BadInput("That JSON nests too deep, has too long a number or is not UTF-8. Send it plainer.")
        )
