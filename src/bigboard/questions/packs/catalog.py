"""All the packs that a studio has: the built-in ones, and those in its data folder."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from bigboard.engine.errors import BadInput, unknown
from bigboard.questions.file_writing import write_whole
from bigboard.questions.media.store import MediaStore
from bigboard.questions.packs.pack_format import Pack, built_in, read_pack

_parsed: dict[Path, tuple[tuple[int, ...], Pack]] = {}
_lock = threading.Lock()


@dataclass
class PackCatalog:
    packs: list[Pack]
    problems: list[str] = field(default_factory=list)
    """Why each file that could not be read was left out."""
    files: dict[str, Path] = field(default_factory=dict)
    """Where each of the host's own packs is kept, by its name."""
    media: MediaStore = field(default_factory=MediaStore)

    def choose(self, names: Sequence[str] | None) -> list[Pack]:
        if not names:
            return self.packs
        known = self._by_name()
        for name in names:
            if name.casefold() not in known:
                refusal = unknown("pack", name, (pack.name for pack in self.packs))
                raise BadInput(" ".join([str(refusal), *self.problems]))
        return [known[name.casefold()] for name in names]

    def remaining(self, chosen: Sequence[str]) -> list[Pack]:
        """The packs of an earlier choice, less any that have been deleted since."""
        known = self._by_name()
        wanted = {known[name].name for name in map(str.casefold, chosen) if name in known}
        return [pack for pack in self.packs if not chosen or pack.name in wanted]

    def _by_name(self) -> dict[str, Pack]:
        renamed = {name.casefold(): pack for pack in self.packs for name in pack.formerly}
        return renamed | {pack.name.casefold(): pack for pack in self.packs}


def open_catalog(folder: Path | None = None) -> PackCatalog:
    catalog = PackCatalog(list(built_in()), media=MediaStore(folder))
    files = sorted(folder.glob("[!.]*.[tT][oO][mM][lL]")) if folder else []
    for file in filter(Path.is_file, files):
        try:
            pack = _read_unless_unchanged(file)
            if any(pack.name.casefold() == other.name.casefold() for other in catalog.packs):
                raise BadInput(f"{file}: another pack is called {pack.name!r}. Change its name.")
        except FileNotFoundError:
            continue  # deleted since the folder was listed
        except BadInput as problem:
            catalog.problems.append(str(problem))
        else:
            catalog.packs.append(pack)
            catalog.files[pack.name] = file
            catalog.problems += (
                f"{file}: {one.text[:40]!r} is skipped. Attach its missing picture or sound again."
                for one in pack.with_attachments
                if pack.lacks_media(one)
            )
    return catalog


def write_pack_file(file: Path, data: bytes, pack: Pack) -> Pack:
    """`data` is `pack` as TOML, so it need not be parsed again. Return the pack as the catalog has it."""
    with _lock:
        pack = _with_its_media_stored(pack, file)
        write_whole(file, data, replace=True)
        _parsed[file] = _stamp(file), pack
        return pack


def delete_pack_file(file: Path) -> None:
    with _lock:
        file.unlink(missing_ok=True)
        _parsed.pop(file, None)


def _read_unless_unchanged(file: Path) -> Pack:
    # One reader at a time, or a large pack would be parsed once for each request that is waiting.
    with _lock:
        stamp = _stamp(file)
        if file not in _parsed or _parsed[file][0] != stamp:
            _parsed[file] = stamp, _with_its_media_stored(read_pack(file), file)
        return _parsed[file][1]


def _with_its_media_stored(pack: Pack, file: Path) -> Pack:
    store = MediaStore(file.parent)
    for id_ in (id_ for question in pack.with_attachments for id_ in question.attachments):
        if id_ not in store and id_ in pack.media:
            store.keep(id_, pack.media[id_])
    return replace(pack, media=store)


def _stamp(file: Path) -> tuple[int, ...]:
    status = file.stat()
    return status.st_mtime_ns, status.st_size, status.st_ino
