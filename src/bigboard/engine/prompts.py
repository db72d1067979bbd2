"""What a script may ask, and the one check of whether a reply is legal."""

import re
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from bigboard.engine.errors import BadInput, NotYours, WrongTime
from bigboard.engine.seats import Seat

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

Reply = str | int
LONGEST_TEXT = 200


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


@dataclass(frozen=True, slots=True)
class Choice(Generic[T]):
    """One of several values. A value's id is its `str`; `on` names the Boxes that it picks from."""

    values: Sequence[T]
    wording: Callable[[T], Wording] = lambda value: Wording(str(value))
    on: str | None = None

    def accept(self, reply: object) -> T:
        wanted = str(reply)
        for value in self.values:
            if str(value) == wanted:
                return value
        raise BadInput(f"That is not one of the options. Choose from: {', '.join(map(str, self.values))}.")

    def describe(self) -> dict[str, Any]:
        options = [{"id": str(value), **self.wording(value)._asdict()} for value in self.values]
        return {"kind": "choice", "options": options, "on": self.on}

    def any_reply(self, random: Random) -> Reply:
        return str(random.choice(self.values))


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
        typed = " ".join(str(reply).split()) if type(reply) in (str, int) else ""
        words = "".join(filter(str.isprintable, typed)).strip()
        if not 0 < len(words) <= LONGEST_TEXT:
            raise BadInput(f"Type an answer of 1 to {LONGEST_TEXT} characters.")
        # Typed text may be shown again, and must not pass for a mention of a seat.
        return words.replace("⟦", "[")

    def describe(self) -> dict[str, Any]:
        return {"kind": "text"}

    def any_reply(self, random: Random) -> Reply:
        return "no idea"


@dataclass(slots=True)
class Prompt:
    """A question to one seat, to the first of several, or to `everyone` of several in private."""

    id: str
    seats: Sequence[Seat]
    text: str
    form: Form[Any]
    state: object
    """The game's public state: all that a bot may decide from."""
    everyone: bool = False
    trivial: bool = False
    """Nothing hangs on the reply, so a bot makes no show of thinking."""
    replies: dict[Seat, Any] = field(default_factory=dict)

    @property
    def waiting_for(self) -> list[Seat]:
        return [seat for seat in self.seats if seat not in self.replies]

    @property
    def is_answered(self) -> bool:
        return len(self.replies) == (len(self.seats) if self.everyone else 1)

    def take(self, seat: Seat, reply: object) -> None:
        if seat not in self.seats:
            raise NotYours("It is not your turn. Wait for your own prompt.")
        if seat in self.replies:
            raise WrongTime("You have already replied to this prompt. Your first reply stands.")
        self.replies[seat] = self.form.accept(reply)

    def describe(self) -> dict[str, Any]:
        return {"id": self.id, "text": self.text, **self.form.describe()}


Script = Generator[Prompt, None, T]
"""Rules in running order. A script stops at each prompt, and goes on once it is answered."""

Bot = Callable[[Prompt, Seat, Random], Reply]
