"""Writes an edit into a pack's own text, so that its comments and its layout stay.

Only the entries that changed go through tomlkit, which would take minutes over a large pack.
"""

import re
from collections import defaultdict
from collections.abc import Mapping
from itertools import takewhile
from typing import Any

import tomlkit

from bigboard.questions.file_reading import QUOTED_OR_COMMENT, without_escapes
from bigboard.questions.packs.pack_format import KINDS, Pack, entry_as_toml, fields_of

_HEADER = re.compile(
    rf"""{QUOTED_OR_COMMENT.pattern} | ^[^\S\n]*\[\[ [\s"']* (?P<kind>[\w-]+) [\s"']* \]\]""",
    re.S | re.X | re.M,
)
_COMMENT_LINE = re.compile(r"""\s*#(?!.*(?:"{3}|'{3})).*\n""")
"""Not the last line of a long string, which may start the same way."""


def rewritten(text: str, before: Pack, after: Pack) -> str:
    """`before` is what the text holds. An entry that `after` shares with it is the same object."""
    text = text.replace("\u00a0", " ").rstrip("\n") + "\n"
    headers = [found for found in _HEADER.finditer(without_escapes(text)) if found["kind"]]
    ends = [0, *(found.end() for found in headers)]
    starts = [_with_comments(text, end, found.start()) for end, found in zip(ends, headers, strict=False)]
    top, *blocks = (text[start:end] for start, end in zip([0, *starts], [*starts, None], strict=True))
    places = defaultdict[str, list[int]](list)
    for place, header in enumerate(headers):
        places[header["kind"]].append(place)

    top = _changed(top, _about(before), _about(after))
    for kind in KINDS:
        old, new = before.entries.get(kind, []), after.entries.get(kind, [])
        if places[kind] and len(old) == len(new):
            for place, was, now in zip(places[kind], old, new, strict=True):
                blocks[place] = (
                    blocks[place]
                    if was is now
                    else _changed(blocks[place], fields_of(was), fields_of(now), kind)
                )
        elif old != new:
            kept, written = set(map(id, new)), dict(zip(map(id, old), places[kind], strict=False))
            for place in (place for entry, place in written.items() if entry not in kept):
                left = _comments(blocks[place])
                blocks[place] = left and f"{left}\n"
            blocks += [f"\n{entry_as_toml(kind, one)}" for one in new if id(one) not in written]
            top = _without_a_list(top, kind)
    return top + "".join(blocks)


def _with_comments(text: str, after: int, header: int) -> int:
    """Where an entry starts, since the comments right above it are its own."""
    lines = reversed(text[after:header].splitlines(keepends=True)[1 if after else 0 :])
    return header - sum(map(len, takewhile(_COMMENT_LINE.fullmatch, lines)))


def _about(pack: Pack) -> dict[str, Any]:
    about = {
        "name": pack.name,
        "credit": pack.credit,
        "licence": pack.licence,
        "formerly": list(pack.formerly),
    }
    return {key: value for key, value in about.items() if value}


def _changed(text: str, was: Mapping[str, Any], now: Mapping[str, Any], kind: str | None = None) -> str:
    if was == now:
        return text
    document: Any = tomlkit.parse(text)
    table = document[kind][0] if kind else document
    for key in was.keys() - now.keys():
        table.pop(key, None)
    for key, value in now.items():
        if value != was.get(key):
            _set(table, key, value)
    return _keeping_comments(text, tomlkit.dumps(document))


def _set(table: Any, key: str, value: Any) -> None:
    """A list is changed item by item, so that it keeps its lines and their comments."""
    if not (isinstance(value, list | tuple) and isinstance(written := table.get(key), list)):
        table[key] = value
        return
    del written[len(value) :]
    for place, item in enumerate(value):
        if place == len(written):
            written.append(item)
        elif written[place] != item:
            written[place] = item


def _without_a_list(top: str, kind: str) -> str:
    """Entries that were written as one list have now been written out one by one."""
    document = tomlkit.parse(top)
    return top if document.pop(kind, None) is None else _keeping_comments(top, tomlkit.dumps(document))


def _keeping_comments(old: str, new: str) -> str:
    """Those that went with a value that has gone."""
    return new + "".join(line for line in _comments(old).splitlines(keepends=True) if line not in new)


def _comments(text: str) -> str:
    found = QUOTED_OR_COMMENT.finditer(without_escapes(text))
    return "".join(f"{text[one.start() : one.end()]}\n" for one in found if one[0].startswith("#"))
