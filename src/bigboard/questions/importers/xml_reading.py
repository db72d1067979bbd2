"""Reads XML within the limits. A document type is refused, since its entities could expand without end."""

import io
from collections.abc import Callable
from functools import lru_cache
from typing import IO
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from bigboard.engine.errors import BadInput
from bigboard.questions.importers.limits import MOST_LINES, check_limit

Attributes = dict[str, str]


def parse_xml(data: bytes) -> Element:
    check_limit(MOST_LINES, data.count(b"<"), "tags")
    builder = TreeBuilder()
    try:
        walk(io.BytesIO(data), builder.start, builder.end, builder.data)
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise BadInput(f"It is not whole XML ({error}). Export it again.") from None
    return builder.close()


def walk(
    part: IO[bytes],
    start: Callable[[str, Attributes], object],
    end: Callable[[str], object] | None = None,
    text: Callable[[str], None] | None = None,
) -> None:
    """Call these for each tag and text, so that its size costs no memory."""
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = _refuse_entities
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, text
    with part:
        while chunk := part.read(1 << 20):
            parser.Parse(chunk)
    parser.Parse(b"", True)


@lru_cache(maxsize=256)
def local(tag: str) -> str:
    """Without its namespace."""
    return tag.rpartition(":")[2]


def _refuse_entities(*_: object) -> None:
    raise expat.ExpatError("it has a document type")
