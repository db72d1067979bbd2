"""Where attachments are kept: once each, in a folder beside the packs, so that logs need only their ids."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from bigboard.engine.errors import BadInput
from bigboard.questions.file_writing import write_whole
from bigboard.questions.media.attachments import ID

DRAWINGS = Path(__file__).parents[1] / "packs" / "built_in" / "pictures"


@dataclass(frozen=True, eq=False)
class MediaStore(Mapping[str, bytes]):
    """By id. It has the built-in drawings too. Nothing is ever changed, since episodes go on showing it."""

    packs_folder: Path | None = None

    def __contains__(self, id_: object) -> bool:
        return (file := self.file(str(id_))) is not None and file.is_file()

    def __getitem__(self, id_: str) -> bytes:
        if id_ not in self or not (file := self.file(id_)):
            raise KeyError(id_)
        if file.parent != DRAWINGS:
            return file.read_bytes()
        from bigboard.questions.media import pictures

        return pictures.drawing(file)

    def __iter__(self) -> Iterator[str]:
        files = self.packs_folder.glob("media/*") if self.packs_folder else ()
        return (file.name for file in files if ID.fullmatch(file.name))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def keep(self, id_: str, data: bytes) -> None:
        if id_ not in self and (file := self.file(id_)):
            try:
                file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            except OSError as error:
                raise BadInput(
                    f"Cannot make {file.parent} ({error.strerror}). Check its permissions."
                ) from None
            write_whole(file, data, replace=True)

    def file(self, id_: str) -> Path | None:
        folder = DRAWINGS if id_.endswith(".svg") else self.packs_folder and self.packs_folder / "media"
        return folder / id_ if folder and ID.fullmatch(id_) else None
