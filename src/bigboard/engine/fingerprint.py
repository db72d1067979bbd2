"""The fingerprint that closes a log. docs/reference/fair-draws.md gives the recipe."""

import hashlib
import math
from collections.abc import Iterable, Sequence

import msgspec

from bigboard.engine.events import Reveal

LOG_FORMAT = 2


def _as_a_whole_number(written: str) -> int:
    """Languages write fractions in different ways."""
    number = float(written)
    return math.floor(number if number.is_integer() else number * 1e9)


_PLAIN = msgspec.json.Decoder(float_hook=_as_a_whole_number)


def of_events(events: Sequence[object]) -> str:
    plain = _PLAIN.decode(msgspec.json.encode(events))
    plain[-1].pop("fingerprint", None)
    return sha256(msgspec.json.encode(plain, order="sorted"))


def of_reveals(reveals: Iterable[Reveal]) -> str:
    """All that a log in format 1 has."""
    return sha256("\n".join(f"{one.draw}:{one.position}:{one.shown}" for one in reveals).encode())


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
