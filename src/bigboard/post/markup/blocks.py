"""A post before it is put in any dialect. All text in it is plain, and may be anybody's."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Bold:
    text: str


@dataclass(frozen=True)
class Code:
    """Only ever the studio's own, such as a hash or a command."""

    text: str


@dataclass(frozen=True)
class Link:
    """Only ever to the studio, or from the host's own paragraph."""

    text: str
    url: str


@dataclass(frozen=True)
class When:
    at: float
    """Seconds since 1970."""
    url: str | None = None
    """Of a page that shows it in the reader's time zone, for a dialect that cannot."""


Span = str | Bold | Code | Link | When
Line = Sequence[Span]


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Paragraph:
    line: Line


@dataclass(frozen=True)
class Speech:
    """What the host said, a line at a time."""

    lines: Sequence[Line]


@dataclass(frozen=True)
class Bullets:
    lines: Sequence[Line]
    lead: Line = ()
    """A line above the list, which stays with it."""


Block = Heading | Paragraph | Speech | Bullets
