"""Free text, such as the reason for a correction. It may hold a name, so it is kept beside the log."""

import re
from collections.abc import Sequence

from msgspec import json

_MENTION = re.compile(r"⟦note (\d+)⟧")


def mention(number: int) -> str:
    """Stands in for a note, counted from 1, in any text that is logged."""
    return f"⟦note {number}⟧"


def spelled_out(text: str, notes: Sequence[str]) -> str:
    return _MENTION.sub(lambda found: notes[int(found[1]) - 1], text) if notes else text


def as_json(logged: object, notes: Sequence[str]) -> bytes:
    """With each note in place of its mention."""
    if not notes:
        return json.encode(logged)
    return spelled_out(
        json.encode(logged).decode(), [json.encode(one).decode()[1:-1] for one in notes]
    ).encode()


def without(name: str, alias: str, note: str) -> str:
    """Replace a name with its alias, except inside a longer word in Latin letters."""
    words = r"\s*".join(map(re.escape, name.split()))
    return re.sub(rf"(?<![a-zÀ-ɏ]){words}(?![a-zÀ-ɏ])", alias, note, flags=re.IGNORECASE) if words else note
