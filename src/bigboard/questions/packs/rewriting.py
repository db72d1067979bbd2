"""Writes an edit into a pack's own text, so that its comments and its layout stay.

Only the entries that changed are cut out and parsed. tomlkit would take minutes over a large pack.
"""

import re
import tomllib
from collections.abc import Mapping
from typing import Any

import tomlkit

from bigboard.questions.file_reading import QUOTED_OR_COMMENT, without_escapes
from bigboard.questions.packs.pack_format import KINDS, Pack, entry_as_toml, fields_of, headers_in

_Entry = tuple[str, Any]
_COMMENT_LINE = re.compile(r"""\s*#(?!.*(?:"{3}|'{3})).*\n""")
"""The last line of a long string may start with # too, and is not a comment."""


def rewritten(text: str, before: Pack, after: Pack) -> str:
    """`before` is what the text holds. An entry that `after` shares with it is the same object.

    An edit either changes entries in their places, or deletes some and adds others at the end.
    """
    text = text.replace("\u00a0", " ").rstrip("\n") + "\n"
    headers = list(headers_in(text))

    def start_of(place: int) -> int:
        return _with_comments(text, headers[place]) if place < len(headers) else len(text)

    old, new = before.in_order, after.in_order
    top, listed = text[: start_of(0)], len(old) - len(headers)
    # Entries may be written in lists at the top. If a list must change, they all become tables first.
    lists = tomllib.loads(top).keys() & KINDS
    if new[:listed] != old[:listed] or (lists and any(kind in lists for kind, _ in new[listed:])):
        tables = "".join(f"\n{entry_as_toml(*one)}" for one in old[:listed])
        return rewritten(f"{_without_lists(top)}{tables}\n{text[len(top) :]}", before, after)

    changed, added = _changes(old[listed:], new[listed:])
    pieces, done = [_changed(top, _about(before), _about(after))], len(top)
    for place, now in changed.items():
        start, end = start_of(place), start_of(place + 1)
        block = text[start:end]
        pieces += [text[done:start], _edited(block, old[listed + place], now) if now else _deleted(block)]
        done = end
    return "".join([*pieces, text[done:], *(f"\n{entry_as_toml(*one)}" for one in added)])


def _changes(old: list[_Entry], new: list[_Entry]) -> tuple[Mapping[int, _Entry | None], list[_Entry]]:
    """What now stands in each place that changed, or None if it was deleted; and what was added."""
    if len(old) == len(new):
        return {place: now for place, now in enumerate(new) if now != old[place]}, []
    written, kept = ({id(one) for _, one in entries} for entries in (old, new))
    deleted = (place for place, (_, one) in enumerate(old) if id(one) not in kept)
    return dict.fromkeys(deleted), [(kind, one) for kind, one in new if id(one) not in written]


def _edited(block: str, old: _Entry, new: _Entry) -> str:
    (old_kind, was), (kind, now) = old, new
    if kind != old_kind:
        return f"{_comments(block)}{entry_as_toml(kind, now)}\n"
    return _changed(block, fields_of(was), fields_of(now), kind)


def _deleted(block: str) -> str:
    comments = _comments(block)
    return comments and f"{comments}\n"


def _with_comments(text: str, start: int) -> int:
    """Where an entry starts, given where its header does. The comments right above it are its own."""
    while start and _COMMENT_LINE.fullmatch(text, above := text.rfind("\n", 0, start - 1) + 1, start):
        start = above
    return start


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
    document = tomlkit.parse(top)
    for kind in KINDS:
        document.pop(kind, None)
    return _keeping_comments(top, tomlkit.dumps(document))


def _keeping_comments(old: str, new: str) -> str:
    """Put back the comments that were lost along with a value."""
    return new + "".join(line for line in _comments(old).splitlines(keepends=True) if line not in new)


def _comments(text: str) -> str:
    found = QUOTED_OR_COMMENT.finditer(without_escapes(text))
    return "".join(f"{text[one.start() : one.end()]}\n" for one in found if one[0].startswith("#"))
