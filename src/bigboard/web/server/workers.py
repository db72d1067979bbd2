"""Runs one studio in several processes, since each can use only one core."""

import asyncio
import logging
import multiprocessing
import signal
import socket
import sys
from collections.abc import Callable, Sequence
from functools import partial
from multiprocessing import resource_tracker
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple, cast

import uvicorn

from bigboard.engine.errors import BadInput
from bigboard.studio.pigeonholes import Pigeonholes
from bigboard.web.server.ushers import Usher

LAST_WORDS_SECONDS = 10
_log = logging.getLogger(__name__)

SetUp = Callable[[Pigeonholes], uvicorn.Config]
"""Builds a worker's studio, given the pigeonholes for its intercom. It is sent to each process."""


class _Desk(NamedTuple):
    """One worker's two sets of pigeonholes."""

    words: Pigeonholes
    connections: Pigeonholes


def first_of(workers: int, set_up: SetUp) -> uvicorn.Server:
    """The first worker is this process. It starts the others when it is run, and stops them."""
    if sys.platform != "linux":
        raise BadInput("Several workers need Linux. Leave --workers out.")
    own, *others = map(_Desk, Pigeonholes.for_each_of(workers), Pigeonholes.for_each_of(workers))
    return _First(set_up, own, others)


class _Worker(uvicorn.Server):
    def __init__(self, set_up: SetUp, desk: _Desk) -> None:
        super().__init__(set_up(desk.words))
        self._connections, self._arriving = desk.connections, set[asyncio.Task[Any]]()
        self.config.http = cast("type[Usher]", partial(Usher, desk.connections))

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._connections.listen(self._take_over)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._connections.close()
        await super().shutdown(sockets)

    def _take_over(self, already_read: bytes, enclosed: Sequence[int]) -> None:
        ours = {"config": self.config, "server_state": self.server_state, "app_state": self.lifespan.state}
        loop, usher = asyncio.get_running_loop(), partial(Usher, self._connections, already_read, **ours)
        for connection in enclosed:  # there is none if this process has too many files open
            arrival = loop.connect_accepted_socket(usher, socket.socket(fileno=connection))
            self._arriving.add(task := asyncio.create_task(arrival))
            task.add_done_callback(self._arriving.discard)


class _First(_Worker):
    def __init__(self, set_up: SetUp, own: _Desk, others: Sequence[_Desk]) -> None:
        super().__init__(set_up, own)
        self._set_up, self._own, self._desks = set_up, own, others
        self._others: dict[int, BaseProcess] = {}

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        try:
            super().run(sockets)
        finally:  # after a failure, Python would wait for them, and they for it
            for other in self._others.values():
                other.kill()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._others = {desk.words.own: _start(self._set_up, desk) for desk in self._desks}

    async def on_tick(self, counter: int) -> bool:
        for number, other in list(self._others.items()):
            if not (other.is_alive() or self.should_exit):
                _log.error("A worker has stopped, with status %s. The first takes its rooms.", other.exitcode)
                self._own.words.covering_for.add(number)
                del self._others[number]
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for other in self._others.values():
            other.terminate()
        await super().shutdown(sockets)
        for other in self._others.values():
            other.join(LAST_WORDS_SECONDS)
            other.kill()


class _Other(_Worker):
    async def on_tick(self, counter: int) -> bool:
        """It goes with the first, even one that was killed and could not say so."""
        first = multiprocessing.parent_process()
        return not (first and first.is_alive()) or await super().on_tick(counter)


def _start(set_up: SetUp, desk: _Desk) -> BaseProcess:
    # A fork would copy this worker's threads, sockets and database.
    process = multiprocessing.get_context("spawn").Process(target=_work, args=(set_up, desk))
    # Ctrl-C reaches every process, and is for the first alone. The others are born deaf to it.
    resource_tracker.ensure_running()  # or starting that would undo this
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        process.start()
    finally:
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
    for pigeonholes in desk:
        pigeonholes.close()
    return process


def _work(set_up: SetUp, desk: _Desk) -> None:
    _Other(set_up, desk).run([])
