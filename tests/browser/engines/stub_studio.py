"""Serves the real pages, and sends them whatever view it is given, in any engine."""

import asyncio
import socket
from contextlib import contextmanager, suppress
from threading import Thread

import uvicorn
from fastapi import FastAPI, WebSocket, WebSocketDisconnect

from bigboard.web.routes import pages


def _app(views):
    app = FastAPI()
    app.get("/api/rooms/{code}/host-token")(lambda: {"host_token": "token"})
    app.get("/api/rooms/{code}/addresses")(lambda: {"public": "http://192.168.1.20:8000/", "addresses": []})

    @app.websocket("/api/rooms/{code}/live")
    async def live(code: str, page: WebSocket):
        await page.accept()
        with suppress(WebSocketDisconnect):
            while True:  # a page ignores a revision that it already has
                await page.send_json(views[code])
                await asyncio.sleep(0.1)

    app.get("/api/rooms/{code}")(lambda code: views[code])
    app.include_router(pages.router)
    return app


@contextmanager
def stub_studio(views):
    """`views` holds the view of each room code, and may change. Yields the studio's address."""
    server = uvicorn.Server(uvicorn.Config(_app(views), log_level="error"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()
