"""Starts the studio under uvicorn, in one process or several."""

import contextlib
import errno
import logging
import multiprocessing
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any
from urllib.parse import quote

import uvicorn
from fastapi import FastAPI
from sqlalchemy import URL

from bigboard.engine.errors import BadInput
from bigboard.studio.admin.database_location import locate, note_the_database
from bigboard.studio.files import folder_lock
from bigboard.studio.files.data_folder import catalog, studio_key
from bigboard.studio.model import public_urls
from bigboard.studio.model.sources import Sources
from bigboard.studio.runtime.clock import SteadyClock
from bigboard.studio.runtime.studio import Studio
from bigboard.studio.store import upgrade
from bigboard.studio.store.database import Database
from bigboard.web.app import create_app
from bigboard.web.direct_send import DirectSendProtocol
from bigboard.web.middleware.request_limits import LARGEST_BODY
from bigboard.web.server import addresses, ctrl_c, tuning

# Asyncio has two loops for Windows. One stops listening for good if a phone drops while it is connecting
# (CPython issue 93821), and the other holds only 512 sockets. Winloop is uvloop's port.
_LOOP = "winloop:new_event_loop" if sys.platform == "win32" else "auto"


@dataclass
class _Worker:
    """All that a process needs to build its studio. Uvicorn sends a copy to each."""

    database: URL
    key: str
    for_phones: Callable[[], list[str]]
    public_url: str | None
    as_a_service: bool

    def build(self) -> FastAPI:
        _start_logging(self.as_a_service)
        with ctrl_c.while_starting():
            studio = Studio(Database(self.database), SteadyClock(), self.key, Sources(catalog))
            self._app = create_app(studio, self.for_phones, self.public_url)
        tuning.make_room_for_a_crowd()
        return self._app

    async def each_second(self) -> None:
        tuning.pace_the_collector(self._app.state.limits.sockets)
        if (supervisor := multiprocessing.parent_process()) and not supervisor.is_alive():
            signal.raise_signal(signal.SIGTERM)  # it was killed, and could not say so


def serve(
    host: str,
    port: int,
    *,
    database: str | None,
    public_url: str | None,
    open_browser: bool,
    say: Callable[[str], None],
    as_a_service: bool = False,
    workers: int = 1,
) -> None:
    public_url = public_urls.checked(public_url) if public_url else None
    folder, url = locate(database, to_serve=True)
    key = studio_key(folder)
    with folder_lock.shared(folder), _listen(host, port) as listener:
        _start_logging(as_a_service)
        upgrade.check_writable(url)  # here, where a fault is reported once, and before the greeting
        note_the_database(folder, url)
        port = listener.getsockname()[1]
        for_phones = partial(addresses.for_phones, host, port)
        worker = _Worker(url, key, for_phones, public_url, as_a_service)
        config = configured(worker.build, workers=workers, callback_notify=worker.each_second)

        here = addresses.url_of("127.0.0.1" if host in addresses.EVERY_INTERFACE else host, port)
        link = f"{here}#key={'YOUR-STUDIO-KEY' if as_a_service else quote(key, safe='')}"
        say("Big Board is on air. Press Ctrl-C to stop; every show can be resumed.")
        say(f"  Host from:     {link}")
        join = public_url or next(iter(for_phones()), "nowhere: only this machine can reach the studio")
        say(f"  Phones join:   {join}")
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()

        with contextlib.suppress(KeyboardInterrupt):
            if workers > 1:
                ctrl_c.Supervisor(config, [listener]).run()
            else:
                with ctrl_c.held_back():
                    uvicorn.Server(config).run([listener])


def configured(build: Callable[[], FastAPI], **more: Any) -> uvicorn.Config:
    return uvicorn.Config(
        build,
        factory=True,
        loop=_LOOP,
        log_level="warning",
        ws=DirectSendProtocol,
        ws_per_message_deflate=False,
        ws_ping_interval=45,
        ws_max_size=LARGEST_BODY,
        timeout_graceful_shutdown=5,
        # Any shorter, and a worker that is slow to import is killed, again and again. One that dies
        # while it is being checked is not replaced until this has passed.
        timeout_worker_healthcheck=20,
        timeout_notify=0,  # once a second
        **more,
    )


def _start_logging(as_a_service: bool) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("bigboard").setLevel(logging.INFO if as_a_service else logging.WARNING)


def _listen(host: str, port: int) -> socket.socket:
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        if host in addresses.EVERY_INTERFACE:
            # Windows and macOS would share the port, and the host's link would open the other program.
            socket.create_server(("127.0.0.1", port)).close()
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fix = f"Port {port} is in use. Stop what is using it, or choose another with --port {port + 1}."
        elif error.errno == errno.EACCES:
            other = 9000 if port == 8000 else 8000  # Windows reserves ranges of ports, at random
            fix = f"Port {port} is not open to you. Choose another above 1023, such as --port {other}."
        else:
            fix = f"Cannot listen on {host!r}. Give --host an address of this machine, or leave it out."
        raise BadInput(fix) from None
    # Connections inherit this. Without it, a small push can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # or a screen that never reads again would keep its buffers
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 60_000)
    return listener
