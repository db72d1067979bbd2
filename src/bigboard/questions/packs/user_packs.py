"""The host's own packs, kept as files that a person could also have written."""

import dataclasses
import itertools
import re
import threading
import unicodedata
from collections.abc import Callable
from pathlib import Path

from bigboard.engine.errors import BadInput
from bigboard.questions.file_reading import LARGEST_FILE, read_text
from bigboard.questions.file_writing import WINDOWS_DEVICES
from bigboard.questions.packs.catalog import PackCatalog, delete_pack_file, open_catalog, write_pack_file
from bigboard.questions.packs.pack_format import Pack, as_toml, tidy
from bigboard.questions.packs.rewriting import rewritten

LONGEST_NAME = 80
_lock = threading.Lock()


@dataclasses.dataclass(frozen=True)
class UserPacks:
    """A pack is never changed in place, since a room may be playing from it."""

    folder: Path

    def catalog(self) -> PackCatalog:
        return open_catalog(self.folder)

    def add(self, pack: Pack, replace: bool = False) -> Pack:
        """Return the pack as it was stored."""
        with _lock:
            catalog, pack = self.catalog(), _tidied(pack.holding(pack.in_order))
            namesake = _pack_named(pack.name, catalog)
            if namesake and not (replace and namesake.name in catalog.files):
                raise _name_taken(namesake)
            text = as_toml(pack, with_media=False)
            if not namesake:
                return self._write(self._new_file(pack), pack, text)
            successor = dataclasses.replace(pack, formerly=namesake.formerly)
            return self._write(catalog.files[namesake.name], successor, rewritten(text, pack, successor))

    def change(self, name: str, edit: Callable[[Pack], Pack]) -> Pack:
        """Store what `edit` makes of the pack as it now is."""
        with _lock:
            catalog = self.catalog()
            before, file = _editable(name, catalog)
            after = _tidied(edit(before))
            if (namesake := _pack_named(after.name, catalog)) and namesake is not before:
                raise _name_taken(namesake)
            formerly = dict.fromkeys(name for name in (*before.formerly, before.name) if name != after.name)
            after = dataclasses.replace(after, formerly=tuple(formerly))
            return self._write(file, after, rewritten(read_text(file), before, after))

    def remove(self, name: str) -> None:
        with _lock:
            _, file = _editable(name, self.catalog())
            try:
                delete_pack_file(file)
            except OSError as error:
                raise BadInput(f"Cannot delete {file} ({error.strerror}). Check its permissions.") from None

    def _new_file(self, pack: Pack) -> Path:
        letters = unicodedata.normalize("NFKD", pack.name).encode("ascii", "ignore").decode().lower()
        stem = "-".join(re.findall("[a-z0-9]+", letters))[:60] or "pack"
        if WINDOWS_DEVICES.fullmatch(stem):
            stem += "-pack"
        names = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
        return next(file for name in names if not (file := self.folder / f"{name}.toml").exists())

    def _write(self, file: Path, pack: Pack, text: str) -> Pack:
        if len(data := text.encode()) > LARGEST_FILE:
            raise BadInput(f"That pack would be over {LARGEST_FILE // 1_000_000} MB. Split it in two.")
        try:
            self.folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.folder.mkdir(exist_ok=True)
        except OSError as error:
            raise BadInput(
                f"Cannot write to {self.folder} ({error.strerror}). Check its permissions and free space."
            ) from None
        return write_pack_file(file, data, pack)


def _tidied(pack: Pack) -> Pack:
    """As it will read back from its file."""
    if not 0 < len(name := tidy(pack.name)) <= LONGEST_NAME:
        raise BadInput(f"Give the pack a name of 1 to {LONGEST_NAME} characters.")
    return dataclasses.replace(
        pack, name=name, credit=tidy(pack.credit), licence=tidy(pack.licence), formerly=()
    )


def _pack_named(name: str, catalog: PackCatalog) -> Pack | None:
    return next((pack for pack in catalog.packs if pack.name.casefold() == name.casefold()), None)


def _editable(name: str, catalog: PackCatalog) -> tuple[Pack, Path]:
    [pack] = catalog.choose([name])
    if pack.name not in catalog.files:
        raise BadInput(f"{pack.name!r} is built in, and cannot be changed. Make a copy, and change that.")
    return pack, catalog.files[pack.name]


def _name_taken(namesake: Pack) -> BadInput:
    return BadInput(f"There is already a pack called {namesake.name!r}. Choose another name.")
