"""Finds entries in a pack, and makes the pack that an edit leaves."""

import dataclasses
import hashlib
import re
import unicodedata
from collections import ChainMap
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, NamedTuple, cast

import msgspec

from bigboard.engine.errors import WrongTime
from bigboard.questions.packs.pack_format import Pack

_ACCENTS = re.compile("[\u0300-\u036f]")
_SEARCHED = ("text", "answer", "category", "name", "line", "make", "explanation")
_SEARCHED_LISTS = ("wrong", "accept", "clues")


class LocatedEntry(NamedTuple):
    """An entry, and where it is in its pack."""

    kind: str
    place: int
    entry: Any

    @property
    def ref(self) -> str:
        """Names the entry as it now reads, so that a stale page can never change a different one."""
        return f"{self.kind}.{self.place}.{_digest(self.entry)}"


def everything(pack: Pack) -> Iterator[LocatedEntry]:
    return (LocatedEntry(kind, place, one) for place, (kind, one) in enumerate(pack.in_order))


def search(pack: Pack, words: str) -> list[LocatedEntry]:
    """The entries that have all of the words, in any case and with or without accents."""
    if not (wanted := _folded(words).split()):
        return list(everything(pack))
    texts = ((one, _folded(_words_of(one.entry))) for one in everything(pack))
    return [one for one, text in texts if all(word in text for word in wanted)]


def find(pack: Pack, ref: str) -> LocatedEntry:
    """The entry may have moved since its ref was given out."""
    kind, _, rest = ref.partition(".")
    was_at, _, digest = rest.partition(".")
    entries = pack.in_order
    likeliest = [int(was_at)] if re.fullmatch("[0-9]{1,9}", was_at) and int(was_at) < len(entries) else []
    for place in chain(likeliest, range(len(entries))):
        its_kind, one = entries[place]
        if its_kind == kind and _digest(one) == digest:
            return LocatedEntry(kind, place, one)
    raise WrongTime("That entry has been changed or deleted somewhere else. Find it in the list again.")


def adding(pack: Pack, new: Iterable[tuple[str, Any]]) -> Pack:
    return pack.holding([*pack.in_order, *new])


def replacing(pack: Pack, old: LocatedEntry, kind: str, entry: Any) -> Pack:
    return _spliced(pack, old, (kind, entry))


def without(pack: Pack, old: LocatedEntry) -> Pack:
    return _spliced(pack, old)


def merged(pack: Pack, other: Pack) -> Pack:
    """Add what the pack lacks, and keep both packs' credit and licence."""
    known = {one.entry for one in everything(pack)}
    return dataclasses.replace(
        adding(pack, ((one.kind, one.entry) for one in everything(other) if one.entry not in known)),
        credit=_both(pack.credit, other.credit),
        licence=_both(pack.licence, other.licence),
        media=ChainMap[str, bytes](cast(Any, other.media), cast(Any, pack.media)),
    )


def _both(ours: str, theirs: str) -> str:
    return ours if not theirs or f"; {theirs}; " in f"; {ours}; " else "; ".join(filter(None, (ours, theirs)))


def _spliced(pack: Pack, old: LocatedEntry, *new: tuple[str, Any]) -> Pack:
    entries = pack.in_order
    return pack.holding([*entries[: old.place], *new, *entries[old.place + 1 :]])


def _digest(entry: Any) -> str:
    return hashlib.sha256(msgspec.json.encode(msgspec.structs.astuple(entry))).hexdigest()[:16]


def _words_of(entry: Any) -> str:
    singles = [getattr(entry, name, "") for name in _SEARCHED]
    return " ".join(singles + [one for name in _SEARCHED_LISTS for one in getattr(entry, name, ())])


def _folded(text: str) -> str:
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))
