"""Saved house rules. Each is a plain file, as `--rules` takes it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import tomlkit

from bigboard.engine.errors import BadInput, WrongTime, unknown
from bigboard.engine.seats import as_plain_text
from bigboard.questions.file_reading import read_toml
from bigboard.questions.file_writing import WINDOWS_DEVICES, write_whole

EXAMPLE = "strikes = 2"
LONGEST_NAME = 40


@dataclass(frozen=True)
class Presets:
    """Those of one show."""

    folder: Path

    def describe(self) -> list[dict[str, Any]]:
        return [_described(name, file) for name, file in self._files().items()]

    def save(self, name: str, rules: Mapping[str, Any], *, replace: bool = False) -> str:
        """Names are the same whatever their case. Return the name as it is kept."""
        if not 0 < len(name := as_plain_text(name)) <= LONGEST_NAME:
            raise BadInput(f"Give these house rules a name of 1 to {LONGEST_NAME} characters.")
        name = next((known for known in self._files() if known.casefold() == name.casefold()), name)
        file = self._files().get(name, self.folder / f"{_stem(name)}.toml")
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            is_taken = file.exists()
        except OSError as error:
            raise BadInput(f"Cannot save them as {name!r} ({error.strerror}). Try a plainer name.") from None
        if is_taken and _described(name, file) == {"name": name, "rules": rules}:
            return name
        if is_taken and not replace:
            raise WrongTime(f"Other house rules are called {name}. Choose another name, or replace them.")
        write_whole(file, tomlkit.dumps(rules).encode(), replace=True)
        return name

    def remove(self, name: str) -> None:
        if name not in (files := self._files()):
            raise unknown("preset", name, files)
        files[name].unlink(missing_ok=True)

    def _files(self) -> dict[str, Path]:
        return {unquote(file.stem): file for file in sorted(self.folder.glob("[!.]*.toml"))}


def _stem(name: str) -> str:
    """Only what a file name cannot hold is escaped, so that the folder stays readable."""
    if WINDOWS_DEVICES.fullmatch(name):
        return _escaped(name[0]) + name[1:]
    return "".join(letter if letter.isalnum() or letter in " -'_~" else _escaped(letter) for letter in name)


def _escaped(letter: str) -> str:
    return "".join(f"%{byte:02X}" for byte in letter.encode())


def _described(name: str, file: Path) -> dict[str, Any]:
    try:
        return {"name": name, "rules": read_toml(file, EXAMPLE)}
    except BadInput as problem:
        return {"name": name, "rules": {}, "problem": str(problem)}
