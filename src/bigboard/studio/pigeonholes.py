"""How the workers of one studio pass each other letters, and sockets with them. It takes Linux."""

import asyncio
import os
import socket
import zlib
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

LONGEST_LETTER = 64 * 1024
MOST_HELD = 2048
"""Letters kept for a worker whose pigeonhole is full, as it may be while that worker starts."""
_MOST_READ_AT_ONCE = 100

Reader = Callable[[bytes, Sequence[int]], object]
"""Takes a letter, and the file descriptors that came with it."""


def worker_for(code: str, workers: int) -> int:
    return zlib.crc32(code.upper().encode()) % workers


@dataclass
class _Slot:
    """The way into one pigeonhole."""

    end: socket.socket
    held: deque[tuple[bytes, list[int]]] = field(default_factory=deque)

    def post(self, letter: bytes, enclosed: Sequence[int]) -> bool:
        if len(letter) > LONGEST_LETTER or len(self.held) >= MOST_HELD:
            return False
        try:
            if self.held or not self._goes_in(letter, enclosed):
                self.held.append((letter, [os.dup(one) for one in enclosed]))
                asyncio.get_running_loop().add_writer(self.end.fileno(), self._post_what_is_held)
        except OSError:
            return False
        return True

    def close(self) -> None:
        self._drop_what_is_held()
        self.end.close()

    def _goes_in(self, letter: bytes, enclosed: Sequence[int]) -> bool:
        try:
            socket.send_fds(self.end, [letter], enclosed)
        except BlockingIOError:
            return False
        return True

    def _post_what_is_held(self) -> None:
        try:
            while self.held and self._goes_in(*self.held[0]):
                self._let_go_of_one()
        except OSError:
            self._drop_what_is_held()

    def _drop_what_is_held(self) -> None:
        while self.held:
            self._let_go_of_one()

    def _let_go_of_one(self) -> None:
        for one in self.held.popleft()[1]:
            os.close(one)
        if not self.held:
            asyncio.get_running_loop().remove_writer(self.end.fileno())


class Pigeonholes:
    """As one worker has them: its own to read, and a slot into each."""

    def __init__(self, own: int, inbox: socket.socket, slots: Sequence[socket.socket]) -> None:
        self.own, self._inbox, self._slots = own, inbox, [_Slot(end) for end in slots]
        self.covering_for: set[int] = set()
        """Workers that are gone, whose rooms this one has taken on."""
        self._is_listening = False

    @classmethod
    def for_each_of(cls, workers: int) -> list["Pigeonholes"]:
        pairs = [socket.socketpair(type=socket.SOCK_DGRAM) for _ in range(workers)]
        each = [cls(own, inbox, [slot.dup() for _, slot in pairs]) for own, (inbox, _) in enumerate(pairs)]
        for inbox, slot in pairs:
            inbox.setblocking(False)
            slot.setblocking(False)  # and with it every copy
            slot.close()
        return each

    @property
    def workers(self) -> int:
        return len(self._slots)

    def is_ours(self, code: str) -> bool:
        worker = worker_for(code, self.workers)
        return worker == self.own or worker in self.covering_for

    def post(self, to: int, letter: bytes, enclosed: Sequence[int] = ()) -> bool:
        """Never waits. Return False if the letter is too long, or that worker is gone or far behind."""
        return self._slots[to].post(letter, enclosed)

    def post_to_the_others(self, letter: bytes) -> None:
        for other in set(range(self.workers)) - {self.own}:
            self.post(other, letter)

    def listen(self, read: Reader) -> None:
        asyncio.get_running_loop().add_reader(self._inbox.fileno(), self._read_some, read)
        self._is_listening = True

    def close(self) -> None:
        if self._is_listening:
            asyncio.get_running_loop().remove_reader(self._inbox.fileno())
        self._is_listening = False
        self._inbox.close()
        for slot in self._slots:
            slot.close()

    def _read_some(self, read: Reader) -> None:
        for _ in range(_MOST_READ_AT_ONCE):
            try:
                letter, enclosed = socket.recv_fds(self._inbox, LONGEST_LETTER, 1)[:2]
            except BlockingIOError:
                return
            read(letter, enclosed)
