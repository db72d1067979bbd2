"""What carries bytes between the processes of one studio."""

from collections.abc import Callable
from typing import Protocol

Receive = Callable[[bytes], None]


class Transport(Protocol):
    async def open(self, receive: Receive) -> str:
        """Start listening. Return an address that no other process has had."""

    async def send(self, address: str, payload: bytes) -> None:
        """Raise OSError or NotStored if it cannot go. Even so, a payload may be lost."""

    async def close(self) -> None: ...
