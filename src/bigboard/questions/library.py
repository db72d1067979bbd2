"""All the packs that a studio has: the built-in ones, and those in its data folder."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from bigboard.engine.errors import BadInput, unknown
from bigboard.questions.packs import Pack, built_in, read_pack


@dataclass
class Library:
    packs: list[Pack]
    problems: list[str] = field(default_factory=list)
    """Why each file that could not be read was left out."""

    def choose(self, names: Sequence[str] | None) -> list[Pack]:
        if not names:
            return self.packs
        known = {pack.name.casefold(): pack for pack in self.packs}
        for name in names:
            if name.casefold() not in known:
                refusal = unknown("pack", name, (pack.name for pack in self.packs))
                raise BadInput(" ".join([str(refusal), *self.problems]))
        return [known[name.casefold()] for name in names]

    def remaining(self, chosen: Sequence[str]) -> list[Pack]:
        """Those of an earlier choice that are still here. A pack that has gone is done without."""
        return [pack for pack in self.packs if not chosen or pack.name in chosen]


def open_library(folder: Path | None = None) -> Library:
    library = Library(list(built_in()))
    files = sorted(folder.glob("[!.]*.[tT][oO][mM][lL]")) if folder else []
    for file in filter(Path.is_file, files):
        try:
            pack = _read_unless_unchanged(file, file.stat().st_mtime_ns)
            if any(pack.name.casefold() == other.name.casefold() for other in library.packs):
                raise BadInput(f"{file}: another pack is called {pack.name!r}. Change its name.")
        except BadInput as problem:
            library.problems.append(str(problem))
        else:
            library.packs.append(pack)
    return library


@lru_cache(maxsize=256)
def _read_unless_unchanged(file: Path, _changed_at: int) -> Pack:
    return read_pack(file)
