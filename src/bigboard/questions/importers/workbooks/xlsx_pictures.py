"""Where an XLSX workbook's pictures are: floating over a tab, or placed in its cells."""

import posixpath
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import IO

from bigboard.questions.importers.limits import MOST_LINES, check_limit
from bigboard.questions.importers.xml_reading import Attributes, local, walk

Opener = Callable[[str], IO[bytes] | None]


def floating(open_: Opener, tab: str) -> Iterator[tuple[int, int, str]]:
    """The row and column, from 0, and the part that holds each."""
    for drawing in _links(open_, tab).values():
        if not (drawing.startswith("xl/drawings/") and drawing.endswith(".xml")):
            continue
        images, anchor = _links(open_, drawing), dict[str, list[str]]()
        for tag, attributes, text in _elements(open_, drawing):
            anchor.setdefault(tag, []).append(text or attributes.get("cy") or _link(attributes, "embed"))
            if tag != "clientData":  # which ends each anchor
                continue
            if "row" in anchor and (image := images.get(anchor.get("blip", [""])[0])):
                yield _row_of(anchor), int(anchor["col"][0]), image
            anchor = {}


def _row_of(anchor: dict[str, list[str]]) -> int:
    """A picture that pokes into the row above belongs to the row that holds most of it."""
    top, bottom = int(anchor["row"][0]), int(anchor["row"][-1])
    height = int(next(filter(None, anchor.get("ext", [])), 0))
    is_low = bottom == top + 1 and 0 < height < 2 * int(anchor["rowOff"][-1])
    return top + 1 if is_low or bottom == top + 2 else top


def placed(open_: Opener) -> dict[str, str]:
    """The part that holds each, by the `vm` of its cell. Each list here holds indexes into the next."""
    metadata = _elements(open_, "xl/metadata.xml")
    blocks = [int(one["i"]) for tag, one, _ in metadata if tag == "rvb"]
    start = next((n for n, (tag, *_) in enumerate(metadata) if tag == "valueMetadata"), len(metadata))
    cells = [int(one["v"]) for tag, one, _ in metadata[start:] if tag == "rc"]
    values = _elements(open_, "xl/richData/rdrichvalue.xml")
    firsts = [text for (tag, *_), (_, _, text) in pairwise(values) if tag == "rv"]
    targets = _links(open_, part := "xl/richData/richValueRel.xml")
    links = [_link(one, "id") for tag, one, _ in _elements(open_, part) if tag == "rel"]
    images = {str(n): targets.get(link, "") for n, link in enumerate(links)}
    return {str(vm): images.get(firsts[blocks[n]], "") for vm, n in enumerate(cells, start=1) if images}


def _link(attributes: Attributes, name: str) -> str:
    return next((value for key, value in attributes.items() if local(key) == name), "")


def _links(open_: Opener, part: str) -> dict[str, str]:
    folder, name = posixpath.split(part)
    return {
        one["Id"]: posixpath.normpath(posixpath.join(folder, one["Target"])).lstrip("/")
        for tag, one, _ in _elements(open_, f"{folder}/_rels/{name}.rels")
        if tag == "Relationship"
    }


def _elements(open_: Opener, part: str) -> list[tuple[str, Attributes, str]]:
    found: list[tuple[str, Attributes, str]] = []

    def start(tag: str, attributes: Attributes) -> None:
        found.append((local(tag), attributes, ""))
        check_limit(MOST_LINES, len(found), "tags")

    def text(characters: str) -> None:
        found[-1] = (*found[-1][:2], found[-1][2] or characters.strip())

    if file := open_(part):
        walk(file, start, text=text)
    return found
