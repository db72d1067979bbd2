"""The replies that a prompt can allow, and the one check of whether a reply is legal."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import floor
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, cast

from msgspec import Struct

from bigboard.engine.elements import Element
from bigboard.engine.errors import BadInput
from bigboard.engine.seats import as_plain_text

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

Reply = str | int
LONGEST_TEXT = 200
NO_IDEA = "?"
_NOT_AN_ENTRY = re.compile(r"(?im)round *[0-9]+|^ *[a-z#]?[0-9]+ *[.):](?= *[0-9])")


class Spoken(NamedTuple):
    """An answer given aloud, as the host judged it. No phone can send one."""

    right: bool


class Form(Protocol[T_co]):
    """The replies that a prompt allows."""

    def accept(self, reply: object) -> T_co:
        """The value that the script gets for a reply, or BadInput."""

    def describe(self) -> dict[str, Any]:
        """The form as a screen needs it."""

    def any_reply(self, random: Random) -> Reply:
        """A legal reply, picked blindly."""


class Wording(NamedTuple):
    label: str
    risk: str = ""
    preview: Mapping[str, Element] | None = None
    """How some elements would look after this choice."""


class Choice(Struct, Generic[T], frozen=True):
    """One of several values. A value's id is its `str`.

    `on` names the element that it picks from. An id such as "4+5" picks several things there at once.
    """

    values: Sequence[T]
    wording: Callable[[T], Wording] = lambda value: Wording(str(value))
    on: str | None = None
    alike: Sequence[T] = ()
    """Values between which there is nothing to choose, such as closed boxes."""

    def accept(self, reply: object) -> T:
        for value in self.values:
            if value is reply:  # as a bot's usually is
                return value
        wanted = str(reply)
        for value in self.values:
            if str(value) == wanted:
                return value
        raise BadInput(f"That is not one of the options. Choose from: {', '.join(map(str, self.values))}.")

    def describe(self) -> dict[str, Any]:
        options = [{"id": str(value), **self.wording(value)._asdict()} for value in self.values]
        return {"kind": "choice", "options": options, "on": self.on}

    def any_reply(self, random: Random) -> Reply:
        value = self.values[floor(random.random() * len(self.values))]
        return cast(int, value) if type(value) is int else str(value)


class Several(Struct, Generic[T], frozen=True):
    """At least `least` of a choice's values, as their ids with "+" between: "1+3+4"."""

    among: Choice[T]
    least: int = 1

    def accept(self, reply: object) -> tuple[T, ...]:
        ids = re.split(r"[\s,+]+", str(reply).strip()) if type(reply) in (str, int) else []
        picked = [self.among.accept(one) for one in ids]
        if len(values := tuple(one for one in self.among.values if one in picked)) < self.least:
            raise BadInput(f"Pick at least {self.least}, such as {self._example}.")
        return values

    def describe(self) -> dict[str, Any]:
        return self.among.describe() | {"kind": "several", "least": self.least, "example": self._example}

    def any_reply(self, random: Random) -> Reply:
        values = self.among.values
        return "+".join(map(str, random.sample(values, random.randint(self.least, len(values)))))

    @property
    def _example(self) -> str:
        return "+".join(map(str, self.among.values[: self.least]))


def just(action: str, label: str, risk: str = "") -> Choice[str]:
    """A choice with one option, such as a button that rolls the dice."""
    return Choice((action,), lambda _: Wording(label, risk))


@dataclass(frozen=True, slots=True)
class Number:
    least: int
    most: int

    def accept(self, reply: object) -> int:
        digits = str(reply).strip()
        if re.fullmatch(r"-?[0-9]{1,15}", digits) and self.least <= int(digits) <= self.most:
            return int(digits)
        raise BadInput(f"Give a whole number from {self.least:,} to {self.most:,}.")

    def describe(self) -> dict[str, Any]:
        return {"kind": "number", "min": self.least, "max": self.most}

    def any_reply(self, random: Random) -> Reply:
        return random.randint(self.least, self.most)


@dataclass(frozen=True, slots=True)
class Text:
    def accept(self, reply: object) -> str:
        words = as_plain_text(str(reply)) if type(reply) in (str, int) else ""
        if not 0 < len(words) <= LONGEST_TEXT:
            raise BadInput(f"Type an answer of 1 to {LONGEST_TEXT} characters.")
        return words

    def describe(self) -> dict[str, Any]:
        return {"kind": "text"}

    def any_reply(self, random: Random) -> Reply:
        return NO_IDEA


@dataclass(frozen=True, slots=True)
class Numbers:
    """A list of numbers, as text. Any text will do: a number that is out of range counts as 0."""

    count: int
    least: int
    most: int

    def accept(self, reply: object) -> list[int]:
        text = str(reply) if type(reply) in (str, int) else ""
        if not (text.strip() and len(text) <= 10 * LONGEST_TEXT):
            raise BadInput(f"Give {self.count} numbers from {self.least} to {self.most}.")
        # A pasted list may have headings, and may number its own lines.
        text = _NOT_AN_ENTRY.sub("", text) if "\n" in text.strip() else text
        numbers = (int(digits) for digits in re.findall(r"[0-9]+", text))
        return [number if self.least <= number <= self.most else 0 for number in numbers]

    def describe(self) -> dict[str, Any]:
        return {"kind": "text", "numbers": {"count": self.count, "min": self.least, "max": self.most}}

    def any_reply(self, random: Random) -> Reply:
        return " ".join(str(random.randint(self.least, self.most)) for _ in range(self.count))
