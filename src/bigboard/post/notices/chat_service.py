"""Talks to a chat service, through Apprise. Its calls block, so they belong in a thread."""

import re
from typing import Any

from bigboard.engine.errors import BadInput
from bigboard.post.markup.dialects import Dialect

CONNECT_SECONDS, READ_SECONDS, PATIENCE_SECONDS = 10, 30, 45


class NotDelivered(Exception):
    """Its message is fit to show to the host, and never holds the address."""


class Service:
    def __init__(self, address: str) -> None:
        try:
            import apprise
        except ImportError:
            raise BadInput("Notices need Apprise. Install it with: python -m pip install apprise") from None
        self._plugin: Any = apprise.Apprise.instantiate(address.strip())
        if self._plugin is None:
            raise BadInput(
                "Apprise does not know that address. Paste a Discord webhook's URL, or one such as tgram://TOKEN/CHAT."
            )
        self._plugin.overflow_mode = apprise.OverflowMode.SPLIT
        # Apprise would give up after 4 s, when a slow service already has the post and would get it again.
        self._plugin.socket_connect_timeout = max(self._plugin.socket_connect_timeout, CONNECT_SECONDS)
        self._plugin.socket_read_timeout = max(self._plugin.socket_read_timeout, READ_SECONDS)
        self._apprise = apprise.Apprise(self._plugin)

    @property
    def name(self) -> str:
        return str(self._plugin.service_name)

    @property
    def dialect(self) -> Dialect:
        return Dialect.DISCORD if self.name == "Discord" else Dialect.TEXT

    @property
    def takes_pictures(self) -> bool:
        return bool(self._plugin.attachment_support)

    def say(self, text: str) -> None:
        # Discord's dialect is already escaped, and must go as it is.
        self._notify(body=text, body_format=None if self.dialect is Dialect.DISCORD else "text")

    def show(self, png: bytes) -> None:
        from apprise.attachment.memory import AttachMemory

        self._notify(body="", attach=AttachMemory(png, name="board.png", mimetype="image/png"))  # type: ignore[no-untyped-call]

    def _notify(self, **message: Any) -> None:
        if not (result := self._apprise.notify(timeout=PATIENCE_SECONDS, **message)):
            said = " ".join(entry.message for entry in result.logs())
            raise NotDelivered(_cause(self.name, said))


def _cause(service: str, said: str) -> str:
    """Apprise's own words can hold the address, so only a status is taken from them."""
    status = re.search(r"error=(\d{3})", said)
    if status and status[1] == "429":
        return f"{service} says that it is getting too many messages."
    return f"{service} answered with status {status[1]}." if status else f"{service} could not be reached."
