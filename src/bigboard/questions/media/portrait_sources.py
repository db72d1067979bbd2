"""How a pack gives a face's picture: as an SVG, as a `data:` URL, or as a file beside the pack."""

from pathlib import Path

from bigboard.engine.errors import BadInput
from bigboard.questions.file_reading import decode, read_bytes
from bigboard.questions.media.portrait_encoding import checked_svg, from_data_url, to_data_url

_SUFFIXES = (".svg", ".jpg", ".jpeg", ".png", ".webp")


def stored_picture(picture: str, folder: Path | None) -> str:
    """An SVG's text, or a square JPEG as a `data:` URL."""
    if "<svg" in picture:
        return checked_svg(picture)
    if (data := from_data_url(picture)) is None:
        data = read_bytes(file := _beside_the_pack(picture, folder))
        if file.suffix.lower() == ".svg":
            return checked_svg(decode(data))
    from bigboard.questions.media import portrait_images  # Pillow is heavy, and only photographs need it

    return to_data_url(data) if portrait_images.is_already_encoded(data) else portrait_images.uploaded(data)


def _beside_the_pack(path: str, folder: Path | None) -> Path:
    if folder is None:
        raise BadInput("Its picture is in another file. Upload the picture in the editor.")
    file = (folder / path.replace("\0", "")).resolve()
    if file.suffix.lower() not in _SUFFIXES or not file.is_relative_to(folder.resolve()):
        raise BadInput("The picture should be an SVG, JPEG or PNG in the pack's own folder, or below it.")
    return file
