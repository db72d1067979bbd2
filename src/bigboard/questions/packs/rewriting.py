"""Writes an edit into a pack's own text, so that its comments and its layout stay.

Only the entries that changed go through tomlkit, which would take minutes over a large pack.
"""

import re
import tomllib
from collections.abc import Mapping
from itertools import takewhile
from typing import Any

import tomlkit

from bigboard.questions.file_reading import QUOTED_OR_COMMENT, without_escapes
from bigboard.questions.packs.pack_format import KINDS, Pack, entry_as_toml, fields_of, headers_in

_COMMENT_LINE = re.compile(r"""\s*#(?!.*(?:"{3}|'{3})).*\n""")
"""Not the last line of a long string, which may start the same way."""


def rewritten(text: str, before: Pack, after: Pack) -> str:
    """`before` is what the text holds. An entry that `after` shares with it is the same object.

    An edit either changes entries in their places, or deletes some and adds others at the end.
    """
    text = text.replace("\u00a0", " ").rstrip("\n") + "\n"
    headers = headers_in(text)
    ends = [0, *(found.end() for found in headers)]
    starts = [_with_comments(text, end, found.start()) for end, found in zip(ends, headers, strict=False)]
    top, *blocks = (text[start:end] for start, end in zip([0, *starts], [*starts, None], strict=True))
    top = _changed(top, _about(before), _about(after))

    old, new = before.in_order, after.in_order
    listed, lists = len(old) - len(blocks), tomllib.loads(top).keys()
    # Lists at the top stay unless they change. TOML lets no table join one.
    if new[:listed] == old[:listed] and lists.isdisjoint(kind for kind, _ in new[listed:]):
        old, new = old[listed:], new[listed:]
    else:
        top, blocks = _without_lists(top), [f"{entry_as_toml(*one)}\n" for one in old[:listed]] + blocks

    if len(old) == len(new):
        return top + "".join(_edited(*each) for each in zip(blocks, old, new, strict=True))
    written, kept = ({id(one) for _, one in entries} for entries in (old, new))
    left = [
        block if id(one) in kept else _deleted(block) for block, (_, one) in zip(blocks, old, strict=True)
    ]
    added = [f"\n{entry_as_toml(kind, one)}" for kind, one in new if id(one) not in written]
    return top + "".join(left + added)


def _edited(block: str, old: tuple[str, Any], new: tuple[str, Any]) -> str:
    (old_kind, was), (kind, now) = old, new
    if kind != old_kind:
        return f"{_comments(block)}{entry_as_toml(kind, now)}\n"
    return block if was is now else _changed(block, fields_of(was), fields_of(now), kind)


def _deleted(block: str) -> str:
    comments = _comments(block)
    return comments and f"{comments}\n"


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


def _without_lists(top: str) -> str:
    """Entries that were written in lists are now written out one by one."""
    document = tomlkit.parse(top)
    for kind in KINDS:
        document.pop(kind, None)
    return _keeping_comments(top, tomlkit.dumps(document))


def _keeping_comments(old: str, new: str) -> str:
    """Those that went with a value that has gone."""
    return new + "".join(line for line in _comments(old).splitlines(keepends=True) if line not in new)


def _comments(text: str) -> str:
    found = QUOTED_OR_COMMENT.finditer(without_escapes(text))
    return "".join(f"{text[one.start() : one.end()]}\n" for one in found if one[0].startswith("#"))
