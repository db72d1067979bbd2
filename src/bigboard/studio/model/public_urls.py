"""The address at which the world reaches the studio."""

import contextlib
from urllib.parse import urlsplit

from bigboard.engine.errors import BadInput


def checked(public_url: str) -> str:
    with contextlib.suppress(ValueError):
        parts = urlsplit(public_url)
        if parts.scheme in ("http", "https") and parts.hostname and not (parts.query or parts.fragment):
            return public_url.rstrip("/") + "/"
    raise BadInput(
        f"{public_url!r} is not a public URL. Give one such as https://games.example.org/bigboard."
    )
